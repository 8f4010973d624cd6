import { type Context, gitAnswer, WorkloreError } from "@worklore/kernel";
import { findPhase, type TicketPhase } from "../agents/callers-claim.js";
import { isPerson } from "../agents/identify.js";
import { closeGate } from "../model/gates.js";
import { ancestors, isAgentWork, reviewedPhases } from "../model/phase-order.js";
import type { Verdict } from "../model/statuses.js";
import { move, redo } from "../model/transitions.js";
import type { Ledger } from "../store/ledger.js";
import type { GateRow, PhaseRow, Ticket } from "../store/tables.js";
import { changePhase, type PhaseOutcome } from "../work/phase-operations.js";
import { type GateContent, readContent, revisionOf } from "./gate-content.js";
import { findGate, keepContent, readGate, type StoredGate } from "./kept-content.js";

export interface GateDecision {
  gate_id: string;
  notes?: string;
  by?: string;
  revision?: string;
}

export function approveGate(input: GateDecision, context: Context): Promise<PhaseOutcome> {
  return decide("approved", input, context, (ledger, { ticket, phase }, gate) => {
    if (!gate.resumes) return move(ledger, ticket, phase, "completed");
    phase.feedback = `Approved: ${gate.question}${input.notes ? ` Answer: ${input.notes}` : ""}`;
  });
}

export function rejectGate(input: GateDecision, context: Context): Promise<PhaseOutcome> {
  return decide("rejected", input, context, (ledger, { ticket, phase }) => {
    move(ledger, ticket, phase, "failed");
    phase.feedback = `Rejected${input.notes ? `: ${input.notes}` : ""}`;
  });
}

export function requestGateRevisions(
  input: GateDecision & { notes: string; phase?: string },
  context: Context,
): Promise<PhaseOutcome> {
  return decide("changes_requested", input, context, (ledger, { ticket, phase }) => {
    phase.feedback = `Changes requested: ${input.notes}`;
    const usual = phase.agent_type === null ? reviewedPhases(ticket, phase) : [];
    for (const work of input.phase === undefined ? usual : [namedWork(ticket, phase, input.phase)]) {
      if (work !== phase) redo(ledger, ticket, work, phase.feedback);
    }
  });
}

function namedWork(ticket: Ticket, gate: PhaseRow, wanted: string): PhaseRow {
  const choices = [gate, ...ancestors(ticket, gate)].filter(isAgentWork);
  const named = choices.find(({ id, name }) => [id, name].some((each) => each.toLowerCase() === wanted.toLowerCase()));
  if (named) return named;
  const names = choices.map(({ name }) => name).join(", ");
  const nextStep = names ? `Name one of: ${names}.` : "Leave out `phase`: no agent's phase comes before this gate.";
  throw new WorkloreError("phase_not_found", `${gate.id} cannot be sent back to "${wanted}".`, nextStep);
}

async function decide(
  verdict: Verdict,
  input: GateDecision,
  context: Context,
  follow: (ledger: Ledger, target: TicketPhase, gate: GateRow) => void,
): Promise<PhaseOutcome> {
  if (!isPerson({}, context)) {
    const cause = "A gate is for a person to decide, and this call is an agent's.";
    throw new WorkloreError(
      "needs_person",
      cause,
      "Ask a person to decide it in `worklore ui` or by command, in a terminal of their own.",
    );
  }
  const stored = await readGate(input.gate_id, context);
  refuseDecided(stored.gate);
  const seen = await contentSeen(verdict, input.revision, stored, context);
  const person = input.by ?? (await gitAnswer(["config", "user.name"], { cwd: context.project.root })) ?? "a person";
  return changePhase(context, async (ledger) => {
    const gate = await findGate(ledger.db, input.gate_id);
    refuseDecided(gate);
    const target = await findPhase(ledger, gate.phase_id);
    ledger.actor = person;
    ledger.byPerson = true;
    if (seen.revision !== stored.kept?.revision || seen.ranges.length > 0) await keepContent(ledger, gate, seen);
    closeGate(ledger, target.ticket, target.phase, verdict, input.notes ?? null);
    follow(ledger, target, gate);
    return target;
  });
}

/** What the verdict is about: the named revision, else the work as it was when the gate opened. */
async function contentSeen(
  verdict: Verdict,
  revision: string | undefined,
  stored: StoredGate,
  context: Context,
): Promise<GateContent> {
  const { gate, kept } = stored;
  const isRefusal = verdict !== "approved";
  if (isRefusal && kept && (revision ?? kept.revision) === kept.revision) return kept;
  const current = await readContent(stored, context);
  const unnamed = isRefusal ? current.revision : (kept?.revision ?? revisionOf([]));
  if (current.revision === (revision ?? unnamed)) return current;

  const since = revision === undefined ? "the gate opened" : `revision ${revision}`;
  const state = kept || revision ? `has changed since ${since}` : "was not kept when the gate opened";
  const nextStep = `Read it with \`worklore get-gate-diff --gate-id ${gate.id}\`, and pass the revision that it shows.`;
  throw new WorkloreError("work_moved", `The work behind ${gate.id} ${state}. Nothing was recorded.`, nextStep);
}

function refuseDecided({ id, status }: GateRow): void {
  if (status === "pending") return;
  const nextStep =
    status === "rejected"
      ? "To give the work back to an agent, call retry_phase with the ticket's id."
      : "See those that wait with list_gates.";
  throw new WorkloreError("gate_decided", `${id} is already ${status}.`, nextStep);
}
