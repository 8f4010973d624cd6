import { batches, type Context, WorkloreError } from "@worklore/kernel";
import { identify } from "../gates/person.js";
import { describeCycle, findCycle } from "../model/cycles.js";
import type { Ledger } from "../store/ledger.js";
import type { Ticket } from "../store/tables.js";
import { storedTicketId } from "../store/ticket-rows.js";
import { withLedger } from "../store/transactions.js";
import { describeTicket, type TicketDetail } from "./get-ticket-status.js";

export interface DependencyInput {
  ticket_id: string;
  depends_on: string;
  agent_id?: string | undefined;
}

export function addDependency(input: DependencyInput, context: Context): Promise<TicketDetail> {
  return changeDependency(input, context, link);
}

export function removeDependency(input: DependencyInput, context: Context): Promise<TicketDetail> {
  return changeDependency(input, context, (ledger, ticket, id) => {
    if (ticket.dependencies.some((each) => each.depends_on === id)) return unlink(ledger, ticket, id);
    const cause = `${ticket.row.id} does not depend on ${id}.`;
    throw new WorkloreError("dependency_not_found", cause, "See its dependencies with get_ticket_status.");
  });
}

function changeDependency(
  input: DependencyInput,
  context: Context,
  change: (ledger: Ledger, ticket: Ticket, id: string) => Promise<void> | void,
): Promise<TicketDetail> {
  return withLedger(context, async (ledger) => {
    await identify(ledger, input, context);
    const ticket = await ledger.ticket(input.ticket_id);
    await change(ledger, ticket, await storedTicketId(ledger.db, input.depends_on));
    await ledger.settle();
    return describeTicket(ledger.db, ticket);
  });
}

export async function link(ledger: Ledger, ticket: Ticket, depends_on: string): Promise<void> {
  const ticket_id = ticket.row.id;
  if (ticket.dependencies.some((each) => each.depends_on === depends_on && !each.implied)) return;
  await refuseCycle(ledger, ticket_id, depends_on);
  ticket.dependencies = [
    ...ticket.dependencies.filter((each) => each.depends_on !== depends_on),
    { ticket_id, depends_on, implied: 0 },
  ];
  ledger.record("dependency_added", { ticket, details: { depends_on } });
}

export function unlink(ledger: Ledger, ticket: Ticket, depends_on: string): void {
  ticket.dependencies = ticket.dependencies.filter((each) => each.depends_on !== depends_on);
  ledger.record("dependency_removed", { ticket, details: { depends_on } });
}

async function refuseCycle({ db }: Ledger, from: string, to: string): Promise<void> {
  const edges = new Map([[from, [to]]]);
  for (let frontier = from === to ? [] : [to]; frontier.length > 0; ) {
    const reached = new Set<string>();
    for (const id of frontier) edges.set(id, []);
    for (const batch of batches(frontier)) {
      for (const each of await db.selectFrom("dependencies").selectAll().where("ticket_id", "in", batch).execute()) {
        edges.get(each.ticket_id)?.push(each.depends_on);
        if (!edges.has(each.depends_on)) reached.add(each.depends_on);
      }
    }
    frontier = [...reached];
  }
  const cycle = findCycle([from], (id) => edges.get(id) ?? []);
  if (cycle) throw cycleError(cycle);
}

export function cycleError(cycle: string[]): WorkloreError {
  const cause = `These tickets would wait for each other: ${describeCycle(cycle)}.`;
  return new WorkloreError("dependency_cycle", cause, "Remove one of these dependencies first.");
}
