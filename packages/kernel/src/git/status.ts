import { type GitOptions, gitFields } from "./run-git.js";

/** A path that is changed, untracked or ignored. */
export interface FileStatus {
  path: string;
  /** The two letters of `git status --short`, such as `??` or ` M`. */
  state: string;
}

/** What `git status` lists, with every untracked file. `more` may add or override flags, and then `--` and pathspecs. */
export async function readStatus(options: GitOptions, ...more: string[]): Promise<FileStatus[]> {
  const status = ["-c", "core.fsmonitor=false", "status", "--porcelain", "-z", "--no-renames", "--untracked-files=all"];
  const entries = await gitFields([...status, ...more], options);
  return entries.map((entry) => ({ state: entry.slice(0, "XY".length), path: entry.slice("XY ".length) }));
}
