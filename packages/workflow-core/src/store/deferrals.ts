import { setStatus } from "../model/schedule.js";
import type { Ledger } from "./ledger.js";
import type { WorkflowState } from "./workflow-state.js";

/** The tickets that were deferred until a time that has come. */
export async function dueTickets({ db, now }: WorkflowState): Promise<string[]> {
  const due = db.selectFrom("tickets").select("id").where("defer_until", "<=", now).where("status", "=", "deferred");
  return (await due.execute()).map(({ id }) => id);
}

/** Nothing runs at the time itself, so the first call after it that looks for work opens them. */
export async function endDeferrals(ledger: Ledger): Promise<void> {
  for (const ticket of await ledger.tickets(await dueTickets(ledger))) {
    setStatus(ledger, ticket, "open", `it was deferred until ${ticket.row.defer_until}`);
  }
  await ledger.settle();
}
