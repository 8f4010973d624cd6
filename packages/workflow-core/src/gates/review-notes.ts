import { batches } from "@worklore/kernel";
import type { Ticket } from "../store/tables.js";
import type { WorkflowState } from "../store/workflow-state.js";
import { type GateView, viewGate } from "../tickets/ticket-view.js";

/** The gates on which a person left notes, newest first: the ticket's own, then the approvals of those it waited for. */
export async function reviewNotes({ db }: WorkflowState, { gates, dependencies }: Ticket): Promise<GateView[]> {
  const decided = gates.filter(({ status }) => status !== "withdrawn").reverse();
  for (const batch of batches(dependencies.map((link) => link.depends_on))) {
    const approvals = db.selectFrom("gates").selectAll().where("status", "=", "approved");
    decided.push(...(await approvals.where("ticket_id", "in", batch).orderBy("decided_at", "desc").execute()));
  }
  return decided.filter(({ notes }) => notes).map(viewGate);
}
