import { defineOperation, pageFields, renderPage, section } from "@worklore/kernel";
import * as z from "zod";
import type { AuditedWorktree } from "../worktrees/audit-worktrees.js";
import { FULL_TOOLSET, line, list, path } from "./fields.js";

const auditFields = () => ({
  base: line().optional().describe("The branch that work lands on (default: the repository's main one)"),
  disposable: list(path()).describe("Names of ignored files or folders that may be lost, such as node_modules"),
});

function renderWorktree({ path, branch, state, reason }: AuditedWorktree): string {
  return `${path} (${branch ?? "detached"}) ${state}: ${reason}`;
}

export const auditWorktrees = defineOperation({
  name: "audit_worktrees",
  summary:
    "Tell which linked worktrees have landed (merged, cherry-picked, rebased or squashed), and which are unlanded, dirty or in use.",
  toolset: FULL_TOOLSET,
  effect: "read",
  input: () => z.object({ ...auditFields(), ...pageFields }),
  load: async () => (await import("../worktrees/audit-worktrees.js")).auditWorktrees,
  render: (page) => renderPage(page, renderWorktree, "There are no linked worktrees."),
});

export const pruneWorktrees = defineOperation({
  name: "prune_worktrees",
  summary:
    "Remove the worktrees that are proven landed and hold no file that would be lost. A dry run unless confirmed. Branches stay.",
  toolset: FULL_TOOLSET,
  effect: "destructive",
  input: () =>
    z.object({
      confirm: z.boolean().default(false).describe("Really remove them"),
      only: list(path()).describe("Paths of the worktrees to consider"),
      ...auditFields(),
    }),
  load: async () => (await import("../worktrees/audit-worktrees.js")).pruneWorktrees,
  render: ({ dry_run, removed, kept }) =>
    [
      ...(removed.length === 0 ? ["Nothing can be pruned."] : []),
      ...section(dry_run ? "Would remove, once confirmed" : "Removed", removed, renderWorktree),
      ...section("Kept", kept, renderWorktree),
    ].join("\n"),
});
