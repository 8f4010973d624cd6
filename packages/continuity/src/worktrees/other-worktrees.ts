import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type Project, requireGit } from "@worklore/kernel";
import { branchInHeadFile } from "../git/checkouts.js";

export interface LinkedWorktree {
  path: string;
  /** Its folder in the repository's git directory. */
  directory: string;
  branch: string | null;
  exists: boolean;
  is_locked: boolean;
  /** When git last changed its HEAD or index. */
  last_used: string;
}

/** The linked worktrees, from git's own records of them, which are quicker to read than git is to start. */
export function linkedWorktrees(project: Project): LinkedWorktree[] {
  const folder = join(requireGit(project).commonDirectory, "worktrees");
  const directories = existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
  return directories
    .filter((directory) => ["gitdir", "HEAD"].every((name) => existsSync(join(directory, name))))
    .map((directory) => {
      const link = resolve(directory, readFileSync(join(directory, "gitdir"), "utf8").replace(/\r?\n$/, ""));
      const times = ["HEAD", "index", "logs/HEAD"].map(
        (name) => statSync(join(directory, name), { throwIfNoEntry: false })?.mtimeMs ?? 0,
      );
      return {
        ...{ path: dirname(link), directory, branch: branchInHeadFile(directory) ?? null, exists: existsSync(link) },
        is_locked: existsSync(join(directory, "locked")),
        last_used: new Date(Math.max(...times)).toISOString(),
      };
    });
}
