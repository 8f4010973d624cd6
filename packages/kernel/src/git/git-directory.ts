// The only code that looks into a git directory. It does so for what no command of git tells, and never for a ref
// or a reflog, which a reftable repository does not keep in files of their own.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type GitOptions, gitText } from "./run-git.js";

/** What git keeps about a linked worktree, also once its folder is gone. */
export interface WorktreeRecord {
  path: string;
  /** Its own git directory. */
  directory: string;
  /** When git last wrote its index, as it does for a checkout, a commit or `git add`. */
  lastUsedMs: number;
}

const OPERATION_FILES = {
  "rebase-merge": "a rebase",
  "rebase-apply": "a rebase",
  sequencer: "a series of cherry-picks or reverts",
  BISECT_LOG: "a bisection",
};
const OPERATION_REFS = { MERGE_HEAD: "a merge", CHERRY_PICK_HEAD: "a cherry-pick", REVERT_HEAD: "a revert" };

/** The commits at which a shallow clone is cut off. gitrepository-layout(5) defines the file; no command lists it. */
export function shallowCommits(commonDirectory: string): string[] {
  const file = join(commonDirectory, "shallow");
  return existsSync(file) ? readFileSync(file, "utf8").split("\n").filter(Boolean) : [];
}

/** When git last wrote a checkout's index. Undefined where there is none, as in a bare repository. */
export function indexWrittenMs(directory: string): number | undefined {
  return statSync(join(directory, "index"), { throwIfNoEntry: false })?.mtimeMs;
}

/** gitrepository-layout(5) defines `worktrees/<id>/gitdir`; `git worktree list` gives neither the id nor a time. */
export function worktreeRecords(commonDirectory: string): WorktreeRecord[] {
  const folder = join(commonDirectory, "worktrees");
  return (existsSync(folder) ? readdirSync(folder) : []).flatMap((id) => {
    const directory = join(folder, id);
    const link = join(directory, "gitdir");
    if (!existsSync(link)) return [];
    const path = dirname(resolve(directory, readFileSync(link, "utf8").replace(/\r?\n$/, "")));
    return { path, directory, lastUsedMs: indexWrittenMs(directory) ?? statSync(link).mtimeMs };
  });
}

/** What was begun in a checkout and awaits `--continue` or `--abort`, such as "a rebase". Git tells it only in prose. */
export async function unfinishedOperation(directory: string, options: GitOptions): Promise<string | undefined> {
  const byFile = Object.entries(OPERATION_FILES).find(([name]) => existsSync(join(directory, name)));
  if (byFile) return byFile[1];
  const input = Object.keys(OPERATION_REFS).join("\n");
  const types = await gitText(["cat-file", "--batch-check=%(objecttype)"], { ...options, input });
  return Object.values(OPERATION_REFS)[types.split("\n").indexOf("commit")];
}
