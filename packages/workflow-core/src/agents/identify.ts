import type { Context } from "@worklore/kernel";
import type { Ledger } from "../store/ledger.js";
import type { AgentInput } from "./enlist.js";
import { renewLeases } from "./leases.js";
import { callerOf, knownAgents, namedAgent } from "./presence.js";

/** Clients set one of these for the commands that their agents run. `init` has Claude Code set the first. */
const AGENT_SHELL_VARIABLES = ["WORKLORE_AGENT_SHELL", "CODEX_THREAD_ID", "GEMINI_CLI", "OPENCODE", "CURSOR_AGENT"];

/** Whoever names an agent is one. A server's own environment says nothing about its clients. */
export function isPerson(input: AgentInput, context: Context): boolean {
  const caller = callerOf(context);
  if (caller.isClient) return caller.mayDecide && input.agent_id === undefined;
  return (
    caller.mayDecide && namedAgent(input) === undefined && !AGENT_SHELL_VARIABLES.some((name) => process.env[name])
  );
}

/** For a change that needs no claim: renews the caller's leases, and records in its name if that is known. */
export async function attribute(ledger: Ledger, input: AgentInput, context: Context): Promise<void> {
  const ids = knownAgents(input, callerOf(context));
  await renewLeases(ledger, ids);
  ledger.actor = namedAgent(input) ?? (ids.length === 1 ? (ids[0] as string) : null);
}

/** Records in the caller's name, and lets the transaction pass gates if the caller is a person. */
export async function identify(ledger: Ledger, input: AgentInput, context: Context): Promise<void> {
  await attribute(ledger, input, context);
  ledger.byPerson = isPerson(input, context);
}
