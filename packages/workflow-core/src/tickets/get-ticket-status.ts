import { type Context, WorkloreError } from "@worklore/kernel";
import { candidateClaims } from "../agents/callers-claim.js";
import type { Ticket } from "../store/tables.js";
import { type Db, loadTickets, storedTicketId } from "../store/ticket-rows.js";
import { readWorkflow } from "../store/transactions.js";
import type { WorkflowState } from "../store/workflow-state.js";
import { type GateView, type PhaseView, summarize, type TicketSummary, viewGate, viewPhase } from "./ticket-view.js";

export interface TicketDetail extends TicketSummary {
  phases: PhaseView[];
  gates: GateView[];
  children: string[];
  /** The tickets that depend on this one. */
  blocks: string[];
  /** Where in the whole description `description` starts. */
  description_offset: number;
}

export function getTicketStatus(
  input: { ticket_id?: string | undefined; description_offset?: number | undefined },
  context: Context,
): Promise<TicketDetail> {
  return readWorkflow(context, async (state) => {
    const detail = await describeTicket(state.db, await meantTicket(state, input, context));
    const { description_offset = 0 } = input;
    return { ...detail, description: detail.description.slice(description_offset), description_offset };
  });
}

/** The ticket that the call names, else that of the caller's claim. */
export async function meantTicket(
  state: WorkflowState,
  input: { ticket_id?: string | undefined; agent_id?: string | undefined },
  context: Context,
): Promise<Ticket> {
  let id = input.ticket_id;
  if (id === undefined) {
    const { held, lost } = await candidateClaims(state, input, context);
    const ids = new Set([...held, ...lost].map((claim) => claim.ticket_id));
    if (ids.size !== 1)
      throw new WorkloreError("no_claim", "It is not known which ticket is yours.", "Pass ticket_id.");
    id = [...ids][0] as string;
  }
  const { db } = state;
  const [exact] = await loadTickets(db, [id]);
  return exact ?? ((await loadTickets(db, [await storedTicketId(db, id)]))[0] as Ticket);
}

export async function describeTicket(db: Db, ticket: Ticket): Promise<TicketDetail> {
  const { id } = ticket.row;
  const children = await db
    .selectFrom("tickets")
    .select("id")
    .where("parent_id", "=", id)
    .orderBy("sequence")
    .execute();
  const dependents = db
    .selectFrom("dependencies")
    .select("ticket_id")
    .where("depends_on", "=", id)
    .where("implied", "=", 0);
  return {
    ...((await summarize(db, [ticket]))[0] as TicketSummary),
    phases: ticket.phases.map(viewPhase),
    gates: ticket.gates.map(viewGate),
    children: children.map((child) => child.id),
    blocks: (await dependents.orderBy("ticket_id").execute()).map((link) => link.ticket_id),
    description_offset: 0,
  };
}
