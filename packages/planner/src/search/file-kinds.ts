import { classifyFile, type FileClass, mayNameCode } from "@worklore/ast-graph";

export type FileKind = "source" | "test" | "document" | "config";

const RECORDS = /(^|\/)(tickets?|tasks|backlog|designs?|investigations|adrs?|decisions|archived?|blog|\.changeset)\//i;
const INTERFACE_FOLDER = /(?:^|[/-])(?:frontend|web|webapp|ui|static|components?|pages)\//;

/** Whether a document tells of what was once done, and so is not kept up to date. */
export function isRecord(path: string): boolean {
  return RECORDS.test(path);
}

/** The kind that a file has for ranking. */
export function kindOfFile({ content, isTest, isTestSupport }: FileClass): FileKind {
  if (isTest || isTestSupport) return "test";
  if (content === "other") return "config";
  return content === "code" ? "source" : content;
}

/** Whether a file is worth searching as plain text, since the graph does not read its kind. */
export function isSearchedText(path: string): boolean {
  const { content, language, isGenerated, isTestSupport } = classifyFile(path);
  if (language !== undefined || isGenerated) return false;
  return content !== "other" || (mayNameCode(path) && !isTestSupport);
}

/** Whether it is part of what a browser shows: a component, a page, or a script in a folder of those. */
export function isUserInterface(path: string): boolean {
  return (
    /\.(?:[jt]sx|vue|svelte|html|s?css)$/.test(path) || (/\.[cm]?[jt]s$/.test(path) && INTERFACE_FOLDER.test(path))
  );
}

/** Whether it stands for its folder. */
export function isEntryFile(path: string): boolean {
  return /\/(index|__init__|mod)\.\w+$/.test(path);
}

/** The segments of a path without its extension. A folder's entry file goes by the folder's name. */
export function moduleSegments(path: string): string[] {
  const segments = path.replace(/\.\w+$/, "").split("/");
  return isEntryFile(path) ? segments.slice(0, -1) : segments;
}

/** The name that a file shares with its tests. */
export function subjectOf(path: string): string {
  const name = moduleSegments(path.replace(/[._-](test|spec|unittest)s?(\.\w+)$/, "$2")).at(-1) as string;
  return name.replace(/^_*(unit)?test[_-]|^_+|Tests?$/g, "").toLowerCase();
}
