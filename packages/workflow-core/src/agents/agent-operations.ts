import { type Context, type Page, type PageInput, WorkloreError } from "@worklore/kernel";
import { HELD } from "../model/statuses.js";
import { selectClaims, selectPage } from "../store/queries.js";
import type { AgentRow } from "../store/tables.js";
import type { Db } from "../store/ticket-rows.js";
import { readWorkflow, withLedger } from "../store/transactions.js";
import { expiredClaims } from "../work/queues.js";
import { type ClaimRef, candidateClaims, findPhase } from "./callers-claim.js";
import { type AgentInput, chooseAgent, enlist, newAgent } from "./enlist.js";
import { actAs, endClaim, renewLeases } from "./leases.js";
import { callerOf, knownAgents, namedAgent } from "./presence.js";

export interface AgentView {
  agent_id: string;
  agent_type: string | null;
  /** `stale` once its lease has run out. */
  status: "working" | "idle" | "stale";
  worktree: string;
  last_seen_at: string;
  lease_expires_at: string;
  claims: string[];
  lost_claim: string | null;
}

export function registerAgent(input: AgentInput & { lease_minutes?: number }, context: Context): Promise<AgentView> {
  return withLedger(context, async (ledger) => {
    const chosen = namedAgent(input)
      ? await chooseAgent(ledger, input, context)
      : { agent: newAgent(ledger.now, undefined, input.agent_type), isNew: true };
    const agent = await enlist(ledger, chosen, context, input.lease_minutes);
    return (await viewAgents(ledger.db, ledger.now, [agent]))[0] as AgentView;
  });
}

export function heartbeat(input: AgentInput, context: Context): Promise<{ agents: AgentView[] }> {
  return withLedger(context, async (ledger) => {
    const caller = callerOf(context);
    let ids = knownAgents(input, caller);
    if (ids.length === 0) {
      const { held } = await candidateClaims(ledger, input, context);
      if (held.length === 1) ids = held.map((claim) => claim.agent_id);
    }
    const agents = await renewLeases(ledger, ids);
    if (agents.length === 0) {
      const cause = ids.length > 0 ? `There is no agent ${ids.join(", ")}.` : "It is not known which agent you are.";
      throw new WorkloreError("agent_not_found", cause, "Pass the agent_id from register_agent or claim_phase.");
    }
    for (const agent of agents) actAs(context, caller, agent);
    return { agents: await viewAgents(ledger.db, ledger.now, agents) };
  });
}

export function listAgents(input: PageInput & { all: boolean }, context: Context): Promise<Page<AgentView>> {
  return readWorkflow(context, ({ db, now }) => {
    const holders = db.selectFrom("phases").select("agent_id").where("status", "in", HELD);
    const agents = db
      .selectFrom("agents")
      .selectAll()
      .$if(!input.all, (query) => query.where((eb) => eb("expires_at", ">", now).or("id", "in", holders)))
      .orderBy("last_seen_at", "desc")
      .orderBy("id");
    return selectPage(agents, input, (rows) => viewAgents(db, now, rows));
  });
}

export function cleanupStale(_input: object, context: Context): Promise<{ released: ClaimRef[] }> {
  return withLedger(context, async (ledger) => {
    const released: ClaimRef[] = [];
    for (const { id } of await expiredClaims(ledger.db, ledger.now).execute()) {
      const { ticket, phase } = await findPhase(ledger, id);
      released.push({ agent_id: String(phase.agent_id), phase_id: id, ticket_id: ticket.row.id });
      await endClaim(ledger, ticket, phase);
    }
    return { released };
  });
}

async function viewAgents(db: Db, now: string, agents: AgentRow[]): Promise<AgentView[]> {
  const held = await selectClaims(db).select(["phases.id", "agent_id"]).orderBy("rank").execute();
  return agents.map((agent) => {
    const claims = held.filter((phase) => phase.agent_id === agent.id).map((phase) => phase.id);
    const activity = claims.length > 0 ? "working" : "idle";
    return {
      agent_id: agent.id,
      agent_type: agent.agent_type,
      status: agent.expires_at <= now ? "stale" : activity,
      worktree: agent.worktree,
      last_seen_at: agent.last_seen_at,
      lease_expires_at: agent.expires_at,
      claims,
      lost_claim: agent.lost_phase_id,
    };
  });
}
