import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Context, listWorktrees, requireGit, type Worktree, worktreeRecords } from "@worklore/kernel";
import { inCheckout } from "../git/checkouts.js";

export interface LinkedWorktree extends Worktree {
  /** Its own git directory. */
  directory: string;
  exists: boolean;
  /** When git last wrote its index. */
  last_used: string;
}

/** With `idleSinceMs`, only those that are gone or were not used since. Where there are none, git is not started. */
export async function listLinkedWorktrees(context: Context, idleSinceMs = Infinity): Promise<LinkedWorktree[]> {
  const records = worktreeRecords(requireGit(context.project).commonDirectory)
    .map((record) => ({ ...record, exists: existsSync(join(record.path, ".git")) }))
    .filter(({ lastUsedMs, exists }) => lastUsedMs <= idleSinceMs || !exists);
  if (records.length === 0) return [];
  const worktrees = await listWorktrees(inCheckout(context));
  return records.flatMap(({ lastUsedMs, ...record }) => {
    const worktree = worktrees.find(({ path }) => path === record.path);
    return worktree ? { ...worktree, ...record, last_used: new Date(lastUsedMs).toISOString() } : [];
  });
}
