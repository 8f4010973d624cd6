import type { GateRow, PhaseRow, Ticket } from "../store/tables.js";
import { randomToken } from "./ids.js";
import type { Journal } from "./journal.js";
import type { GateStatus } from "./statuses.js";

export function pendingGate(ticket: Ticket, phase: PhaseRow): GateRow | undefined {
  return ticket.gates.find((gate) => gate.phase_id === phase.id && gate.status === "pending");
}

export function openGate(
  journal: Journal,
  ticket: Ticket,
  phase: PhaseRow,
  question: string,
  resumes = false,
): GateRow {
  // A ticket's gates are ordered by this time, so it never repeats or runs backwards.
  const earliest = Date.parse(ticket.gates.at(-1)?.requested_at ?? "") + 1 || 0;
  const gate: GateRow = {
    id: `gate-${randomToken(9)}`,
    ticket_id: ticket.row.id,
    phase_id: phase.id,
    status: "pending",
    question,
    resumes: Number(resumes),
    requested_by: journal.actor,
    requested_at: new Date(Math.max(earliest, Date.parse(journal.now))).toISOString(),
    decided_by: null,
    decided_at: null,
    notes: null,
  };
  ticket.gates.push(gate);
  journal.record("gate_opened", { ticket, phase, details: { gate_id: gate.id, question } });
  return gate;
}

/** Ends the phase's pending gate, if it has one. */
export function closeGate(
  journal: Journal,
  ticket: Ticket,
  phase: PhaseRow,
  status: Exclude<GateStatus, "pending">,
  notes: string | null,
): void {
  const gate = pendingGate(ticket, phase);
  if (!gate) return;
  Object.assign(gate, { status, notes, decided_by: journal.actor, decided_at: journal.now });
  journal.record(`gate_${status}`, { ticket, phase, details: { gate_id: gate.id, notes } });
}
