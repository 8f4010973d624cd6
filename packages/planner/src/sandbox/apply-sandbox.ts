import { type Context, gitText, WorkloreError, writePrecious } from "@worklore/kernel";
import { readWorkflow, wholeTickets } from "@worklore/workflow-core/ledger";
import { type FileChange, gitFlag, readChangeset } from "./changeset.js";
import { inspectFolder } from "./folder.js";
import { readUnfinished, type Sandbox, type SandboxTables, sandboxSection } from "./store.js";
import { changedSince } from "./task.js";

export interface AppliedSandbox {
  id: string;
  branch: string;
  commit: string;
  approved_by: string | null;
  changes: FileChange[];
}

/** Commits exactly the tree that was verified and approved. No checkout, index or remote is touched. */
export async function applySandbox(
  input: { sandbox_id: string; branch?: string },
  context: Context,
): Promise<AppliedSandbox> {
  const sandbox = await readUnfinished(context, input.sandbox_id);
  const { id, root: cwd, task, base_commit } = sandbox;
  const approved_by = await requireApproval(sandbox, context);
  const { files, findings } = inspectFolder(sandbox);
  const changeset = findings.length === 0 ? await readChangeset(sandbox, files) : undefined;
  if (changeset?.tree !== sandbox.verified_tree) {
    const nextStep = "Undo that, or call verify_sandbox for a new gate.";
    throw new WorkloreError("work_changed", `${id} has changed since it was verified.`, nextStep);
  }
  const changed = await changedSince(cwd, base_commit, task.allowed_files);
  if (changed.length > 0) {
    const nextStep = "Create a new sandbox from their present state.";
    throw new WorkloreError(
      "originals_changed",
      `These have changed since ${id} was made: ${changed.join(", ")}.`,
      nextStep,
    );
  }

  const branch = input.branch ?? `sandbox/${id}`;
  const commit = await commitTree(sandbox, changeset.tree);
  // Git refuses a branch that exists, so none is ever moved.
  await gitText(["branch", "--no-track", "--", branch, commit], { cwd });
  await writePrecious<SandboxTables, unknown>(context, [sandboxSection], (db, now) =>
    db.updateTable("sandboxes").set({ status: "applied", branch, updated_at: now }).where("id", "=", id).execute(),
  );
  return { id, branch, commit, approved_by, changes: changeset.changes };
}

async function commitTree({ id, root: cwd, task, base_commit, ticket_id }: Sandbox, tree: string): Promise<string> {
  const met = task.requirements.map((each) => each.id).join(", ");
  const input = `${task.title.replace(/\s+/g, " ")}\n\nMeets ${met}.\n\nSandbox: ${id}\nTicket: ${ticket_id}\n`;
  const signing = (await gitFlag(cwd, "commit.gpgSign", false)) ? ["-S"] : [];
  return (await gitText(["commit-tree", ...signing, "-p", base_commit, tree], { cwd, input })).trim();
}

/** The gate itself must be approved: closing its ticket or skipping its phase is no approval. */
async function requireApproval({ id, ticket_id }: Sandbox, context: Context): Promise<string | null> {
  if (ticket_id === null)
    throw new WorkloreError("not_verified", `${id} has not passed verification.`, "Call verify_sandbox.");
  const [ticket] = await readWorkflow(context, (state) => wholeTickets(state, [ticket_id]));
  const gates = ticket?.gates ?? [];
  const pending = gates.find(({ status }) => status === "pending");
  const byTime = gates.toSorted((a, b) => (a.decided_at ?? "").localeCompare(b.decided_at ?? ""));
  const decided = byTime.findLast(({ decided_at }) => decided_at);
  if (!pending && decided?.status === "approved") return decided.decided_by;
  const notes = decided?.notes ? ` (${decided.notes})` : "";
  const review = decided ? ` Its last review: ${decided.status}${notes}.` : "";
  const nextStep = pending
    ? `A person can approve it: worklore approve-gate --gate-id ${pending.id}`
    : "Change the work, and call verify_sandbox for a new gate.";
  throw new WorkloreError("not_approved", `No person has approved ${id}.${review}`, nextStep);
}
