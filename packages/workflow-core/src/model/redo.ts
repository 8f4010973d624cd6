import type { PhaseRow, Ticket } from "../store/tables.js";
import type { Journal } from "./journal.js";
import { descendants } from "./phase-order.js";
import { move } from "./transitions.js";

/** Has a phase done again, and with it the completed ones that were built on it. */
export function redo(journal: Journal, ticket: Ticket, phase: PhaseRow, feedback: string | undefined): void {
  move(journal, ticket, phase, "pending", { reason: feedback });
  phase.feedback = feedback ?? phase.feedback;
  for (const later of descendants(ticket, phase).filter(({ status }) => status === "completed")) {
    move(journal, ticket, later, "pending", { reason: `${phase.name} is being done again` });
  }
}
