import type { Ticket } from "../store/tables.js";
import { closeGate, openGate, pendingGate, unapprovedPhases } from "./gates.js";
import type { Journal } from "./journal.js";
import { FINISHED, OVER, type PhaseStatus, type TicketStatus, WAITING } from "./statuses.js";
import { move } from "./transitions.js";

/** Brings a ticket's derived state in line with the rest: which phases are offered, which gates open, whether it is done. */
export function schedule(journal: Journal, ticket: Ticket, waitsForTickets: boolean): void {
  const { row, phases } = ticket;
  if (!FINISHED.includes(row.status)) {
    askAgain(journal, ticket);
    offerPhases(journal, ticket, waitsForTickets || row.status === "deferred");
    if (phases.every(({ status }) => OVER.includes(status))) {
      setStatus(journal, ticket, "closed", "every phase is over");
    } else if (row.status === "open" && row.started_at !== null) {
      setStatus(journal, ticket, "in_progress");
    }
  }
  row.rank = `${Number(FINISHED.includes(row.status))}${digits(row.urgency, 2)}${digits(row.sequence, 10)}`;
  for (const phase of phases) {
    phase.rank = `${row.rank.slice(1)}${digits(phase.position, 3)}`;
    if (phase.agent_type === null) phase.queue = null;
    else phase.queue = row.reserved_for ? `@${row.reserved_for}` : phase.agent_type.toLowerCase();
  }
}

export function setStatus(journal: Journal, ticket: Ticket, status: TicketStatus, reason?: string): void {
  const from = ticket.row.status;
  ticket.row.status = status;
  ticket.row.finished_at = FINISHED.includes(status) ? journal.now : null;
  journal.record(`ticket_${status}`, { ticket, details: { from, reason } });
}

/** Data from an older release may hold a phase that went past a refused review. */
function askAgain(journal: Journal, ticket: Ticket): void {
  for (const phase of unapprovedPhases(ticket).filter(({ status }) => OVER.includes(status))) {
    move(journal, ticket, phase, "pending", { reason: "it was never approved" });
    openGate(journal, ticket, phase, phase.summary ?? phase.name);
  }
}

function offerPhases(journal: Journal, ticket: Ticket, onHold: boolean): void {
  const over = new Set<string>();
  for (const phase of ticket.phases) {
    const isDue = (JSON.parse(phase.needs) as string[]).every((name) => over.has(name));
    // A skipped phase still passes on the wait for those before it.
    if (isDue && OVER.includes(phase.status)) over.add(phase.name);
    if (!WAITING.includes(phase.status)) continue;

    if (!isDue) closeGate(journal, ticket, phase, "withdrawn", "An earlier phase is being done again.");
    const isGate = phase.agent_type === null;
    const isAsked = pendingGate(ticket, phase) !== undefined;
    let status: PhaseStatus = "pending";
    if (isDue) status = onHold || isGate || isAsked ? "blocked" : "available";
    if (status !== phase.status) move(journal, ticket, phase, status);
    if (isDue && isGate && !isAsked && !onHold) openGate(journal, ticket, phase, phase.instructions ?? phase.name);
  }
}

function digits(value: number, width: number): string {
  return String(value).padStart(width, "0");
}
