import { WorkloreError } from "@worklore/kernel";
import type { PhaseRow, Ticket } from "../store/tables.js";
import type { Journal } from "./journal.js";
import { descendants } from "./phase-order.js";
import { HELD } from "./statuses.js";
import { move } from "./transitions.js";
import { gatesOf } from "./verdicts.js";

/** Has a phase done again, and with it those that were built on it and are completed or rejected. */
export function redo(journal: Journal, ticket: Ticket, phase: PhaseRow, feedback: string | undefined): void {
  const held = descendants(ticket, phase).find(({ status }) => HELD.includes(status));
  if (held) {
    const cause = `${held.agent_id} is working on ${held.id}, which builds on ${phase.id}.`;
    throw new WorkloreError("already_claimed", cause, "Have that claim released or completed first.");
  }
  move(journal, ticket, phase, "pending", { reason: feedback });
  phase.feedback = feedback || phase.feedback;
  const isRejected = (later: PhaseRow): boolean =>
    later.status === "failed" && gatesOf(ticket, later).at(-1)?.status === "rejected";
  for (const later of descendants(ticket, phase).filter((each) => each.status === "completed" || isRejected(each))) {
    move(journal, ticket, later, "pending", { reason: `${phase.name} is being done again` });
  }
}
