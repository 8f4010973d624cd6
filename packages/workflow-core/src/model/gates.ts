import type { GateRow, PhaseRow, Ticket } from "../store/tables.js";
import { randomToken } from "./ids.js";
import type { Journal } from "./journal.js";
import { FINISHED, type GateStatus, OVER } from "./statuses.js";

/** The phase's gates, oldest first. */
export function gatesOf(ticket: Ticket, phase: PhaseRow): GateRow[] {
  return ticket.gates.filter((gate) => gate.phase_id === phase.id);
}

/** Whether only an approval completes the phase: it is a gate, or its work has ever been put to a person. */
export function needsApproval(ticket: Ticket, phase: PhaseRow): boolean {
  const isAnsweredQuestion = (gate: GateRow): boolean => gate.resumes === 1 && gate.status === "approved";
  return phase.agent_type === null || !gatesOf(ticket, phase).every(isAnsweredQuestion);
}

/** The phases that need an approval and lack it. Closing or cancelling the ticket approves none of them. */
export function unapprovedPhases(ticket: Ticket): PhaseRow[] {
  return reviewPhases(ticket).filter((phase) => {
    const last = gatesOf(ticket, phase).at(-1);
    // A ticket may have passed a gate before it was imported.
    const isApproved = last === undefined || (last.status === "approved" && last.resumes === 0);
    return phase.status !== "completed" || !isApproved;
  });
}

/** Whether the change finishes the ticket, or turns one way of being finished into the other. */
export function finishes(before: Ticket, after: Ticket): boolean {
  if (FINISHED.includes(after.row.status)) return after.row.status !== before.row.status;
  return after.phases.every(({ status }) => OVER.includes(status));
}

/** The phase whose approval the change does away with, if there is one. */
export function evadedPhase(before: Ticket, after: Ticket): PhaseRow | undefined {
  const awaited = unapprovedPhases(before);
  if (awaited.length > 0 && finishes(before, after)) return awaited[0];
  const stillAwaited = unapprovedPhases(after).map(({ name }) => name);
  // An approved gate must go on applying too, for the case that its work is done again.
  const stillApplying = reviewPhases(after).map(({ name }) => name);
  return reviewPhases(before).find(
    (phase) => !(awaited.includes(phase) ? stillAwaited : stillApplying).includes(phase.name),
  );
}

function reviewPhases(ticket: Ticket): PhaseRow[] {
  return ticket.phases.filter((phase) => phase.skipped_by !== "condition" && needsApproval(ticket, phase));
}

export function pendingGate(ticket: Ticket, phase: PhaseRow): GateRow | undefined {
  return gatesOf(ticket, phase).find((gate) => gate.status === "pending");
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
