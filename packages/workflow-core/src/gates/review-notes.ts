import { selectByIds } from "../store/queries.js";
import type { Ticket } from "../store/tables.js";
import { dependencyIds } from "../store/ticket-rows.js";
import type { WorkflowState } from "../store/workflow-state.js";
import { type GateView, viewGate } from "../tickets/ticket-view.js";

/** The gates on which a person left notes, newest first: the ticket's own, then the approvals of those it waited for. */
export async function reviewNotes({ db }: WorkflowState, ticket: Ticket): Promise<GateView[]> {
  const own = ticket.gates.filter(({ status }) => status !== "withdrawn").reverse();
  const approvals = db.selectFrom("gates").selectAll().where("status", "=", "approved").orderBy("decided_at", "desc");
  const inherited = await selectByIds(dependencyIds(ticket), (batch) => approvals.where("ticket_id", "in", batch));
  return [...own, ...inherited].filter(({ notes }) => notes).map(viewGate);
}
