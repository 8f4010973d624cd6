import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { cacheFolder } from "./cache.js";
import { run } from "./command.js";

export async function git(cwd: string, ...args: string[]): Promise<string> {
  return (await run({ program: "git", args: ["-C", cwd, ...args] })).trimEnd();
}

export function headOf(checkout: string): Promise<string> {
  return git(checkout, "rev-parse", "HEAD");
}

/** Regular files only: links and submodules are nobody's source. */
export async function trackedFiles(checkout: string, pattern: RegExp): Promise<string[]> {
  return (await git(checkout, "ls-files", "--stage", "-z"))
    .split("\0")
    .filter((entry) => entry.startsWith("100"))
    .map((entry) => entry.slice(entry.indexOf("\t") + 1))
    .filter((file) => pattern.test(file));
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

export async function inScratchFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(await cacheFolder("scratch"), "run-"));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
