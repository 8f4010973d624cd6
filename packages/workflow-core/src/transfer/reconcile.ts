import { type AnyTables, groupBy, WorkloreError } from "@worklore/kernel";
import type { Kysely } from "kysely";
import { gateObjection } from "../store/gate-guard.js";
import { Ledger } from "../store/ledger.js";
import type { Ticket } from "../store/tables.js";
import type { Db } from "../store/ticket-rows.js";
import { refuseCycles } from "../tickets/dependencies.js";
import { unfinishedTickets } from "../work/run-scheduler.js";

/**
 * Tickets of two clones, each sound alone, may together form a cycle, or free and block one another.
 * For an agent's import, `guarded` are the tickets as they were before: a file does not prove that a person approved.
 */
export async function reconcile(tables: Kysely<AnyTables>, now: string, guarded: Ticket[] = []): Promise<void> {
  const db = tables as unknown as Db;
  const edges = await dependencyEdges(db);
  refuseCycles(edges.keys(), edges);
  const ledger = new Ledger(db, now);
  await ledger.tickets(guarded.map(({ row }) => row.id));
  for (const before of guarded) {
    const objection = await gateObjection(db, before, await ledger.ticket(before.row.id));
    if (objection)
      throw new WorkloreError("needs_person", objection, "Nothing was imported. Ask a person to import it.");
  }
  for (const ticket of await unfinishedTickets(ledger)) ledger.reconsider(ticket);
  await ledger.settle();
}

export async function dependencyEdges(db: Db): Promise<Map<string, string[]>> {
  const links = groupBy(await db.selectFrom("dependencies").selectAll().execute(), (link) => link.ticket_id);
  return new Map([...links].map(([id, own]) => [id, own.map((link) => link.depends_on)]));
}
