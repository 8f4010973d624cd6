import { type AnyTables, insertRows, WorkloreError } from "@worklore/kernel";
import { type Kysely, sql } from "kysely";
import { selectByIds } from "./queries.js";
import type { Ticket, TicketRow, WorkflowTables } from "./tables.js";

export type Db = Kysely<WorkflowTables>;

const PARTS = ["phases", "gates", "dependencies"] as const;

/** Those of the tickets that exist, in the order of the ids. */
export async function loadTicketRows(db: Db, ids: readonly string[]): Promise<TicketRow[]> {
  const rows = await selectByIds(ids, (batch) => db.selectFrom("tickets").selectAll().where("id", "in", batch));
  const found = new Map(rows.map((row) => [row.id, row]));
  return [...new Set(ids)].flatMap((id) => found.get(id) ?? []);
}

/** The same, with their parts. */
export async function loadTickets(db: Db, ids: readonly string[]): Promise<Ticket[]> {
  const tickets = new Map<string, Ticket>();
  for (const row of await loadTicketRows(db, ids))
    tickets.set(row.id, { row, phases: [], gates: [], dependencies: [] });
  for (const part of PARTS) {
    const rows = await selectByIds([...tickets.keys()], (batch) =>
      db.selectFrom(part).selectAll().where("ticket_id", "in", batch),
    );
    for (const row of rows) (tickets.get(row.ticket_id)?.[part] as object[] | undefined)?.push(row);
  }
  for (const { phases, gates, dependencies } of tickets.values()) {
    dependencies.sort((a, b) => (a.depends_on < b.depends_on ? -1 : 1));
    phases.sort((a, b) => a.position - b.position);
    gates.sort((a, b) => Date.parse(a.requested_at) - Date.parse(b.requested_at));
  }
  return [...tickets.values()];
}

/** A ticket that must exist. Its id may be typed in another case. */
export async function loadTicket(db: Db, id: string): Promise<Ticket> {
  const [exact] = await loadTickets(db, [id]);
  return exact ?? loadTicket(db, await storedTicketId(db, id));
}

/** The id as it is stored, for one that may be typed in another case. */
export async function storedTicketId(db: Db, id: string): Promise<string> {
  const tickets = db.selectFrom("tickets").select("id");
  if (await tickets.where("id", "=", id).executeTakeFirst()) return id;
  const [only, other] = await tickets.where(sql`lower(id)`, "=", id.toLowerCase()).limit(2).execute();
  if (only && !other) return only.id;
  throw new WorkloreError("ticket_not_found", `There is no ticket ${id}.`, "Find its id with list_tickets.");
}

export async function insertTickets(db: Db, tickets: readonly Ticket[]): Promise<void> {
  const ticketRows = tickets.map(({ row }) => row);
  await insertRows(db, "tickets", ticketRows);
  for (const part of PARTS) {
    const rows = tickets.flatMap((ticket): Ticket[typeof part][number][] => ticket[part]);
    await insertRows(db, part, rows);
  }
}

/** Writes only what differs between two states of a ticket. */
export async function updateTicketRows(typed: Db, before: Ticket, after: Ticket): Promise<void> {
  const db = typed as unknown as Kysely<AnyTables>;
  const { id } = after.row;
  const changes = changedColumns(before.row, after.row);
  if (changes) await db.updateTable("tickets").set(changes).where("id", "=", id).execute();
  for (const part of PARTS) {
    const key = part === "dependencies" ? "depends_on" : "id";
    const keyed = (rows: object[]): Map<string, object> => new Map(rows.map((row) => [Reflect.get(row, key), row]));
    const stored = keyed(before[part]);
    const wanted = keyed(after[part]);
    for (const [name, row] of stored) {
      const next = wanted.get(name);
      const changed = next && changedColumns(row, next);
      if (!next) await db.deleteFrom(part).where("ticket_id", "=", id).where(key, "=", name).execute();
      if (changed) await db.updateTable(part).set(changed).where("ticket_id", "=", id).where(key, "=", name).execute();
    }
    const added = after[part].filter((row) => !stored.has(Reflect.get(row, key)));
    await insertRows(typed, part, added);
  }
}

/** The ids of the tickets that it depends on. */
export function dependencyIds({ dependencies }: Ticket): string[] {
  return dependencies.map((link) => link.depends_on);
}

export function copyTicket({ row, phases, gates, dependencies }: Ticket): Ticket {
  const copies = <Row>(rows: Row[]): Row[] => rows.map((each) => ({ ...each }));
  return { row: { ...row }, phases: copies(phases), gates: copies(gates), dependencies: copies(dependencies) };
}

function changedColumns(before: object, after: object): AnyTables[string] | undefined {
  const changed = Object.entries(after).filter(([column, value]) => value !== Reflect.get(before, column));
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}
