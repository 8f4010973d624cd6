import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { cacheFolder } from "./cache.js";
import { run } from "./command.js";

const FILE_MODE = "100";
const SUBMODULE_MODE = "160";

export async function git(cwd: string, ...args: string[]): Promise<string> {
  return (await run({ program: "git", args: ["-C", cwd, ...args] })).trimEnd();
}

export function headOf(checkout: string): Promise<string> {
  return git(checkout, "rev-parse", "HEAD");
}

export async function commitStaged(checkout: string, message: string): Promise<void> {
  const author = ["-c", "user.name=bench", "-c", "user.email=bench@example.invalid"];
  await git(checkout, ...author, "commit", "--quiet", "--allow-empty", "--message", message);
}

async function entriesOfMode(checkout: string, mode: string): Promise<string[]> {
  return (await git(checkout, "ls-files", "--stage", "-z"))
    .split("\0")
    .filter((entry) => entry.startsWith(mode))
    .map((entry) => entry.slice(entry.indexOf("\t") + 1));
}

/** Regular files only: links and submodules are nobody's source. */
export async function trackedFiles(checkout: string, pattern: RegExp): Promise<string[]> {
  return (await entriesOfMode(checkout, FILE_MODE)).filter((file) => pattern.test(file));
}

export async function checkOut(copy: string, commit: string): Promise<void> {
  try {
    await git(copy, "checkout", "--quiet", "--force", "--detach", commit);
  } catch (error) {
    // A mirror may lack its largest blobs. Git then writes every other file, and complains.
    const lacksBlobs = String(error).includes("unable to read sha1 file");
    if (!lacksBlobs || (await headOf(copy)) !== commit) throw error;
  }
}

/** Clones the commit that `source` has checked out, borrowing its objects and changing nothing. */
export async function cloneHead(source: string, copy: string): Promise<string> {
  await git(source, "clone", "--quiet", "--shared", "--no-checkout", ".", copy);
  await checkOut(copy, await headOf(source));
  return copy;
}

/** As `cloneHead`, with each submodule that `source` has checked out. */
export async function cloneWithSubmodules(source: string, copy: string): Promise<string> {
  await cloneHead(source, copy);
  for (const path of await entriesOfMode(source, SUBMODULE_MODE)) {
    if (!existsSync(join(source, path, ".git"))) continue;
    await cloneWithSubmodules(join(source, path), join(copy, path));
    await git(copy, "submodule", "init", "--", path);
  }
  return copy;
}

export async function inScratchFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(await cacheFolder("scratch"), "run-"));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
