import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  type Context,
  listWorktrees,
  requireGit,
  type Worktree,
  type WorktreeRecord,
  worktreeRecords,
} from "@worklore/kernel";

export interface LinkedWorktree extends Worktree {
  /** Its own git directory. */
  directory: string;
  exists: boolean;
  /** When git last wrote its index. */
  last_used: string;
}

/** The other unlocked worktrees that are gone, or that git has not been used in since then. */
export async function idleWorktrees(context: Context, sinceMs: number): Promise<LinkedWorktree[]> {
  const isIdle = ({ path, lastUsedMs }: WorktreeRecord): boolean =>
    path !== context.project.root && (lastUsedMs <= sinceMs || !existsSync(join(path, ".git")));
  return (await listLinkedWorktrees(context, isIdle)).filter(({ isLocked }) => !isLocked);
}

/** The linked worktrees. Where none is wanted, git is not started. */
export async function listLinkedWorktrees(
  { project, signal }: Context,
  isWanted: (record: WorktreeRecord) => boolean = () => true,
): Promise<LinkedWorktree[]> {
  const records = worktreeRecords(requireGit(project).commonDirectory).filter(isWanted);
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
