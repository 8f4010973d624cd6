import { existsSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join, sep } from "node:path";
import { type Context, gitFields, gitText } from "@worklore/kernel";
import type { LinkedWorktree } from "./other-worktrees.js";

const UNFINISHED = {
  "rebase-merge": "a rebase",
  "rebase-apply": "a rebase",
  MERGE_HEAD: "a merge",
  CHERRY_PICK_HEAD: "a cherry-pick",
  REVERT_HEAD: "a revert",
  sequencer: "a series of cherry-picks",
  BISECT_LOG: "a bisection",
};

/** All that exists only in this worktree. Ignored files count, unless they are in or are one of the `disposable` names. */
export async function findBelongings(
  { signal }: Context,
  { path, directory }: LinkedWorktree,
  disposable: readonly string[],
): Promise<string[]> {
  const options = { cwd: path, signal };
  const flags = [
    "--porcelain",
    "-z",
    "--no-renames",
    "--ignored=matching",
    "--untracked-files=normal",
    "--ignore-submodules=none",
  ];
  const [status, index, refs] = await Promise.all([
    gitFields(["-c", "core.fsmonitor=false", "status", ...flags], options),
    gitFields(["ls-files", "-z", "-v", "--stage"], options),
    gitText(["for-each-ref", "--format=%(refname)", "refs/worktree"], options),
  ]);
  const files = status.flatMap((line) => {
    const file = line.slice(3);
    if (!line.startsWith("!!")) return [`${file} (${line.startsWith("??") ? "untracked" : "changed"})`];
    const isDisposable = disposable.some((name) => `/${file}/`.includes(`/${name.replace(/\/$/, "")}/`));
    return isDisposable && !existsSync(join(path, file, ".git")) ? [] : [`${file} (ignored)`];
  });
  const unwatched = index.flatMap((line) => {
    const file = line.slice(line.indexOf("\t") + 1);
    if (line.startsWith("160000", 2)) return hasEntries(join(path, file)) ? [`${file} (submodule)`] : [];
    return /^[a-zS]/.test(line) && existsSync(join(path, file)) ? [`${file} (git is told not to look at it)`] : [];
  });
  const ownRefs = refs
    .split("\n")
    .filter(Boolean)
    .map((ref) => `${ref} (a ref of this worktree)`);
  return [...files, ...unwatched, ...ownRefs, ...(await strandedCommits(directory, options))];
}

/** Commits made on a detached HEAD and then left, which only this worktree's reflog still leads to. */
async function strandedCommits(directory: string, options: { cwd: string; signal: AbortSignal }): Promise<string[]> {
  const log = join(directory, "logs", "HEAD");
  const lines = existsSync(log) ? readFileSync(log, "utf8") : "";
  const left = [...lines.matchAll(/^(\w+) .*\tcheckout: moving from [\da-f]{40,64} to /gm)].map(
    (match) => `${match[1]}\n`,
  );
  if (left.length === 0) return [];
  const args = ["rev-list", "--ignore-missing", "--stdin", "--not", "--branches", "--tags", "--remotes", "HEAD"];
  const commits = (await gitText(args, { ...options, input: left.join("") })).split("\n").filter(Boolean);
  return commits.map((sha) => `${sha.slice(0, 10)} (a commit on no branch)`);
}

function hasEntries(folder: string): boolean {
  return existsSync(folder) && readdirSync(folder).length > 0;
}

export function unfinishedOperation({ directory }: LinkedWorktree): string | undefined {
  return Object.entries(UNFINISHED).find(([name]) => existsSync(join(directory, name)))?.[1];
}

/** A process whose current folder is in the worktree. Only Linux tells. */
export function processWithin({ path }: LinkedWorktree): string | undefined {
  const ids = existsSync("/proc/self/cwd") ? readdirSync("/proc").filter((name) => /^\d+$/.test(name)) : [];
  return ids.find((id) => {
    try {
      return `${readlinkSync(`/proc/${id}/cwd`)}${sep}`.startsWith(`${path}${sep}`);
    } catch {
      // It has ended, or is another user's.
      return false;
    }
  });
}
