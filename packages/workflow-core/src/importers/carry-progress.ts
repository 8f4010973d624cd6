import { gatesOf } from "../model/gates.js";
import type { Journal } from "../model/journal.js";
import { ancestors } from "../model/phase-order.js";
import { planPhases } from "../model/plan-phases.js";
import { OVER, WAITING } from "../model/statuses.js";
import type { PhaseRow, Ticket } from "../store/tables.js";
import type { SourceTicket } from "./source-ticket.js";
import { plainWords, stateOfLabel } from "./status-labels.js";

const SIGN_OFF = "Sign-off";

/**
 * Completes the waiting phases that the source says are behind it, and returns their names. If that leaves none, though
 * the source does not call the ticket finished, a person gets the last word.
 */
export function carryProgress({ now }: Journal, ticket: Ticket, { state, milestones }: SourceTicket): string[] {
  const shown = milestones.map((label) => ({ label, phases: phasesBehind(ticket, label) }));
  const placesImplementation = shown.some(
    ({ label, phases }) => stateOfLabel(label) === "implemented" && phases.length > 0,
  );
  const isAllBehind = state === "closed" || state === "in_review" || (state === "implemented" && !placesImplementation);
  const behind = new Set(isAllBehind ? ticket.phases : shown.flatMap(({ phases }) => phases));
  // A file does not answer a question that was put to a person here.
  const passed = [...behind].filter((phase) => WAITING.includes(phase.status) && gatesOf(ticket, phase).length === 0);
  for (const phase of passed) Object.assign(phase, { status: "completed", finished_at: now });
  if (passed.length > 0 || state === "in_progress") ticket.row.started_at ??= now;

  const isOver = ticket.phases.every(({ status }) => OVER.includes(status));
  if (isOver && state !== "closed" && state !== "cancelled") {
    const instructions = `Imported as "${milestones.at(-1)}". Is it finished?`;
    const gate = { name: SIGN_OFF, agent_type: null, needs: ticket.phases.map(({ name }) => name), instructions };
    const position = Math.max(...ticket.phases.map((phase) => phase.position)) + 1;
    const [row] = planPhases(ticket.row, { phases: [gate], fields: [] }) as [PhaseRow];
    const name = gate.needs.includes(SIGN_OFF) ? `${SIGN_OFF} ${position}` : SIGN_OFF;
    ticket.phases.push({ ...row, name, position, id: `${ticket.row.id}/${position}` });
  }
  return passed.map(({ name }) => name);
}

/** Reads labels such as "Design complete", "Design approved" and "Ready for implementation" against the phases' names. */
function phasesBehind(ticket: Ticket, label: string): PhaseRow[] {
  const words = `${plainWords(label)} `;
  const [, over, verdict] = /^(.+?) (completed?|done|passed|approved) /.exec(words) ?? [];
  // Which review a bare "ready for review" means is not said.
  const next = /\bready for (?!review $)(.+) $/.exec(words)?.[1];
  const finished = [over, verdict === "approved" ? `${over} review` : undefined].flatMap((name) => named(ticket, name));
  const upcoming = named(ticket, next);
  const earlier = [...finished, ...upcoming].flatMap((phase) => ancestors(ticket, phase));
  return [...finished, ...earlier.filter((phase) => !upcoming.includes(phase))];
}

/** The phase of this name and, if it does not apply, the narrower ones that take its place. */
function named({ phases }: Ticket, name: string | undefined): PhaseRow[] {
  const exact = name === undefined ? undefined : phases.find((phase) => plainWords(phase.name) === name);
  if (exact?.skipped_by !== "condition") return exact ? [exact] : [];
  return [exact, ...phases.filter((phase) => phase.name.endsWith(` ${exact.name}`))];
}
