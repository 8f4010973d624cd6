import type { GateRow, PhaseRow, Ticket } from "../store/tables.js";
import { FINISHED, OVER } from "./statuses.js";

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
