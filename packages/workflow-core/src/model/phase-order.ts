import type { PhaseRow, Ticket } from "../store/tables.js";

/** The phases that come directly before one. They always have a lower position. */
function predecessors(ticket: Ticket, phase: PhaseRow): PhaseRow[] {
  const needs = JSON.parse(phase.needs) as string[];
  return ticket.phases.filter((other) => needs.includes(other.name));
}

/** Every phase that must be over before one can start. */
export function ancestors(ticket: Ticket, phase: PhaseRow): PhaseRow[] {
  const found = new Set(predecessors(ticket, phase));
  for (const each of found) for (const earlier of predecessors(ticket, each)) found.add(earlier);
  return [...found];
}

export function descendants(ticket: Ticket, phase: PhaseRow): PhaseRow[] {
  const found = new Set([phase]);
  for (const other of ticket.phases) if (predecessors(ticket, other).some((each) => found.has(each))) found.add(other);
  return [...found].slice(1);
}

/** Whether an agent works on the phase in this ticket. */
export function isAgentWork({ agent_type, skipped_by }: PhaseRow): boolean {
  return agent_type !== null && skipped_by !== "condition";
}

/** The nearest earlier phases that agents work on: what a gate judges. */
export function reviewedPhases(ticket: Ticket, gate: PhaseRow): PhaseRow[] {
  const worked = ancestors(ticket, gate).filter(isAgentWork);
  return worked.filter((phase) => !worked.some((other) => ancestors(ticket, other).includes(phase)));
}
