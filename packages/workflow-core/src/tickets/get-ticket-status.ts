import { type Context, WorkloreError } from "@worklore/kernel";
import { candidateClaims } from "../agents/callers-claim.js";
import { statedDependents } from "../store/queries.js";
import type { Ticket } from "../store/tables.js";
import { type Db, loadTicket } from "../store/ticket-rows.js";
import { readCurrent } from "../store/transactions.js";
import type { WorkflowState } from "../store/workflow-state.js";
import { type Discussion, readDiscussion } from "./discussion.js";
import { type GateView, type PhaseView, summarize, type TicketSummary, viewGate, viewPhase } from "./ticket-view.js";

/** A ticket with its phases, gates and links. */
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
  input: { ticket_id?: string; description_offset?: number },
  context: Context,
): Promise<TicketDetail & Discussion> {
  return readCurrent(context, async (state) => {
    const detail = await describeTicket(state.db, await meantTicket(state, input, context));
    const { description_offset = 0 } = input;
    const description = detail.description.slice(description_offset);
    return { ...detail, ...(await readDiscussion(state, detail.id, context)), description, description_offset };
  });
}

/** The ticket that the call names, else that of the caller's claim. */
export async function meantTicket(
  state: WorkflowState,
  input: { ticket_id?: string; agent_id?: string },
  context: Context,
): Promise<Ticket> {
  if (input.ticket_id !== undefined) return loadTicket(state.db, input.ticket_id);
  const { held, lost } = await candidateClaims(state, input, context);
  const [id, another] = new Set([...held, ...lost].map((claim) => claim.ticket_id));
  if (id !== undefined && another === undefined) return loadTicket(state.db, id);
  throw new WorkloreError("no_claim", "It is not known which ticket is yours.", "Pass ticket_id.");
}

export async function describeTicket(db: Db, ticket: Ticket): Promise<TicketDetail> {
  const { id } = ticket.row;
  const children = db.selectFrom("tickets").select("id").where("parent_id", "=", id).orderBy("sequence");
  const dependents = statedDependents(db, id).orderBy("ticket_id");
  return {
    ...((await summarize(db, [ticket]))[0] as TicketSummary),
    phases: ticket.phases.map(viewPhase),
    gates: ticket.gates.map(viewGate),
    children: (await children.execute()).map((child) => child.id),
    blocks: (await dependents.execute()).map((link) => link.ticket_id),
    description_offset: 0,
  };
}
