import { type Context, WorkloreError } from "@worklore/kernel";
import { type Claim, type ClaimRef, findPhase, type TicketPhase } from "../agents/callers-claim.js";
import { forgetDeparted, type LeftClaim, leftClaims } from "../agents/departures.js";
import { type AgentInput, chooseAgent, enlist } from "../agents/enlist.js";
import { actAs, endClaim } from "../agents/leases.js";
import { callerOf } from "../agents/presence.js";
import { reviewNotes } from "../gates/review-notes.js";
import type { Criterion } from "../model/criteria.js";
import { ancestors } from "../model/phase-order.js";
import { HELD } from "../model/statuses.js";
import { move } from "../model/transitions.js";
import { endDeferrals } from "../store/deferrals.js";
import type { Ledger } from "../store/ledger.js";
import type { AgentRow, PhaseRow, Ticket } from "../store/tables.js";
import { withLedger } from "../store/transactions.js";
import { type Discussion, readDiscussion } from "../tickets/discussion.js";
import { type GateView, summarize } from "../tickets/ticket-view.js";
import { refuseFinished } from "./phase-operations.js";
import { isPlan, releaseOnLeaving } from "./plan-claims.js";
import { abandonedWork, nextPhaseId, queueLengths, queuesOf } from "./queues.js";

export interface ClaimPhaseInput extends AgentInput {
  ticket_id?: string;
  phase_id?: string;
  worktree?: string;
}

export interface Claimed extends ClaimRef, Discussion {
  claimed: true;
  phase: string;
  title: string;
  priority: string;
  branch: string | null;
  worktree: string | null;
  lease_expires_at: string;
  attempt: number;
  instructions: string | null;
  feedback: string | null;
  /** The gates on which a person left notes, newest first. */
  reviews: GateView[];
  earlier: { phase: string; summary: string }[];
  criteria: Criterion[];
  description: string;
}

export interface NothingClaimed {
  claimed: false;
  agent_id: string | null;
  ticket_id: null;
  phase_id: null;
  /** How many phases wait for each other type of agent. */
  waiting_for: Record<string, number>;
}

export function claimPhase(input: ClaimPhaseInput, context: Context): Promise<Claimed | NothingClaimed> {
  return withLedger(context, (ledger) => claim(ledger, input, context));
}

/** Takes a phase for the caller in this transaction. */
export async function claim(
  ledger: Ledger,
  input: ClaimPhaseInput,
  context: Context,
): Promise<Claimed | NothingClaimed> {
  await endDeferrals(ledger);
  const chosen = await chooseAgent(ledger, input, context);
  const left = (await leftClaims(ledger, context)).filter(({ agent_id }) => agent_id !== chosen.agent.id);
  const inherited = await pickLeft(ledger, chosen.agent, input, left);
  const target = inherited ?? (await pick(ledger, chosen.agent, input));
  if (!target) {
    // Polling an empty queue must not leave an agent behind each time.
    const agent = chosen.isNew ? undefined : await enlist(ledger, chosen, context);
    const waiting_for = await queueLengths(ledger.db);
    return { claimed: false, agent_id: agent?.id ?? null, ticket_id: null, phase_id: null, waiting_for };
  }
  const { ticket, phase } = target;
  const agent = await enlist(ledger, { ...chosen, agent: { ...chosen.agent, lost_phase_id: null } }, context);
  if (inherited) {
    await inherit(ledger, { agent, ticket, phase }, input.worktree === undefined ? undefined : context.project.root);
  } else if (!isHeldBy(phase, agent)) {
    // The call's project would default to the worktree of a claim that the caller already holds.
    await take(ledger, { agent, ticket, phase }, input.worktree === undefined ? agent.worktree : context.project.root);
  } else if (input.worktree !== undefined && phase.worktree !== context.project.root) {
    phase.worktree = context.project.root;
    ledger.record("claim_moved", { ticket, phase, details: { worktree: phase.worktree } });
  }
  if (chosen.isNew && callerOf(context).hasOwnServer) await forgetDeparted(ledger, context.project);
  actAs(context, callerOf(context), agent);
  if (isPlan(ticket.row)) await releaseOnLeaving(context, ticket);
  const discussion = await readDiscussion(ledger, ticket.row.id, context);
  return viewClaim({ agent, ticket, phase }, await reviewNotes(ledger, ticket), discussion);
}

async function take(ledger: Ledger, { agent, ticket, phase }: Claim, worktree: string): Promise<void> {
  if (HELD.includes(phase.status)) {
    const takeover = `Taken over from ${phase.agent_id}, whose lease ran out. Its work may be in ${phase.worktree}.`;
    phase.feedback = [takeover, phase.feedback].filter(Boolean).join("\n");
    await endClaim(ledger, ticket, phase);
  }
  move(ledger, ticket, phase, "claimed");
  Object.assign(phase, { agent_id: agent.id, worktree, claimed_at: ledger.now, started_at: null });
  phase.attempts++;
  ticket.row.started_at ??= ledger.now;
}

/** The work goes on where it is, with the files that were declared for it. */
async function inherit(ledger: Ledger, claim: Claim, worktree: string | undefined): Promise<void> {
  const { agent, ticket, phase } = claim;
  const { agent_id: former, files } = phase;
  const note = `Carried on from ${former}, whose session has ended. Its work may be in ${phase.worktree}.`;
  const place = worktree ?? phase.worktree ?? agent.worktree;
  await endClaim(ledger, ticket, phase, "its session ended");
  await take(ledger, claim, place);
  const earlier = phase.feedback?.replace(/^Carried on from .*\n?/, "");
  Object.assign(phase, { files, feedback: [note, earlier].filter(Boolean).join("\n") });
  if (ticket.row.reserved_for === former) ticket.row.reserved_for = agent.id;
}

/** What an earlier session here left unfinished comes before any other work. */
async function pickLeft(
  ledger: Ledger,
  agent: AgentRow,
  { ticket_id, phase_id }: ClaimPhaseInput,
  left: LeftClaim[],
): Promise<TicketPhase | undefined> {
  for (const claim of left) {
    if (![...queuesOf(agent), `@${claim.agent_id}`].includes(String(claim.queue))) continue;
    const { ticket, phase } = await findPhase(ledger, claim.phase_id);
    const isAsked =
      (phase_id === undefined || phase_id.toLowerCase() === phase.id.toLowerCase()) &&
      (ticket_id === undefined || (await ledger.ticket(ticket_id)) === ticket);
    if (isAsked && ticket.row.status !== "deferred") return { ticket, phase };
  }
  return undefined;
}

async function pick(ledger: Ledger, agent: AgentRow, input: ClaimPhaseInput): Promise<TicketPhase | undefined> {
  if (input.phase_id !== undefined) {
    const { ticket, phase } = await findPhase(ledger, input.phase_id);
    if (input.ticket_id !== undefined && (await ledger.ticket(input.ticket_id)) !== ticket) {
      const cause = `${phase.id} is not a phase of ${input.ticket_id}.`;
      throw new WorkloreError("invalid_input", cause, "Pass one of the two.");
    }
    return pickAmong(ledger, agent, ticket, [phase]);
  }
  if (input.ticket_id !== undefined) {
    const ticket = await ledger.ticket(input.ticket_id);
    return pickAmong(ledger, agent, ticket, ticket.phases);
  }
  const id = await nextPhaseId(ledger.db, ledger.now, agent);
  return id === undefined ? undefined : findPhase(ledger, id);
}

/** Asking again for a phase that one holds gives the same claim, so a call whose reply was lost can be repeated. */
async function pickAmong(ledger: Ledger, agent: AgentRow, ticket: Ticket, phases: PhaseRow[]): Promise<TicketPhase> {
  const abandoned = await abandonedWork(ledger.db, ledger.now).where("ticket_id", "=", ticket.row.id).execute();
  const free = phases.filter((phase) => phase.status === "available" || abandoned.some(({ id }) => id === phase.id));
  const queues = queuesOf(agent);
  const phase =
    free.find(({ queue }) => queues.includes(String(queue))) ?? phases.find((each) => isHeldBy(each, agent));
  if (phase) return { ticket, phase };
  if (free[0] && ticket.row.reserved_for && isPlan(ticket.row)) {
    ticket.row.reserved_for = agent.id;
    return { ticket, phase: free[0] };
  }
  refuseFinished(ticket);
  throw await explainUnclaimable(ledger, ticket, phases, free[0]);
}

/** `free` is one of the phases that another agent could take. */
async function explainUnclaimable(
  { db }: Ledger,
  ticket: Ticket,
  phases: PhaseRow[],
  free?: PhaseRow,
): Promise<WorkloreError> {
  const { id, reserved_for } = ticket.row;
  if (free && reserved_for) {
    return new WorkloreError("ticket_reserved", `${id} is reserved for ${reserved_for}.`, "Claim other work.");
  }
  if (free) {
    const cause = `${free.id} (${free.name}) is for an agent of type ${free.agent_type}.`;
    return new WorkloreError(
      "wrong_agent_type",
      cause,
      "Pass that agent_type if it is your role, or claim other work.",
    );
  }
  const held = phases.find((each) => HELD.includes(each.status));
  if (held) {
    const nextStep = "Claim other work. Only if that agent was your own earlier session, pass it as agent_id.";
    return new WorkloreError("already_claimed", `${held.id} is held by ${held.agent_id}.`, nextStep);
  }
  const reasons = (await summarize(db, [ticket]))[0]?.reasons.join("; ") || `the phase is ${phases[0]?.status}`;
  return new WorkloreError("not_available", `${id} has nothing to claim: ${reasons}.`, "Claim other work.");
}

function isHeldBy(phase: PhaseRow, agent: AgentRow): boolean {
  return HELD.includes(phase.status) && phase.agent_id === agent.id;
}

function viewClaim({ agent, ticket, phase }: Claim, reviews: GateView[], discussion: Discussion): Claimed {
  const { row } = ticket;
  return {
    claimed: true,
    agent_id: agent.id,
    ticket_id: row.id,
    phase_id: phase.id,
    phase: phase.name,
    title: row.title,
    priority: row.priority,
    branch: row.branch,
    worktree: phase.worktree,
    lease_expires_at: agent.expires_at,
    attempt: phase.attempts,
    instructions: phase.instructions,
    feedback: phase.feedback,
    reviews,
    earlier: ancestors(ticket, phase)
      .sort((a, b) => a.position - b.position)
      .flatMap(({ name, summary }) => (summary ? [{ phase: name, summary }] : [])),
    criteria: JSON.parse(row.criteria),
    ...discussion,
    description: row.description,
  };
}
