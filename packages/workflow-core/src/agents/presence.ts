import { type Call, type Caller, type Context, hasPreciousData } from "@worklore/kernel";

export function callerOf(context: Pick<Context, "session" | "caller">): Caller {
  return context.caller ?? context.session.caller;
}

/** The agent that a call names, by its argument or by the environment. */
export function namedAgent(input: { agent_id?: unknown }): string | undefined {
  return typeof input.agent_id === "string" ? input.agent_id : process.env.WORKLORE_AGENT_ID || undefined;
}

/** The agents that a call is known to come from: the one in its arguments, else all that the caller has acted as. */
export function knownAgents(input: { agent_id?: unknown }, caller: Caller): string[] {
  const named = namedAgent(input);
  if (named === undefined) return [...caller.identities];
  return input.agent_id === undefined ? [...new Set([named, ...caller.identities])] : [named];
}

/**
 * For `SessionOptions.beforeCall`: any call renews its agent's lease, and is about the worktree of its claim.
 * For a caller who is no agent it loads and opens nothing.
 */
export function attendCall({ operation, input, session, caller }: Call): Promise<{ worktree?: string }> | undefined {
  const agents = knownAgents(input, caller);
  // What is not a tool is not an agent's call: a hook, for one, must never wait for the write lock.
  if (agents.length === 0 || operation.servedOverMcp === false) return undefined;
  return session.project().then(async (project) => {
    if (!hasPreciousData(project)) return {};
    const { attend } = await import("./attend.js");
    return attend({ project, session }, agents, {
      // An operation that takes `agent_id` renews the lease in its own transaction.
      renews: !(operation.effect !== "read" && "agent_id" in operation.input.shape),
      findsWorktree: "worktree" in operation.input.shape && input.worktree === undefined,
    });
  });
}
