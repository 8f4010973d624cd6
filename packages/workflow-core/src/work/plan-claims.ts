import type { Caller, Context } from "@worklore/kernel";
import { callerOf } from "../agents/presence.js";
import { HELD } from "../model/statuses.js";
import { move } from "../model/transitions.js";
import type { Ledger } from "../store/ledger.js";
import type { Ticket, TicketRow } from "../store/tables.js";
import { withLedger } from "../store/transactions.js";

/** A plan outlives its session: a ticket with this label passes to whoever claims it by its id, even if reserved. */
export const PLAN_LABEL = "plan";

const followedPlans = new WeakMap<Caller, Set<string>>();

/** Whether the ticket has `PLAN_LABEL`. */
export function isPlan({ labels }: Pick<TicketRow, "labels">): boolean {
  return (JSON.parse(labels) as string[]).includes(PLAN_LABEL);
}

/** A client that leaves gives back its steps of this plan, so that the next session need not wait out the lease. */
export async function releaseOnLeaving(context: Context, ticket: Ticket): Promise<void> {
  const caller = callerOf(context);
  const followed = followedPlans.get(caller)?.add(ticket.row.id);
  // One that is not known to be there, such as a single HTTP request, does not leave either.
  if (followed || !caller.isClient || !caller.isPresent()) return;
  const plans = new Set([ticket.row.id]);
  followedPlans.set(caller, plans);
  // The session waits for these writes before it closes the database.
  const { writes } = await context.session.resource("plan releases", () => {
    const pending = new Set<Promise<unknown>>();
    return { writes: pending, close: async () => void (await Promise.all(pending)) };
  });
  caller.gone.addEventListener("abort", () => {
    const write = withLedger(context, (ledger) => releaseSteps(ledger, plans, caller))
      .catch((error: Error) => context.session.warn(`A plan's step is held until its lease ends: ${error.message}`))
      .finally(() => writes.delete(write));
    writes.add(write);
  });
}

async function releaseSteps(ledger: Ledger, plans: Set<string>, { identities }: Caller): Promise<void> {
  for (const id of plans) {
    const ticket = await ledger.ticket(id);
    for (const phase of ticket.phases) {
      if (!HELD.includes(phase.status) || !identities.has(String(phase.agent_id))) continue;
      ledger.actor = phase.agent_id;
      move(ledger, ticket, phase, "available", { reason: "the session ended" });
    }
  }
}
