import { readFileSync, type Stats } from "node:fs";
import { join } from "node:path";
import { classifyFile, isTestOrSupport } from "@worklore/ast-graph";
import { type Context, errorCode, gitText, listFiles, requireGit, statPath } from "@worklore/kernel";

const MAX_FILE_BYTES = 8 * 1024 * 1024;
const OUT_OF_REACH = /^(ENOENT|ENOTDIR|EISDIR|EACCES)$/;
const MAX_NAMED_FILES = 20;
const MAX_PATH_LENGTH = 300;
const LEAVES_WORKING_TREE = /^\/|(?:^|\/)\.(?:\.|git)\//;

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
export async function filesContaining({ project, signal }: Context, strings: string[]): Promise<string[]> {
  requireGit(project);
  const patterns = strings.flatMap((text) => ["-e", text]);
  const args = ["grep", "-z", "-lIiF", "--untracked", "--no-recurse-submodules", "--no-color", ...patterns];
  const output = await gitText(args, { cwd: project.root, signal, allowedExitCodes: [1] });
  return [...new Set(output.split("\0").slice(0, -1))].sort();
}

/** Undefined for anything but a regular file: a link could lead out of the project. */
export function statFile(context: Context, path: string): Stats | undefined {
  const stats = statPath(context.project.root, path);
  return stats?.isFile() ? stats : undefined;
}

/** A file's text with `\n` line ends; empty if it is gone, or cannot be read, which is reported. */
export function readText(context: Context, path: string): string {
  const skip = (cause: string): string => {
    context.session.warn(`${path} is skipped: ${cause}`);
    return "";
  };
  const size = statFile(context, path)?.size;
  if (size === undefined) return "";
  if (size > MAX_FILE_BYTES) return skip("it is larger than 8 MiB.");
  try {
    const text = new TextDecoder().decode(readFileSync(join(context.project.root, path)));
    return text.includes("\0") ? skip("it is not UTF-8 text. Save it as UTF-8.") : text.replace(/\r\n?/g, "\n");
  } catch (error) {
    if (!OUT_OF_REACH.test(errorCode(error))) throw error;
    return errorCode(error) === "EACCES" ? skip("you may not read it.") : "";
  }
}
