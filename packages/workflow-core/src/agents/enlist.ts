import { type Caller, type Context, cloneId } from "@worklore/kernel";
import { readSettings } from "../config/settings.js";
import { randomToken } from "../model/ids.js";
import { HELD } from "../model/statuses.js";
import type { Ledger } from "../store/ledger.js";
import type { AgentRow } from "../store/tables.js";
import { leaseFrom } from "./leases.js";
import { callerOf, namedAgent } from "./presence.js";

export interface AgentInput {
  agent_id?: string;
  agent_type?: string;
}

/** The agent that each caller last registered or claimed as. */
const latest = new WeakMap<Caller, string>();

/** The agent that the call names, else the caller's own if that one is idle, else a new one. It is not yet stored. */
export async function chooseAgent(
  ledger: Ledger,
  input: AgentInput,
  context: Context,
): Promise<{ agent: AgentRow; isNew: boolean }> {
  const named = namedAgent(input);
  const id = named ?? latest.get(callerOf(context));
  const agents = ledger.db.selectFrom("agents").selectAll();
  const stored = id === undefined ? undefined : await agents.where("id", "=", id).executeTakeFirst();
  if (stored && (named || (await isReusable(ledger, stored, input)))) {
    return { agent: { ...stored, agent_type: input.agent_type ?? stored.agent_type }, isNew: false };
  }
  const agent = newAgent(ledger.now, named, input.agent_type ?? (named ? undefined : stored?.agent_type));
  return { agent, isNew: true };
}

/** Subagents share their parent's connection, so one that is busy, or has lost a claim, may be another than the caller. */
async function isReusable({ db }: Ledger, agent: AgentRow, { agent_type }: AgentInput): Promise<boolean> {
  if (agent.lost_phase_id !== null || (agent_type !== undefined && agent_type !== agent.agent_type)) return false;
  const claims = db.selectFrom("phases").select("id").where("agent_id", "=", agent.id).where("status", "in", HELD);
  return (await claims.limit(1).executeTakeFirst()) === undefined;
}

export function newAgent(now: string, id: string | undefined, type: string | null | undefined): AgentRow {
  return {
    id: id ?? `agent-${randomToken(8)}`,
    agent_type: type ?? null,
    worktree: "",
    clone_id: null,
    connected: 0,
    lease_seconds: 0,
    registered_at: now,
    ...leaseFrom(now, 0),
    lost_phase_id: null,
  };
}

/** Stores the agent with a fresh lease, as the actor of this transaction. */
export async function enlist(
  ledger: Ledger,
  { agent, isNew }: { agent: AgentRow; isNew: boolean },
  context: Context,
  leaseMinutes?: number,
): Promise<AgentRow> {
  const caller = callerOf(context);
  const minutes = leaseMinutes ?? (isNew ? (await readSettings(context, "agents")).stale_timeout_minutes : undefined);
  const lease_seconds = minutes === undefined ? agent.lease_seconds : Math.ceil(minutes * 60);
  Object.assign(agent, {
    worktree: (await context.session.project()).root,
    clone_id: cloneId(context.project),
    connected: Number(caller.isClient),
    lease_seconds,
    ...leaseFrom(ledger.now, lease_seconds),
  });
  ledger.actor = agent.id;
  if (isNew) {
    await ledger.db.insertInto("agents").values(agent).execute();
    ledger.record("agent_registered", { details: { agent_type: agent.agent_type } });
  } else {
    const { id, ...state } = agent;
    await ledger.db.updateTable("agents").set(state).where("id", "=", id).execute();
  }
  latest.set(caller, agent.id);
  return agent;
}
