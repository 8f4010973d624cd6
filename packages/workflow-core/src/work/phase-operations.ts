import { type Context, WorkloreError } from "@worklore/kernel";
import { claimedProject } from "../agents/attend.js";
import {
  type Claim,
  type ClaimInput,
  callersClaim,
  findPhase,
  type TicketPhase,
  ticketIdOf,
} from "../agents/callers-claim.js";
import { attribute, identify } from "../agents/identify.js";
import type { Criterion } from "../model/criteria.js";
import { needsApproval, openGate, unapprovedPhases } from "../model/gates.js";
import { reviewedPhases } from "../model/phase-order.js";
import { FINISHED, HELD, type PhaseStatus, type TicketStatus } from "../model/statuses.js";
import { move, redo, skip } from "../model/transitions.js";
import type { Ledger } from "../store/ledger.js";
import type { GateRow, Ticket } from "../store/tables.js";
import { withLedger } from "../store/transactions.js";
import { afterWork, type Reindexing } from "./after-work.js";

export interface PhaseOutcome extends Partial<Reindexing> {
  ticket_id: string;
  phase_id: string;
  phase: string;
  status: PhaseStatus;
  ticket_status: TicketStatus;
  /** The ticket's phases that may be claimed now. */
  available: { phase_id: string; phase: string; agent_type: string | null }[];
  pending_gates: string[];
  /** Set where the ticket has closed with criteria that nobody ticked. */
  unticked?: string[];
}

export interface PhaseResult {
  summary?: string;
  artifacts?: string[];
  commit?: string;
}

type ReasonInput = ClaimInput & { reason?: string };
type SkipInput = ClaimInput & { phase_id: string; reason: string };

/** Settles the transaction, and tells what came of it. */
async function outcomeOf(ledger: Ledger, { ticket, phase }: TicketPhase): Promise<PhaseOutcome> {
  await ledger.settle();
  const criteria: Criterion[] = ticket.row.status === "closed" ? JSON.parse(ticket.row.criteria) : [];
  const unticked = criteria.filter(({ done }) => !done).map(({ text }) => text);
  return {
    ticket_id: ticket.row.id,
    phase_id: phase.id,
    phase: phase.name,
    status: phase.status,
    ticket_status: ticket.row.status,
    available: ticket.phases
      .filter(({ status }) => status === "available")
      .map(({ id, name, agent_type }) => ({ phase_id: id, phase: name, agent_type })),
    pending_gates: ticket.gates.filter(({ status }) => status === "pending").map(({ id }) => id),
    ...(unticked.length > 0 && { unticked }),
  };
}

/** Runs a change of one phase, and reindexes if that completed the ticket. */
export async function changePhase(
  context: Context,
  change: (ledger: Ledger) => Promise<TicketPhase>,
): Promise<PhaseOutcome> {
  const { outcome, worktree } = await withLedger(context, async (ledger) => {
    const target = await change(ledger);
    return { outcome: await outcomeOf(ledger, target), worktree: target.phase.worktree };
  });
  if (outcome.ticket_status !== "closed") return outcome;
  const project = await claimedProject(context, worktree);
  return { ...outcome, ...(await afterWork("completion", { ...context, project })) };
}

function changeClaim(
  input: ClaimInput,
  context: Context,
  change: (ledger: Ledger, claim: Claim) => void,
): Promise<PhaseOutcome> {
  return changePhase(context, async (ledger) => {
    const claim = await callersClaim(ledger, input, context);
    change(ledger, claim);
    return claim;
  });
}

function start(ledger: Ledger, { ticket, phase }: TicketPhase): void {
  if (phase.status === "running") return;
  move(ledger, ticket, phase, "running");
  phase.started_at = ledger.now;
}

/** What an earlier round produced stays part of the work. */
function handIn(ledger: Ledger, { ticket, phase }: TicketPhase, { summary, artifacts, commit }: PhaseResult): void {
  phase.summary = summary ?? null;
  if (artifacts) phase.artifacts = JSON.stringify([...new Set([...JSON.parse(phase.artifacts ?? "[]"), ...artifacts])]);
  phase.commit_sha = commit ?? phase.commit_sha;
  if (unapprovedPhases(ticket).length > 0) ledger.handedIn.push(phase);
}

/** The claim ends here, since a person may take longer than any lease. */
export function askForReview(
  ledger: Ledger,
  claim: Claim,
  result: PhaseResult,
  question: string,
  resumes = false,
): GateRow {
  const { artifacts, commit } = result;
  move(ledger, claim.ticket, claim.phase, "blocked", { reason: "review requested", artifacts, commit });
  const gate = openGate(ledger, claim.ticket, claim.phase, question, resumes);
  handIn(ledger, claim, result);
  return gate;
}

/** Finishes a claim. Work that was put to a person before goes to a person again. */
export function complete(ledger: Ledger, claim: Claim, { summary, artifacts, commit }: PhaseResult): void {
  const result = { summary, artifacts, commit };
  if (needsApproval(claim.ticket, claim.phase)) {
    askForReview(ledger, claim, result, summary || `${claim.phase.name} was done again.`);
    return;
  }
  start(ledger, claim);
  move(ledger, claim.ticket, claim.phase, "completed", result);
  handIn(ledger, claim, result);
}

export function startPhase(input: ClaimInput, context: Context): Promise<PhaseOutcome> {
  return changeClaim(input, context, start);
}

export function completePhase(input: ClaimInput & PhaseResult, context: Context): Promise<PhaseOutcome> {
  return changeClaim(input, context, (ledger, claim) => complete(ledger, claim, input));
}

export function failPhase(input: ClaimInput & { reason: string }, context: Context): Promise<PhaseOutcome> {
  return changeClaim(input, context, (ledger, { ticket, phase }) => {
    move(ledger, ticket, phase, "failed", { reason: input.reason });
    phase.feedback = input.reason;
  });
}

export function releasePhase(input: ReasonInput, context: Context): Promise<PhaseOutcome> {
  return changeClaim(input, context, (ledger, { ticket, phase }) => {
    move(ledger, ticket, phase, "available", { reason: input.reason });
    phase.feedback = input.reason || phase.feedback;
  });
}

export function retryPhase(input: ReasonInput & { phase_id: string }, context: Context): Promise<PhaseOutcome> {
  return changePhase(context, async (ledger) => {
    await attribute(ledger, input, context);
    const named = await ledger.ticket(ticketIdOf(input.phase_id));
    const isTicketId = input.phase_id === ticketIdOf(input.phase_id);
    const failed = isTicketId ? named.phases.find(({ status }) => status === "failed") : undefined;
    const { ticket, phase } = await findPhase(ledger, failed?.id ?? input.phase_id);
    refuseFinished(ticket);
    if (!["failed", "completed", "skipped"].includes(phase.status)) {
      const cause = `Phase ${phase.id} is ${phase.status}; only one that is over can be done again.`;
      throw new WorkloreError("invalid_transition", cause, "See its state with get_ticket_status.");
    }
    // A rejected ticket goes back to an agent. To ask the same question again, name the gate's phase.
    const reviewed = failed?.agent_type === null ? reviewedPhases(ticket, failed) : [];
    for (const work of reviewed.length > 0 ? reviewed : [phase]) redo(ledger, ticket, work, input.reason);
    return { ticket, phase: reviewed[0] ?? phase };
  });
}

export function skipPhase(input: SkipInput, context: Context): Promise<PhaseOutcome> {
  return changePhase(context, (ledger) => skipByChoice(ledger, input, context));
}

/** Passes over a phase, unless it is another agent's claim or needs an approval. */
export async function skipByChoice(ledger: Ledger, input: SkipInput, context: Context): Promise<TicketPhase> {
  const { ticket, phase } = await findPhase(ledger, input.phase_id);
  if (HELD.includes(phase.status)) await callersClaim(ledger, input, context);
  else await identify(ledger, input, context);
  if (unapprovedPhases(ticket).includes(phase)) {
    const cause = `${phase.id} is for a person to decide.`;
    throw new WorkloreError("needs_person", cause, "Do the work, and wait for its gate to be approved.");
  }
  skip(ledger, ticket, phase, "choice", input.reason);
  phase.summary = `Skipped: ${input.reason}`;
  return { ticket, phase };
}

export function refuseFinished({ row }: Ticket): void {
  if (!FINISHED.includes(row.status)) return;
  throw new WorkloreError(
    "ticket_finished",
    `${row.id} is ${row.status}.`,
    "Reopen it with update_ticket, or claim other work.",
  );
}
