import { sql } from "kysely";
import { countRows } from "../store/queries.js";
import type { Ticket, TicketRow } from "../store/tables.js";
import { loadTicketRows, loadTickets } from "../store/ticket-rows.js";
import type { WorkflowState } from "../store/workflow-state.js";

/** Enough of a ticket to list it. */
export type TicketHead = Pick<TicketRow, (typeof HEAD)[number]>;

/** The first few of some tickets, and how many there are. */
export interface SomeTickets {
  items: TicketHead[];
  total: number;
}

const HEAD = ["id", "title", "status", "labels"] as const;

/** Those of the tickets that exist, in the order of the ids. */
export function ticketsById({ db }: WorkflowState, ids: readonly string[]): Promise<TicketRow[]> {
  return loadTicketRows(db, ids);
}

/** Those of the tickets that exist, with their phases, gates and dependencies. */
export function wholeTickets({ db }: WorkflowState, ids: readonly string[]): Promise<Ticket[]> {
  return loadTickets(db, ids);
}

/** The tickets that were created last, newest first, but for cancelled ones. */
export function newestTickets({ db }: WorkflowState, limit: number): Promise<TicketHead[]> {
  const kept = db.selectFrom("tickets").select(HEAD).where("status", "<>", "cancelled");
  return kept.orderBy("sequence", "desc").limit(limit).execute();
}

/** The tickets in progress, the latest to change first. */
export async function startedTickets({ db }: WorkflowState, limit: number): Promise<SomeTickets> {
  const started = db.selectFrom("tickets").where("status", "=", "in_progress");
  const items = await started.select(HEAD).orderBy("updated_at", "desc").limit(limit).execute();
  return { items, total: await countRows(started) };
}

/** False for a ticket that an import brought in closed, or closed because its source says so. */
const WAS_CLOSED_HERE = sql<boolean>`(imported is null or exists (
  select 1 from audit closing where closing.ticket_id = tickets.id and closing.action = 'ticket_closed' and not exists (
    select 1 from audit
    where audit.ticket_id = closing.ticket_id and audit.origin = closing.origin and audit.action = 'ticket_imported')))`;

/** The tickets that were closed here after a time, the latest first. An empty time means all. */
export async function closedSince({ db }: WorkflowState, since: string, limit: number): Promise<SomeTickets> {
  // Closing a ticket updates it, and `updated_at` has an index. The joined text keeps SQLite from choosing another.
  const recent = db.selectFrom("tickets").where(sql`status || ''`, "=", "closed").where("updated_at", ">", since);
  const closed = (since === "" ? recent : recent.where("finished_at", ">", since)).where(WAS_CLOSED_HERE);
  const items = await closed.select(HEAD).orderBy("updated_at", "desc").limit(limit).execute();
  if (items.length < limit) return { items, total: items.length };
  return { items, total: await countRows(closed) };
}

/** How many tickets there are, of any status. */
export function countTickets({ db }: WorkflowState): Promise<number> {
  return countRows(db.selectFrom("tickets"));
}

/** A number that rises with every change of a ticket. */
export async function lastChange({ db }: WorkflowState): Promise<number> {
  const newest = db.selectFrom("audit").select("sequence").orderBy("sequence", "desc").limit(1);
  return (await newest.executeTakeFirst())?.sequence ?? 0;
}

/** The ids of the tickets that changed after a `lastChange`, or else of all, in the order of their last change. */
export async function ticketsChangedAfter({ db }: WorkflowState, change: number | undefined): Promise<string[]> {
  const changed =
    change === undefined
      ? db.selectFrom("tickets").select("id").orderBy("updated_at")
      : db.selectFrom("audit").select("ticket_id as id").where("sequence", ">", change).orderBy("sequence");
  const newestFirst = (await changed.execute()).flatMap(({ id }) => id ?? []).reverse();
  return [...new Set(newestFirst)].reverse();
}
