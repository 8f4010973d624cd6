import type { Context } from "@worklore/kernel";
import { type AgentInput, attribute } from "../agents/enlist.js";
import { callerOf, namedAgent } from "../agents/presence.js";
import type { Ledger } from "../store/ledger.js";

/** Whoever names an agent is one. A server's own environment says nothing about its clients. */
export function isPerson(input: AgentInput, context: Context): boolean {
  const caller = callerOf(context);
  return caller.mayDecide && (caller.isClient ? input.agent_id : namedAgent(input)) === undefined;
}

/** Records in the caller's name, and lets the transaction pass gates if the caller is a person. */
export async function identify(ledger: Ledger, input: AgentInput, context: Context): Promise<void> {
  await attribute(ledger, input, context);
  ledger.byPerson = isPerson(input, context);
}
