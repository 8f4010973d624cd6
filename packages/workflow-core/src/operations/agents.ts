import { count, defineOperation, joinLines, pageFields, renderPage } from "@worklore/kernel";
import * as z from "zod";
import type { AgentView } from "../agents/agent-operations.js";
import { agentField, agentType, line } from "./fields.js";
import { labelled } from "./render.js";

const agentOperations = () => import("../agents/agent-operations.js");

export const registerAgent = defineOperation({
  name: "register_agent",
  summary: "Get an agent id. claim_phase does this by itself for a caller that has none.",
  toolset: "tickets-extras",
  effect: "write",
  input: () =>
    z.object({
      agent_type: agentType.optional().describe("The role, as in .workflow/phases.yaml"),
      agent_id: line.optional().describe("An id of your own choice"),
      lease_minutes: z.number().positive().max(10_080).optional().describe("How long its claims outlast its last call"),
    }),
  load: async () => (await agentOperations()).registerAgent,
  render: renderAgent,
});

export const heartbeat = defineOperation({
  name: "heartbeat",
  summary: "Renew your lease, as any other call does, and see what you hold.",
  toolset: "tickets-extras",
  effect: "write",
  input: () => z.object(agentField),
  load: async () => (await agentOperations()).heartbeat,
  render: ({ agents }) => joinLines(...agents.map(renderAgent)),
});

export const listAgents = defineOperation({
  name: "list_agents",
  summary: "List the agents that are alive or hold a claim.",
  toolset: "tickets-extras",
  effect: "read",
  input: () => z.object({ all: z.boolean().default(false).describe("Also those that have gone"), ...pageFields }),
  load: async () => (await agentOperations()).listAgents,
  render: (page) => renderPage(page, renderAgent, "No agents."),
});

export const cleanupStale = defineOperation({
  name: "cleanup_stale",
  summary: "Release every claim whose lease has run out. Such claims are free to take even without this.",
  toolset: "tickets-extras",
  effect: "write",
  input: () => z.object({}),
  load: async () => (await agentOperations()).cleanupStale,
  render: ({ released }) =>
    joinLines(
      `Released ${count(released.length, "claim")}.`,
      ...released.map((claim) => `${claim.phase_id} of ${claim.agent_id}`),
    ),
});

function renderAgent(agent: AgentView): string {
  const facts = [
    agent.status,
    `lease until ${agent.lease_expires_at}`,
    labelled("holds", agent.claims),
    agent.lost_claim && `lost ${agent.lost_claim}`,
  ];
  return `${agent.agent_id} (${agent.agent_type ?? "no type"}): ${facts.filter(Boolean).join("; ")}`;
}
