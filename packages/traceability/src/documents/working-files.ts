import { isUtf8 } from "node:buffer";
import { readFileSync, type Stats } from "node:fs";
import { join } from "node:path";
import { classifyFile, isSourceFile, isTestOrSupport } from "@worklore/ast-graph";
import { type Context, errorCode, gitText, listFiles, requireGit, statPath } from "@worklore/kernel";

const MAX_FILE_BYTES = 8 * 1024 * 1024;
// A file written within one tick of the clock of our reading it could change again and keep its stamp.
const SETTLING_MS = 50;
const TOO_LARGE = "it is larger than 8 MiB.";
const OUT_OF_REACH = /^(ENOENT|ENOTDIR|EISDIR|EACCES)$/;
const MAX_NAMED_FILES = 20;
const MAX_PATH_LENGTH = 300;
const LEAVES_WORKING_TREE = /^\/|(?:^|\/)\.(?:\.|git)\//;

export interface FileText {
  text: string;
  /** What its user should know. */
  problem?: string;
}

export interface FoundLine {
  file: string;
  line: number;
  text: string;
}

/** False for tests and for borrowed or made-up material, which say nothing about this project. */
export function isProjectsOwn(path: string): boolean {
  const { isSample, isVendored } = classifyFile(path);
  return !isSample && !isVendored && !isTestOrSupport(path);
}

/** The tracked and the untracked files with one of the extensions, sorted. Ignored files are left out. */
export async function filesEndingIn({ project, signal }: Context, extensions: readonly string[]): Promise<string[]> {
  requireGit(project);
  const pathspecs = extensions.map((extension) => `:(icase)*.${extension}`);
  return (await listFiles({ cwd: project.root, signal, pathspecs })).sort();
}

/** The files of the working tree whose path from the root a text gives. */
export function filesNamedIn(context: Context, text: string): string[] {
  const words = text.split(/[\s`"'(),;:<>[\]]+/).map((word) => word.slice(0, MAX_PATH_LENGTH));
  const paths = new Set(words.map((word) => word.replace(/^\.\/|[.!?]+$/g, "")));
  return [...paths]
    .filter((path) => /\w[./]\w/.test(path) && !LEAVES_WORKING_TREE.test(path) && statFile(context, path))
    .slice(0, MAX_NAMED_FILES);
}

/** The text files that hold one of the strings in any case, sorted. */
export async function filesContaining(context: Context, strings: string[]): Promise<string[]> {
  const output = await searchFiles(context, ["-l", "-F", ...strings.flatMap((text) => ["-e", text])]);
  return [...new Set(output.split("\0").slice(0, -1))].sort();
}

/** The lines of text files that hold one of the strings in any case. */
export async function linesContaining(context: Context, strings: string[]): Promise<FoundLine[]> {
  // With several patterns, git searches the rest of the file again for each of them after every line that it finds.
  const pattern = strings.map((text) => text.replace(/[.[\\()*+?{|^$]/g, "\\$&")).join("|");
  const output = strings.length > 0 ? await searchFiles(context, ["-n", "-E", "-e", pattern]) : "";
  return [...output.matchAll(/([^\0]+)\0(\d+)\0([^\n]*)\n/gy)].map(([, file = "", line, text = ""]) => {
    return { file, line: Number(line), text };
  });
}

function searchFiles({ project, signal }: Context, search: string[]): Promise<string> {
  requireGit(project);
  const plain = ["--no-recurse-submodules", "--no-color", "--no-column"];
  const args = ["grep", "-z", "-Ii", "--untracked", ...plain, ...search];
  return gitText(args, { cwd: project.root, signal, allowedExitCodes: [1] });
}

/** Undefined for anything but a regular file: a link could lead out of the project. */
export function statFile(context: Context, path: string): Stats | undefined {
  const stats = statPath(context.project.root, path);
  return stats?.isFile() ? stats : undefined;
}

/** A text that changes whenever the file's content may have. */
export function stampOf({ size, mtimeMs, ctimeMs }: Stats): string {
  const unsettled = Math.abs(Date.now() - ctimeMs) < SETTLING_MS ? Math.random() : "";
  return `${size} ${mtimeMs} ${ctimeMs}${unsettled}`;
}

/** A file's text with `\n` line ends; empty if it is gone or cannot be read. */
export function readFile(context: Context, path: string): FileText {
  const size = statFile(context, path)?.size;
  if (size === undefined) return { text: "" };
  if (size > MAX_FILE_BYTES) return skipped(path, TOO_LARGE);
  try {
    return decodeFile(path, readFileSync(join(context.project.root, path)));
  } catch (error) {
    if (!OUT_OF_REACH.test(errorCode(error))) throw error;
    return errorCode(error) === "EACCES" ? skipped(path, "you may not read it.") : { text: "" };
  }
}

export function decodeFile(path: string, bytes: Buffer): FileText {
  if (bytes.length > MAX_FILE_BYTES) return skipped(path, TOO_LARGE);
  if (bytes.includes(0)) return skipped(path, "it is not UTF-8 text. Save it as UTF-8.");
  const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
  if (isUtf8(bytes)) return { text };
  return { text, problem: `${path} is not UTF-8, so some of its letters are lost. Save it as UTF-8.` };
}

function skipped(path: string, cause: string): FileText {
  return { text: "", problem: `${path} is skipped: ${cause}` };
}

/** The text of `readFile`, with a warning of its problem. */
export function readText(context: Context, path: string): string {
  const { text, problem } = readFile(context, path);
  // In code, the letters that are lost are those of comments and strings.
  if (problem && (text === "" || !isSourceFile(path))) context.session.warn(problem);
  return text;
}
