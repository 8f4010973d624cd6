import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Context, listWorktrees, requireGit, type Worktree, worktreeRecords } from "@worklore/kernel";

export interface LinkedWorktree extends Worktree {
  /** Its own git directory. */
  directory: string;
  exists: boolean;
  /** When git last wrote its index. */
  last_used: string;
}

/** The linked worktrees. In a repository that has none, git is not started. */
export async function listLinkedWorktrees({ project, signal }: Context): Promise<LinkedWorktree[]> {
  const records = worktreeRecords(requireGit(project).commonDirectory);
  if (records.length === 0) return [];
  const worktrees = await listWorktrees({ cwd: project.root, signal });
  return records.flatMap(({ path, directory, lastUsedMs }) => {
    const worktree = worktrees.find((each) => each.path === path);
    if (!worktree) return [];
    return {
      ...worktree,
      directory,
      exists: existsSync(join(path, ".git")),
      last_used: new Date(lastUsedMs).toISOString(),
    };
  });
}
