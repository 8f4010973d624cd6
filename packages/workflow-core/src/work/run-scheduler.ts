import type { Context } from "@worklore/kernel";
import { readLifecycle } from "../config/lifecycle.js";
import { readPriorities } from "../config/settings.js";
import { replan } from "../model/replan.js";
import { FINISHED } from "../model/statuses.js";
import type { Ledger } from "../store/ledger.js";
import type { Ticket } from "../store/tables.js";
import { withLedger } from "../store/transactions.js";
import { queueLengths } from "./queues.js";

export interface SchedulerRun {
  tickets: number;
  changed: number;
  /** How many phases wait for each type of agent. */
  available: Record<string, number>;
}

export async function unfinishedTickets(ledger: Ledger): Promise<Ticket[]> {
  const rows = await ledger.db.selectFrom("tickets").select("id").where("status", "not in", FINISHED).execute();
  return ledger.tickets(rows.map((row) => row.id));
}

/** Every change applies its own consequences, so what is left for this is to follow edits of the project's config. */
export async function runScheduler(_input: object, context: Context): Promise<SchedulerRun> {
  const [lifecycle, priorities] = [await readLifecycle(context), await readPriorities(context)];
  return withLedger(context, async (ledger) => {
    const tickets = await unfinishedTickets(ledger);
    const lineages = tickets.map(({ row }) => row.lineage);
    for (const ticket of tickets) {
      const urgency = priorities.indexOf(ticket.row.priority);
      if (urgency !== -1 && urgency !== ticket.row.urgency) {
        ticket.row.urgency = urgency;
        ledger.record("ticket_updated", { ticket, details: { urgency } });
      }
      replan(ledger, ticket, lifecycle);
      ledger.reconsider(ticket);
    }
    await ledger.settle();
    const changed = tickets.filter(({ row }, index) => row.lineage !== lineages[index]).length;
    return { tickets: tickets.length, changed, available: await queueLengths(ledger.db) };
  });
}
