import type { Context } from "@worklore/kernel";
import { SourceText } from "../facts/source-text.js";
import type { VersionOutline } from "../indexing/outline-versions.js";
import { readVersions } from "../indexing/read-versions.js";
import { blankCommentLines } from "../languages/comment-lines.js";
import type { DiffChoice } from "./changed-files.js";
import { type ComparedFile, compareFiles } from "./changed-symbols.js";
import { withoutComments } from "./code-text.js";

export interface EditedLine {
  line: number;
  text: string;
}

/** The lines that a file has gained and lost. One that only moved or was indented is in neither list. */
export interface FileEdit {
  file: string;
  added: EditedLine[];
  /** Numbered as in the older version. */
  removed: EditedLine[];
  /** The older version has no such file. */
  isNew?: true;
}

/** The edits of each text file. Comments are blanked, and changes of comments or layout alone are left out. */
export async function fileEdits(choice: DiffChoice, context: Context): Promise<FileEdit[]> {
  const files = await compareFiles(choice, context);
  const unparsed = files.filter((file) => !isParsed(file));
  const textsOf = async (side: "before" | "after"): Promise<Map<string, string>> => {
    const texts = new Map<string, string>();
    const versions = unparsed.flatMap((file) => file.versions[side] ?? []);
    for await (const { path, bytes } of readVersions(versions, context)) {
      if (bytes && !bytes.includes(0)) texts.set(path, blankCommentLines(path, new TextDecoder().decode(bytes)));
    }
    return texts;
  };
  const before = await textsOf("before");
  const after = await textsOf("after");
  const edits = files.map((file) => {
    const { path } = file;
    const edit = isParsed(file) ? editOfCode(file) : differingLines(before.get(path) ?? "", after.get(path) ?? "");
    return { file: path, ...edit, ...(!file.versions.before && { isNew: true as const }) };
  });
  return edits.filter(({ added, removed }) => added.length + removed.length > 0);
}

function isParsed({ before, after }: ComparedFile): boolean {
  return (before ?? after) !== undefined && !before?.skipped && !after?.skipped;
}

function editOfCode({ path, before, after, symbols }: ComparedFile): FileEdit {
  const codeOf = (outline: VersionOutline | undefined): string => (outline ? withoutComments(outline) : "");
  const { added, removed } = differingLines(codeOf(before), codeOf(after));
  const changed = new Set(
    symbols.flatMap(({ change, qualified_name }) => (change === "comment" ? [] : qualified_name)),
  );
  const inChangedCode = (outline: VersionOutline | undefined, lines: EditedLine[]): EditedLine[] => {
    if (!outline || lines.length === 0) return [];
    const text = new SourceText(outline.source);
    const isChanged: boolean[] = [];
    // The innermost symbol decides, unless it shares its only line with what is around it.
    for (const { qualified_name, start, end_line } of outline.symbols.toSorted((a, b) => a.start - b.start)) {
      const first = text.lineAt(start);
      for (let at = first; at <= end_line; at++)
        isChanged[at] = changed.has(qualified_name) || (first === end_line && isChanged[at] === true);
    }
    return lines.filter(({ line }) => isChanged[line]);
  };
  return { file: path, added: inChangedCode(after, added), removed: inChangedCode(before, removed) };
}

function differingLines(before: string, after: string): Omit<FileEdit, "file"> {
  const linesOf = (text: string): EditedLine[] =>
    text.split(/\r?\n/).flatMap((each, index) => (each.trim() ? { line: index + 1, text: each.trimEnd() } : []));
  const old = linesOf(before);
  const current = linesOf(after);
  // Equal starts and ends go first, so that of several equal lines the right one is reported.
  const shortest = Math.min(old.length, current.length);
  let start = 0;
  while (start < shortest && old[start]?.text === current[start]?.text) start++;
  let end = 0;
  while (end < shortest - start && old.at(-1 - end)?.text === current.at(-1 - end)?.text) end++;
  const middleOf = (lines: EditedLine[]): EditedLine[] => lines.slice(start, lines.length - end);
  return { added: without(middleOf(current), middleOf(old)), removed: without(middleOf(old), middleOf(current)) };
}

function without(lines: EditedLine[], others: EditedLine[]): EditedLine[] {
  const counts = new Map<string, number>();
  for (const { text } of others) counts.set(text.trim(), (counts.get(text.trim()) ?? 0) + 1);
  return lines.filter(({ text }) => {
    const left = counts.get(text.trim()) ?? 0;
    counts.set(text.trim(), left - 1);
    return left <= 0;
  });
}
