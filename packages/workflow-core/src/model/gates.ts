import { WorkloreError } from "@worklore/kernel";
import type { GateRow, PhaseRow, Ticket } from "../store/tables.js";
import { randomToken } from "./ids.js";
import type { Journal } from "./journal.js";
import type { GateStatus } from "./statuses.js";

export function pendingGate(ticket: Ticket, phase: PhaseRow): GateRow | undefined {
  return ticket.gates.find((gate) => gate.phase_id === phase.id && gate.status === "pending");
}

/** Whether going past the phase takes a person's approval that has not been given. */
export function awaitsPerson(ticket: Ticket, phase: PhaseRow): boolean {
  if (phase.status === "completed" || phase.status === "skipped") return false;
  const lastGate = ticket.gates.findLast((gate) => gate.phase_id === phase.id);
  const isRejected = phase.status === "failed" && lastGate?.status === "rejected";
  return phase.agent_type === null || pendingGate(ticket, phase) !== undefined || isRejected;
}

/** Refuses a change that does away with a person's decision, such as closing the ticket that waits for it. */
export function refuseLostGate(before: Ticket, after: Ticket): void {
  const awaited = before.phases.filter((phase) => awaitsPerson(before, phase)).map(({ id }) => id);
  const remaining = after.phases.filter(
    (phase) =>
      awaitsPerson(after, phase) ||
      (awaited.includes(phase.id) && phase.status !== "completed" && phase.status !== "skipped"),
  );
  if (remaining.length >= awaited.length) return;
  const cause = `That would take ${after.row.id} past a gate, which needs a reviewer's token.`;
  throw new WorkloreError("needs_person", cause, "Leave this decision to a person. Nothing was changed.");
}

export function openGate(
  journal: Journal,
  ticket: Ticket,
  phase: PhaseRow,
  question: string,
  resumes = false,
): GateRow {
  const gate: GateRow = {
    id: `gate-${randomToken(9)}`,
    ticket_id: ticket.row.id,
    phase_id: phase.id,
    status: "pending",
    question,
    resumes: Number(resumes),
    requested_by: journal.actor,
    requested_at: journal.now,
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
