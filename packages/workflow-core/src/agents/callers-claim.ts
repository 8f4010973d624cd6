import { type Context, cloneId, WorkloreError } from "@worklore/kernel";
import { HELD } from "../model/statuses.js";
import type { Ledger } from "../store/ledger.js";
import { selectClaims } from "../store/queries.js";
import type { AgentRow, PhaseRow, Ticket } from "../store/tables.js";
import type { WorkflowState } from "../store/workflow-state.js";
import { actAs, renewLeases } from "./leases.js";
import { callerOf, knownAgents } from "./presence.js";

export interface ClaimInput {
  agent_id?: string;
  /** A phase's id, or its ticket's. */
  phase_id?: string;
}

export interface TicketPhase {
  ticket: Ticket;
  phase: PhaseRow;
}

export interface Claim extends TicketPhase {
  agent: AgentRow;
}

export interface ClaimRef {
  agent_id: string;
  phase_id: string;
  ticket_id: string;
}

const LOSS_REMEMBERED_MS = 24 * 3_600_000;
const CANDIDATES_SHOWN = 10;

export function ticketIdOf(phaseId: string): string {
  return phaseId.replace(/\/\d+$/, "");
}

/**
 * The claims that may be the caller's, and those that it may believe are. A command has no memory of earlier ones,
 * so when it names no agent it stands for the agents that have claimed by command in the same worktree.
 */
export async function candidateClaims(
  { db, now }: WorkflowState,
  input: ClaimInput,
  context: Context,
): Promise<{ held: ClaimRef[]; lost: ClaimRef[] }> {
  const caller = callerOf(context);
  const ids = knownAgents(input, caller);
  if (ids.length === 0 && caller.isClient) return { held: [], lost: [] };
  let held = selectClaims(db).select(["agents.id as agent_id", "phases.id as phase_id", "phases.ticket_id"]);
  let lost = db.selectFrom("agents").select(["id as agent_id", "lost_phase_id"]).where("lost_phase_id", ">", "");
  if (input.phase_id !== undefined) held = held.where("phases.ticket_id", "=", ticketIdOf(input.phase_id));
  if (ids.length > 0) {
    held = held.where("phases.agent_id", "in", ids);
    lost = lost.where("id", "in", ids);
  } else {
    const { root } = await context.session.project();
    held = held
      .where("agents.connected", "=", 0)
      .where((eb) => eb("agents.worktree", "=", root).or("phases.worktree", "=", root));
    lost = lost
      .where("connected", "=", 0)
      .where("expires_at", ">", new Date(Date.parse(now) - LOSS_REMEMBERED_MS).toISOString())
      .where("worktree", "=", root);
    const clone = cloneId(context.project);
    if (clone !== null) {
      held = held.where("agents.clone_id", "=", clone);
      lost = lost.where("clone_id", "=", clone);
    }
  }
  const isMeant = ({ phase_id, ticket_id }: ClaimRef): boolean =>
    [undefined, phase_id, ticket_id].includes(input.phase_id);
  const lostClaims = (await lost.execute()).map(({ agent_id, lost_phase_id }) => {
    const phase_id = String(lost_phase_id);
    return { agent_id, phase_id, ticket_id: ticketIdOf(phase_id) };
  });
  return { held: (await held.execute()).filter(isMeant), lost: lostClaims.filter(isMeant) };
}

/** The one claim that the call is about. It renews the lease, and makes the holder the actor. It never guesses. */
export async function callersClaim(ledger: Ledger, input: ClaimInput, context: Context): Promise<Claim> {
  const { held, lost } = await candidateClaims(ledger, input, context);
  const [meant] = held;
  if (!meant) throw await explainNoClaim(ledger, input, lost[0]);
  if (held.length + lost.length > 1) {
    const candidates = [...held.map(describe), ...lost.map((claim) => `${describe(claim)}, which was lost`)];
    const cause = `More than one claim may be yours: ${candidates.slice(0, CANDIDATES_SHOWN).join("; ")}.`;
    throw new WorkloreError("ambiguous_claim", cause, "Pass the agent_id and phase_id that claim_phase gave you.");
  }
  const [agent] = (await renewLeases(ledger, [meant.agent_id])) as [AgentRow];
  ledger.actor = agent.id;
  actAs(context, callerOf(context), agent);
  const ticket = await ledger.ticket(meant.ticket_id);
  return { agent, ticket, phase: ticket.phases.find(({ id }) => id === meant.phase_id) as PhaseRow };
}

/** A claim from an earlier transaction, as it is now. Refuses one that has been lost since. */
export function sameClaim(ledger: Ledger, { agent, phase }: Claim, context: Context): Promise<Claim> {
  return callersClaim(ledger, { agent_id: agent.id, phase_id: phase.id }, context);
}

/** A phase by its id, with its ticket. */
export async function findPhase(ledger: Ledger, id: string): Promise<TicketPhase> {
  const ticket = await ledger.ticket(ticketIdOf(id));
  const phase = ticket.phases.find((each) => each.id.toLowerCase() === id.toLowerCase());
  if (phase) return { ticket, phase };
  const phases = ticket.phases.map((each) => `${each.id} (${each.name})`).join(", ");
  throw new WorkloreError("phase_not_found", `There is no phase ${id}.`, `The ticket has: ${phases}.`);
}

function describe(claim: ClaimRef): string {
  return `${claim.phase_id} of ${claim.agent_id}`;
}

async function explainNoClaim(ledger: Ledger, input: ClaimInput, lost: ClaimRef | undefined): Promise<WorkloreError> {
  if (lost) {
    const cause = `${lost.agent_id} no longer holds ${lost.phase_id}: its lease ran out, or the work was called off.`;
    return new WorkloreError("claim_lost", cause, "Stop working on it, and call claim_phase for new work.");
  }
  const nextStep = "Call claim_phase with your ticket or plan as ticket_id, or pass the agent_id that it gave you.";
  if (input.phase_id === undefined || input.phase_id === ticketIdOf(input.phase_id)) {
    const cause = `You hold no claim${input.phase_id ? ` on ${input.phase_id}` : ""}.`;
    return new WorkloreError("no_claim", cause, nextStep);
  }
  const { phase } = await findPhase(ledger, input.phase_id);
  const state = HELD.includes(phase.status) ? "held by another agent" : phase.status;
  return new WorkloreError("not_holder", `You do not hold ${phase.id}: it is ${state}.`, nextStep);
}
