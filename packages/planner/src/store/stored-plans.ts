import { type Context, hasPreciousData, WorkloreError } from "@worklore/kernel";
import {
  FINISHED,
  type Ledger,
  readWorkflow,
  type Ticket,
  type TicketRow,
  ticketsById,
  type WorkflowState,
  wholeTickets,
  withLedger,
} from "@worklore/workflow-core/ledger";
import type { Kysely } from "kysely";
import type { Outline } from "../plans/ground-steps.js";
import { type PlanRow, type PlanTables, plansSection } from "./section.js";

export interface StoredPlan {
  row: PlanRow;
  ticket: Ticket;
}

/** A plan without its outline and its ticket's phases, for looking through many. */
export type PlanHead = TicketRow & Pick<PlanRow, "request_type" | "worktree" | (typeof OUTCOME)[number]>;

const OUTCOME = ["predicted_files", "changed_files", "rating", "minutes_saved"] as const;

export function readPlans<Result>(context: Context, work: (state: WorkflowState) => Promise<Result>): Promise<Result> {
  return readWorkflow(context, work, [plansSection]);
}

export function writePlans<Result>(context: Context, work: (ledger: Ledger) => Promise<Result>): Promise<Result> {
  return withLedger(context, work, [plansSection]);
}

export function planTables(state: WorkflowState): Kysely<PlanTables> {
  return state.ownTables<PlanTables>();
}

/** Changes a plan and its ticket in one transaction. */
export async function changePlan<Result>(
  context: Context,
  id: string,
  change: (plan: StoredPlan, ledger: Ledger) => Promise<Result>,
): Promise<Result> {
  if (!hasPreciousData(context.project)) throw notFound(id);
  return writePlans(context, async (ledger) => {
    const row = await findRow(ledger, id);
    const result = await change({ row, ticket: await ledger.ticket(row.ticket_id) }, ledger);
    await planTables(ledger)
      .updateTable("plans")
      .set({ ...row, updated_at: ledger.now })
      .where("ticket_id", "=", row.ticket_id)
      .execute();
    return result;
  });
}

export async function loadPlan(state: WorkflowState, id: string): Promise<StoredPlan> {
  const row = await findRow(state, id);
  const [ticket] = await wholeTickets(state, [row.ticket_id]);
  if (!ticket) throw notFound(id);
  return { row, ticket };
}

export function loadPlans(state: WorkflowState, heads: readonly PlanHead[]): Promise<StoredPlan[]> {
  return Promise.all(heads.map(({ id }) => loadPlan(state, id)));
}

/** Every plan, newest first. */
export async function listPlans(state: WorkflowState): Promise<PlanHead[]> {
  const plans = planTables(state).selectFrom("plans");
  const rows = await plans.select(["ticket_id", "request_type", "worktree", ...OUTCOME]).execute();
  const byId = new Map(rows.map((row) => [row.ticket_id, row]));
  const tickets = (await ticketsById(state, [...byId.keys()])).sort((a, b) => b.sequence - a.sequence);
  return tickets.flatMap((ticket) => {
    const row = byId.get(ticket.id);
    return row ? [{ ...row, ...ticket }] : [];
  });
}

export function outlineOf({ outline }: PlanRow): Outline {
  // An earlier release did not count the decisions that it left out.
  return { more_decisions: 0, ...JSON.parse(outline) };
}

export function changedFilesOf({ changed_files }: Pick<PlanRow, "changed_files">): string[] {
  return JSON.parse(changed_files ?? "[]");
}

/** The names of the steps that a completed plan really took. */
export function stepsTaken({ row, phases }: Ticket): string[] {
  return row.status === "closed" ? phases.flatMap(({ name, status }) => (status === "completed" ? name : [])) : [];
}

export function refuseFinished({ row }: Ticket): void {
  if (!FINISHED.includes(row.status)) return;
  const cause = `Plan ${row.id} is ${row.status === "closed" ? "complete" : "abandoned"}.`;
  throw new WorkloreError("workflow_finished", cause, "Start another, or reopen it with update_ticket.");
}

async function findRow(state: WorkflowState, id: string): Promise<PlanRow> {
  const plans = planTables(state).selectFrom("plans").selectAll();
  const row = await plans.where("ticket_id", "=", id.toLowerCase()).executeTakeFirst();
  if (!row) throw notFound(id);
  return row;
}

function notFound(id: string): WorkloreError {
  const nextStep = "Pass the workflow_id that start_workflow gave; list_tickets with the label plan lists them.";
  return new WorkloreError("workflow_not_found", `There is no plan ${id}.`, nextStep);
}
