import { findCycle } from "../model/cycles.js";
import { Ledger } from "../store/ledger.js";
import type { Db } from "../store/ticket-rows.js";
import { cycleError } from "../tickets/dependencies.js";
import { unfinishedTickets } from "../work/run-scheduler.js";

/** Tickets of two clones, each sound alone, may together form a cycle, or free and block one another. */
export async function reconcile(db: Db, now: string): Promise<void> {
  const edges = await dependencyEdges(db);
  const cycle = findCycle(edges.keys(), (id) => edges.get(id) ?? []);
  if (cycle) throw cycleError(cycle);
  const ledger = new Ledger(db, now);
  for (const ticket of await unfinishedTickets(ledger)) ledger.reconsider(ticket);
  await ledger.settle();
}

export async function dependencyEdges(db: Db): Promise<Map<string, string[]>> {
  const edges = new Map<string, string[]>();
  for (const { ticket_id, depends_on } of await db.selectFrom("dependencies").selectAll().execute()) {
    edges.get(ticket_id)?.push(depends_on) ?? edges.set(ticket_id, [depends_on]);
  }
  return edges;
}
