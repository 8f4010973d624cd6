import type { PhaseView, TicketDetail } from "@worklore/workflow-core";

/** The agents' phases to which a gate's work can go back, the nearest first. */
export function workPhases({ phases }: TicketDetail, phase_id: string): PhaseView[] {
  const behind = new Set(phases.filter((phase) => phase.phase_id === phase_id));
  for (const { needs } of behind) {
    for (const earlier of phases.filter(({ name }) => needs.includes(name))) behind.add(earlier);
  }
  return [...behind].filter(({ agent_type, applies }) => agent_type !== null && applies);
}
