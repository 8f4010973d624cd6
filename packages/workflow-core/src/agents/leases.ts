import type { Caller } from "@worklore/kernel";
import { HELD } from "../model/statuses.js";
import { move } from "../model/transitions.js";
import type { Ledger } from "../store/ledger.js";
import type { AgentRow, PhaseRow, Ticket } from "../store/tables.js";
import { type Place, withLedger } from "../store/transactions.js";
import { notePresence } from "./departures.js";

const RENEWALS_PER_LEASE = 3;
// A lease's length may come with a cloned repository, in its config or its export.
const SHORTEST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 3_600_000;
const timers = new WeakMap<Caller, { timer: NodeJS.Timeout; leaseSeconds: number }>();

export function leaseFrom(now: string, seconds: number): Pick<AgentRow, "last_seen_at" | "expires_at"> {
  return { last_seen_at: now, expires_at: new Date(Date.parse(now) + seconds * 1000).toISOString() };
}

/** Returns those of the agents that exist, as they now are. */
export async function renewLeases({ db, now }: Ledger, ids: readonly string[]): Promise<AgentRow[]> {
  if (ids.length === 0) return [];
  const agents = await db.selectFrom("agents").selectAll().where("id", "in", ids).execute();
  for (const seconds of new Set(agents.map((agent) => agent.lease_seconds))) {
    const alike = db.updateTable("agents").where("id", "in", ids).where("lease_seconds", "=", seconds);
    await alike.set(leaseFrom(now, seconds)).execute();
  }
  return agents.map((agent) => ({ ...agent, ...leaseFrom(now, agent.lease_seconds) }));
}

/** Notes that a claim ends against its holder's will, so that the holder's next call is not taken for another's. */
export async function markLost({ db, actor }: Ledger, phase: PhaseRow): Promise<void> {
  if (!HELD.includes(phase.status) || phase.agent_id === actor) return;
  await db.updateTable("agents").set({ lost_phase_id: phase.id }).where("id", "=", phase.agent_id).execute();
}

export async function endClaim(
  ledger: Ledger,
  ticket: Ticket,
  phase: PhaseRow,
  reason = "the lease ran out",
): Promise<void> {
  await markLost(ledger, phase);
  move(ledger, ticket, phase, "available", { reason, holder: phase.agent_id });
}

/** From now on the caller's calls are this agent's, and a server renews the lease for as long as it is connected. */
export function actAs(place: Place, caller: Caller, agent: AgentRow): void {
  caller.identities.add(agent.id);
  notePresence(place, caller, agent.id);
  const running = timers.get(caller);
  if (!caller.isClient || caller.gone.aborted || (running && running.leaseSeconds <= agent.lease_seconds)) return;
  clearInterval(running?.timer);
  const timer = renewRegularly(place, agent, () => (caller.isPresent() ? [...caller.identities] : []));
  timers.set(caller, { timer, leaseSeconds: agent.lease_seconds });
  caller.gone.addEventListener("abort", () => clearInterval(timer));
}

/** Renews the agent's lease for as long as `work` runs, which may wait on a slow hook or remote. */
export async function keepingLease<Result>(
  place: Place,
  agent: AgentRow,
  work: () => Promise<Result>,
): Promise<Result> {
  const timer = renewRegularly(place, agent, () => [agent.id]);
  try {
    return await work();
  } finally {
    clearInterval(timer);
  }
}

function renewRegularly(place: Place, { lease_seconds }: AgentRow, agentIds: () => string[]): NodeJS.Timeout {
  let isRenewing = false;
  const renew = async (): Promise<void> => {
    const ids = agentIds();
    if (isRenewing || ids.length === 0) return;
    isRenewing = true;
    await withLedger(place, (ledger) => renewLeases(ledger, ids)).catch((error: Error) =>
      place.session.warn(`The lease could not be renewed: ${error.message}`),
    );
    isRenewing = false;
  };
  const pause = (lease_seconds * 1000) / RENEWALS_PER_LEASE;
  return setInterval(renew, Math.min(Math.max(pause, SHORTEST_PAUSE_MS), LONGEST_PAUSE_MS)).unref();
}
