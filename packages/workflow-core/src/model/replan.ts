import type { PhaseRow, Ticket } from "../store/tables.js";
import { gatesOf, pendingGate, unapprovedPhases } from "./gates.js";
import type { Journal } from "./journal.js";
import { descendants } from "./phase-order.js";
import { inSequence, type Lifecycle, type OwnPhase, planPhases } from "./plan-phases.js";
import { FINISHED, WAITING } from "./statuses.js";
import { move, skip } from "./transitions.js";

/**
 * Follows a change of the ticket's metadata or of the project's phases. An untouched ticket is planned afresh;
 * in any other, only conditions are evaluated again, and only for phases that the work has not reached.
 * It returns false where planning afresh is left to a person, since new phases could move the work past a gate.
 */
export function replan(journal: Journal, ticket: Ticket, lifecycle: Lifecycle): boolean {
  if (ticket.row.own_phases || FINISHED.includes(ticket.row.status)) return true;
  const planned = planPhases(ticket.row, lifecycle);
  const isFresh = ticket.phases.every(isUntouched) && ticket.gates.length === 0;
  if (isFresh && outline(planned) === outline(ticket.phases)) return true;
  if (isFresh && (journal.byPerson || unapprovedPhases(ticket).length === 0)) {
    ticket.phases = planned;
    journal.record("ticket_replanned", { ticket });
    return true;
  }
  for (const phase of ticket.phases) {
    const wanted = planned.find(({ name }) => name === phase.name);
    if (!wanted || wanted.skipped_by === phase.skipped_by) continue;
    if (![phase, ...descendants(ticket, phase)].every(isUntouched)) continue;
    if (wanted.skipped_by === null) move(journal, ticket, phase, "pending", { reason: "its condition is now met" });
    // A question that was put to a person is not withdrawn by an edit.
    else if (!pendingGate(ticket, phase)) skip(journal, ticket, phase, "condition", "its condition is no longer met");
  }
  return !isFresh || outline(planned) === outline(ticket.phases);
}

/** The phases that are over or under way. One that was put to a person has begun, and so have all before it. */
export function begunPhases(ticket: Ticket): PhaseRow[] {
  const lastAsked = ticket.phases.findLastIndex((phase) => gatesOf(ticket, phase).length > 0);
  return ticket.phases.filter((phase, index) => index <= lastAsked || !WAITING.includes(phase.status));
}

/** Puts other phases in the place of those that have not begun. */
export function replaceWaitingPhases(journal: Journal, ticket: Ticket, phases: readonly OwnPhase[]): void {
  const kept = begunPhases(ticket);
  const planned = planPhases(ticket.row, {
    phases: inSequence([...kept.map(({ name }) => ({ name })), ...phases]),
    fields: [],
  });
  // The audit log names phases by id, so a new one never takes the id of one that it replaces.
  const last = Math.max(...ticket.phases.map(({ position }) => position));
  ticket.phases = planned.slice(0, kept.length + phases.length).map((phase, index) => {
    const position = last + index - kept.length + 1;
    const earlier = kept[index];
    return earlier
      ? Object.assign(earlier, { needs: phase.needs })
      : { ...phase, position, id: `${ticket.row.id}/${position}` };
  });
  ticket.row.own_phases = 1;
  journal.record("ticket_replanned", { ticket, details: { phases: phases.map(({ name }) => name) } });
}

function isUntouched(phase: PhaseRow): boolean {
  return phase.attempts === 0 && (WAITING.includes(phase.status) || phase.skipped_by === "condition");
}

function outline(phases: PhaseRow[]): string {
  return JSON.stringify(
    phases.map((phase) => [phase.name, phase.agent_type, phase.needs, phase.instructions, phase.skipped_by]),
  );
}
