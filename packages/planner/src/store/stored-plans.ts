import { type Context, hasPreciousData, readPrecious, WorkloreError } from "@worklore/kernel";
import {
  FINISHED,
  type Ledger,
  loadTickets,
  type Ticket,
  type WorkflowTables,
  withLedger,
  workflowSection,
} from "@worklore/workflow-core/ledger";
import type { Kysely } from "kysely";
import type { Ground } from "../plans/ground-steps.js";
import type { Precedent } from "../plans/recall-precedent.js";
import type { StepDefinition } from "../plans/templates.js";
import { type PlanRow, type PlanTables, plansSection } from "./section.js";

export type Db = Kysely<WorkflowTables & PlanTables>;

export interface Outline
  extends Pick<Precedent, "decisions" | "rejected_approaches">,
    Partial<Pick<Precedent, "more_decisions">> {
  definitions: StepDefinition[];
  /** The names of the steps that a revision wrote. */
  added: string[];
  ground: Ground;
}

export interface StoredPlan {
  row: PlanRow;
  ticket: Ticket;
}

export async function readPlans<Result>(context: Context, work: (db: Db) => Promise<Result>): Promise<Result> {
  return (await readPrecious<WorkflowTables & PlanTables>(context, [workflowSection, plansSection])).read(work);
}

export function writePlans<Result>(context: Context, work: (ledger: Ledger, db: Db) => Promise<Result>) {
  return withLedger(context, (ledger) => work(ledger, ledger.db.withTables<Pick<PlanTables, keyof PlanTables>>()), [
    plansSection,
  ]);
}

/** Changes a plan and its ticket in one transaction. */
export async function changePlan<Result>(
  context: Context,
  id: string,
  change: (plan: StoredPlan, ledger: Ledger, db: Db) => Promise<Result>,
): Promise<Result> {
  if (!hasPreciousData(context.project)) throw notFound(id);
  return writePlans(context, async (ledger, db) => {
    const row = await findRow(db, id);
    const result = await change({ row, ticket: await ledger.ticket(row.ticket_id) }, ledger, db);
    await db
      .updateTable("plans")
      .set({ ...row, updated_at: ledger.now })
      .where("ticket_id", "=", row.ticket_id)
      .execute();
    return result;
  });
}

export async function loadPlan(db: Db, id: string): Promise<StoredPlan> {
  const [plan] = await withTickets(db, [await findRow(db, id)]);
  if (!plan) throw notFound(id);
  return plan;
}

export async function withTickets(db: Db, rows: PlanRow[]): Promise<StoredPlan[]> {
  const ids = rows.map(({ ticket_id }) => ticket_id);
  const tickets = await loadTickets(workflowTables(db), ids);
  const byId = new Map(tickets.map((ticket) => [ticket.row.id, ticket]));
  return rows.flatMap((row) => {
    const ticket = byId.get(row.ticket_id);
    return ticket ? [{ row, ticket }] : [];
  });
}

/** kysely does not take a database with more tables for one with fewer. */
export function workflowTables(db: Db): Kysely<WorkflowTables> {
  return db as unknown as Kysely<WorkflowTables>;
}

export function selectPlans(db: Db) {
  return db.selectFrom("plans").innerJoin("tickets", "tickets.id", "plans.ticket_id");
}

export function outlineOf({ outline }: PlanRow): Outline {
  return JSON.parse(outline);
}

export function refuseFinished({ row }: Ticket): void {
  if (!FINISHED.includes(row.status)) return;
  const cause = `Plan ${row.id} is ${row.status === "closed" ? "complete" : "abandoned"}.`;
  throw new WorkloreError("workflow_finished", cause, "Start another, or reopen it with update_ticket.");
}

async function findRow(db: Db, id: string): Promise<PlanRow> {
  const row = await db.selectFrom("plans").selectAll().where("ticket_id", "=", id.toLowerCase()).executeTakeFirst();
  if (!row) throw notFound(id);
  return row;
}

function notFound(id: string): WorkloreError {
  const nextStep = "Pass the workflow_id that start_workflow gave; list_tickets with the label plan lists them.";
  return new WorkloreError("workflow_not_found", `There is no plan ${id}.`, nextStep);
}
