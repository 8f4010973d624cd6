import type { Context } from "@worklore/kernel";
import type { Ledger } from "../store/ledger.js";
import type { AgentInput } from "./enlist.js";
import { renewLeases } from "./leases.js";
import { callerOf, knownAgents, namedAgent } from "./presence.js";

/** Whoever names an agent is one. A server's own environment says nothing about its clients. */
export function isPerson(input: AgentInput, context: Context): boolean {
  const caller = callerOf(context);
  return caller.mayDecide && (caller.isClient ? input.agent_id : namedAgent(input)) === undefined;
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
