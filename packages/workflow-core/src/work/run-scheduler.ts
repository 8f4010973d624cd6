import type { Context } from "@worklore/kernel";
import { isPerson } from "../agents/identify.js";
import { readLifecycle, readPriorities } from "../config/settings.js";
import { replan } from "../model/replan.js";
import { FINISHED } from "../model/statuses.js";
import type { Ledger } from "../store/ledger.js";
import type { Ticket } from "../store/tables.js";
import { withLedger } from "../store/transactions.js";
import { queueLengths } from "./queues.js";

export interface SchedulerRun {
  tickets: number;
  changed: number;
  /** The tickets that keep their phases until a person runs this, because they have a gate. */
  needs_person?: string[];
  /** How many phases wait for each type of agent. */
  available: Record<string, number>;
}

export async function unfinishedTickets(ledger: Ledger): Promise<Ticket[]> {
  const rows = await ledger.db.selectFrom("tickets").select("id").where("status", "not in", FINISHED).execute();
  return ledger.tickets(rows.map((row) => row.id));
}

/** Every change applies its own consequences, so what is left for this is to follow edits of the project's config. */
export async function runScheduler(_input: object, context: Context): Promise<SchedulerRun> {
  const lifecycle = await readLifecycle(context);
  const priorities = await readPriorities(context);
  return withLedger(context, async (ledger) => {
    ledger.byPerson = isPerson({}, context);
    const tickets = await unfinishedTickets(ledger);
    const needs_person: string[] = [];
    const lineages = tickets.map(({ row }) => row.lineage);
    for (const ticket of tickets) {
      const urgency = priorities.indexOf(ticket.row.priority);
      if (urgency !== -1 && urgency !== ticket.row.urgency) {
        ticket.row.urgency = urgency;
        ledger.record("ticket_updated", { ticket, details: { urgency } });
      }
      let isPlanned = true;
      const objection = await ledger.attempt(ticket, () => {
        isPlanned = replan(ledger, ticket, lifecycle);
      });
      if (objection || !isPlanned) needs_person.push(ticket.row.id);
      ledger.reconsider(ticket);
    }
    await ledger.settle();
    const changed = tickets.filter(({ row }, index) => row.lineage !== lineages[index]).length;
    return {
      tickets: tickets.length,
      changed,
      ...(needs_person.length > 0 && { needs_person }),
      available: await queueLengths(ledger.db),
    };
  });
}
