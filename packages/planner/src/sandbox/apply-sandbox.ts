import { type Context, gitText, WorkloreError, writePrecious } from "@worklore/kernel";
import { readWorkflow, wholeTickets } from "@worklore/workflow-core/ledger";
import { type FileChange, readChangeset } from "./changeset.js";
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
  input: { sandbox_id: string; branch?: string | undefined },
  context: Context,
): Promise<AppliedSandbox> {
  const sandbox = await readUnfinished(context, input.sandbox_id);
  const { id, root: cwd, task, base_commit } = sandbox;
  const approved_by = await requireApproval(sandbox, context);
  const { files, findings } = inspectFolder(sandbox);
  const changeset = findings.length === 0 ? await readChangeset(sandbox, files) : undefined;
  if (changeset?.tree !== sandbox.verified_tree) {
    throw new WorkloreError(
      "work_changed",
      `${id} has changed since it was verified.`,
      "Undo that, or call verify_sandbox for a new gate.",
    );
  }
  const changed = await changedSince(cwd, base_commit, task.allowed_files);
  if (changed.length > 0) {
    throw new WorkloreError(
      "originals_changed",
      `These have changed since ${id} was made: ${changed.join(", ")}.`,
      "Create a new sandbox from their present state.",
    );
  }

  const branch = input.branch ?? `sandbox/${id}`;
  const message = `${task.title.replace(/\s+/g, " ")}\n\nMeets ${task.requirements.map((each) => each.id).join(", ")}.\n\nSandbox: ${id}\nTicket: ${sandbox.ticket_id}\n`;
  const signs =
    (await gitText(["config", "--type=bool", "--default=false", "commit.gpgSign"], { cwd })).trim() === "true";
  const commit = (
    await gitText(["commit-tree", ...(signs ? ["-S"] : []), "-p", base_commit, changeset.tree], { cwd, input: message })
  ).trim();
  // Git refuses a branch that exists, so none is ever moved.
  await gitText(["branch", "--no-track", "--", branch, commit], { cwd });
  await writePrecious<SandboxTables, unknown>(context, [sandboxSection], (db, now) =>
    db.updateTable("sandboxes").set({ status: "applied", branch, updated_at: now }).where("id", "=", id).execute(),
  );
  return { id, branch, commit, approved_by, changes: changeset.changes };
}

/** The gate itself must be approved: closing its ticket or skipping its phase is no approval. */
async function requireApproval({ id, ticket_id }: Sandbox, context: Context): Promise<string | null> {
  if (ticket_id === null)
    throw new WorkloreError("not_verified", `${id} has not passed verification.`, "Call verify_sandbox.");
  const [ticket] = await readWorkflow(context, (state) => wholeTickets(state, [ticket_id]));
  const gates = ticket?.gates ?? [];
  const pending = gates.find(({ status }) => status === "pending");
  const decided = gates
    .filter(({ decided_at }) => decided_at)
    .sort((a, b) => String(a.decided_at).localeCompare(String(b.decided_at)))
    .at(-1);
  if (!pending && decided?.status === "approved") return decided.decided_by;
  const said = decided ? ` Its last review: ${decided.status}${decided.notes ? ` (${decided.notes})` : ""}.` : "";
  const nextStep = pending
    ? `A person can approve it: worklore approve-gate --gate-id ${pending.id}`
    : "Change the work, and call verify_sandbox for a new gate.";
  throw new WorkloreError("not_approved", `No person has approved ${id}.${said}`, nextStep);
}
