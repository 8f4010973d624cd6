import { type GitOptions, gitFields, gitText } from "./run-git.js";

/** One move of a ref. */
export interface ReflogEntry {
  /** Where the ref pointed afterwards. */
  commit: string;
  movedAtMs: number;
  /** Such as "commit: Add a login page". */
  message: string;
}

/** What git prints, trimmed. Undefined where its answer is no, which is exit code 1, or nothing. */
export async function gitAnswer(args: string[], options: GitOptions): Promise<string | undefined> {
  return (await gitText(args, { allowedExitCodes: [1], ...options })).trim() || undefined;
}

/** The branch that is checked out, even before its first commit. Null for a detached HEAD. */
export async function currentBranch(options: GitOptions): Promise<string | null> {
  return (await gitAnswer(["branch", "--show-current"], options)) ?? null;
}

/** The full id of the commit that a revision names, if it names one. Any text may be given. */
export async function resolveCommit(revision: string, options: GitOptions): Promise<string | undefined> {
  if (revision.includes("\0")) return undefined;
  const args = ["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`];
  return (await gitAnswer(args, { ...options, allowedExitCodes: [1, 128] }))?.match(/^[\da-f]+$/)?.[0];
}

/** The moves of `HEAD` or of a full ref name, newest first. Empty where the ref or its log does not exist. */
export async function readReflog(ref: string, options: GitOptions, limit = -1): Promise<ReflogEntry[]> {
  const format = ["-z", "--date=unix", "--format=%H %gd %gs"];
  const args = ["log", "--walk-reflogs", "--ignore-missing", `--max-count=${limit}`, ...format, ref, "--"];
  return (await gitFields(args, options)).map((entry) => {
    const [, commit = "", seconds, message = ""] = /^(\w+) \S*@\{(\d+)\} (.*)/s.exec(entry) ?? [];
    return { commit, movedAtMs: Number(seconds) * 1000, message };
  });
}
