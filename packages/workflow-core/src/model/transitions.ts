import { WorkloreError } from "@worklore/kernel";
import type { PhaseRow, Ticket } from "../store/tables.js";
import { gatesOf } from "./gates.js";
import type { Journal } from "./journal.js";
import { descendants } from "./phase-order.js";
import { HELD, type PhaseStatus } from "./statuses.js";

const NEXT: Record<PhaseStatus, readonly PhaseStatus[]> = {
  pending: ["blocked", "available", "skipped"],
  blocked: ["pending", "available", "completed", "failed", "skipped"],
  available: ["pending", "blocked", "claimed", "skipped"],
  claimed: ["running", "available", "blocked", "failed", "skipped"],
  running: ["completed", "available", "blocked", "failed", "skipped"],
  completed: ["pending"],
  failed: ["pending", "skipped"],
  skipped: ["pending"],
};

/** The only way in which a phase changes status: checked, and recorded as `phase_<status>`. */
export function move(
  journal: Journal,
  ticket: Ticket,
  phase: PhaseRow,
  to: PhaseStatus,
  details: Record<string, unknown> = {},
): void {
  const from = phase.status;
  if (!NEXT[from].includes(to)) {
    const cause = `Phase ${phase.id} is ${from}, and cannot become ${to}.`;
    throw new WorkloreError("invalid_transition", cause, "See its state with get_ticket_status.");
  }
  phase.status = to;
  phase.finished_at = ["completed", "failed", "skipped"].includes(to) ? journal.now : null;
  if (!HELD.includes(to)) phase.files = null;
  if (to !== "skipped") phase.skipped_by = null;
  if (to === "pending" || to === "available") phase.agent_id = null;
  journal.record(`phase_${to}`, { ticket, phase, details: { from, ...details } });
}

export function skip(
  journal: Journal,
  ticket: Ticket,
  phase: PhaseRow,
  by: NonNullable<PhaseRow["skipped_by"]>,
  reason: string,
): void {
  move(journal, ticket, phase, "skipped", { reason });
  phase.skipped_by = by;
}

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
