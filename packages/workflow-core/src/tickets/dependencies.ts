import { type Context, WorkloreError } from "@worklore/kernel";
import { identify } from "../agents/identify.js";
import { describeCycle, findCycle } from "../model/cycles.js";
import type { Ledger } from "../store/ledger.js";
import { selectByIds } from "../store/queries.js";
import type { Ticket } from "../store/tables.js";
import { dependencyIds, storedTicketId } from "../store/ticket-rows.js";
import { withLedger } from "../store/transactions.js";
import { describeTicket, type TicketDetail } from "./get-ticket-status.js";

export interface DependencyInput {
  ticket_id: string;
  depends_on: string;
  agent_id?: string;
}

export function addDependency(input: DependencyInput, context: Context): Promise<TicketDetail> {
  return changeDependency(input, context, link);
}

export function removeDependency(input: DependencyInput, context: Context): Promise<TicketDetail> {
  return changeDependency(input, context, (ledger, ticket, id) => {
    if (dependencyIds(ticket).includes(id)) return unlink(ledger, ticket, id);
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
  await checkNewLink(ledger, ticket_id, depends_on);
  const others = ticket.dependencies.filter((each) => each.depends_on !== depends_on);
  ticket.dependencies = [...others, { ticket_id, depends_on, implied: 0 }];
  ledger.record("dependency_added", { ticket, details: { depends_on } });
}

export function unlink(ledger: Ledger, ticket: Ticket, depends_on: string): void {
  ticket.dependencies = ticket.dependencies.filter((each) => each.depends_on !== depends_on);
  ledger.record("dependency_removed", { ticket, details: { depends_on } });
}

async function checkNewLink({ db }: Ledger, from: string, to: string): Promise<void> {
  const edges = new Map([[from, [to]]]);
  for (let frontier = from === to ? [] : [to]; frontier.length > 0; ) {
    const links = await selectByIds(frontier, (batch) =>
      db.selectFrom("dependencies").selectAll().where("ticket_id", "in", batch),
    );
    for (const id of frontier) edges.set(id, []);
    for (const link of links) edges.get(link.ticket_id)?.push(link.depends_on);
    frontier = [...new Set(links.map((link) => link.depends_on))].filter((id) => !edges.has(id));
  }
  refuseCycles([from], edges);
}

export function refuseCycles(starts: Iterable<string>, edges: Map<string, string[]>): void {
  const cycle = findCycle(starts, (id) => edges.get(id) ?? []);
  if (!cycle) return;
  const cause = `These tickets would wait for each other: ${describeCycle(cycle)}.`;
  throw new WorkloreError("dependency_cycle", cause, "Remove one of these dependencies first.");
}
