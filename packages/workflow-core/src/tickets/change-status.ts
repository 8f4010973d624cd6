import { markLost } from "../agents/leases.js";
import { closeGate } from "../model/gates.js";
import { setStatus } from "../model/schedule.js";
import { FINISHED, type TicketStatus } from "../model/statuses.js";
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
    for (const phase of ticket.phases.filter((each) => each.status !== "completed" && each.status !== "skipped")) {
      await markLost(ledger, phase);
      closeGate(ledger, ticket, phase, "rejected", `The ticket was ${status}.`);
      skip(ledger, ticket, phase, "closing", `the ticket was ${status}`);
    }
  } else if (FINISHED.includes(from)) {
    // A ticket that was cut short resumes; one that ran its course runs again.
    const cutShort = ticket.phases.filter((phase) => phase.skipped_by === "closing");
    for (const phase of cutShort.length > 0
      ? cutShort
      : ticket.phases.filter((each) => each.skipped_by !== "condition")) {
      move(ledger, ticket, phase, "pending", { reason: "the ticket was reopened" });
      phase.feedback = reason ?? phase.feedback;
    }
    if (!ticket.phases.some((phase) => phase.status === "completed")) ticket.row.started_at = null;
  }
  setStatus(ledger, ticket, status, reason);
}
