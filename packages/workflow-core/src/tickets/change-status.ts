import { markLost } from "../agents/leases.js";
import { closeGate } from "../model/gates.js";
import { setStatus } from "../model/schedule.js";
import { FINISHED, OVER, type TicketStatus } from "../model/statuses.js";
import { move, skip } from "../model/transitions.js";
import type { Ledger } from "../store/ledger.js";
import type { Ticket } from "../store/tables.js";

/** Closes, cancels, defers or reopens a ticket, with what follows for its phases, claims and gates. */
export async function changeStatus(
  ledger: Ledger,
  ticket: Ticket,
  status: TicketStatus,
  reason?: string,
): Promise<void> {
  const from = ticket.row.status;
  if (from === status || (from === "in_progress" && status === "open")) return;
  if (FINISHED.includes(status)) {
    for (const phase of ticket.phases.filter((each) => !OVER.includes(each.status))) {
      await markLost(ledger, phase);
      closeGate(ledger, ticket, phase, "withdrawn", `The ticket was ${status}.`);
      skip(ledger, ticket, phase, "closing", `the ticket was ${status}`);
    }
  } else if (FINISHED.includes(from)) {
    // A ticket that was cut short resumes; one that ran its course runs again.
    const cutShort = ticket.phases.filter((phase) => phase.skipped_by === "closing");
    const applying = ticket.phases.filter((phase) => phase.skipped_by !== "condition");
    for (const phase of cutShort.length > 0 ? cutShort : applying) {
      move(ledger, ticket, phase, "pending", { reason: "the ticket was reopened" });
      phase.feedback = reason ?? phase.feedback;
    }
    if (!ticket.phases.some((phase) => phase.status === "completed")) ticket.row.started_at = null;
  }
  ticket.row.defer_until = null;
  setStatus(ledger, ticket, status, reason);
}

/**
 * For a ticket that a package has made for itself. The package may withdraw its own question to a person, whoever
 * calls it, since it checks the answer itself. That no longer holds once another ticket waits for the answer.
 */
export async function changeOwnStatus(
  ledger: Ledger,
  ticket: Ticket,
  status: TicketStatus,
  reason?: string,
): Promise<void> {
  const waiting = ledger.db.selectFrom("dependencies").select("ticket_id").where("depends_on", "=", ticket.row.id);
  if (!(await waiting.limit(1).executeTakeFirst())) ledger.unguarded.add(ticket);
  await changeStatus(ledger, ticket, status, reason);
}
