import { type AnyOperation, type Context, toFunction } from "@worklore/kernel";
import type { CommitFilter, ListedCommit } from "./commits/list-commits.js";
import type { Decision } from "./decisions/decision.js";
import type { RankedDecision } from "./decisions/rank-decisions.js";
import { listDecisionsOperation, searchDecisionsOperation } from "./operations/decision-operations.js";

export type { PendingDecision } from "./callbacks.js";
export type { CommitSummary, FileChange } from "./commits/commit-summaries.js";
export { type DecisionStatus, type DecisionSummary, gist, isInForce } from "./decisions/decision.js";
export { decisionIdsIn, decisionKey } from "./decisions/decision-ids.js";
export type { CommitFilter, Decision, ListedCommit, RankedDecision };

export const traceabilityOperations: readonly AnyOperation[] = [searchDecisionsOperation, listDecisionsOperation];

export const searchDecisions = toFunction(searchDecisionsOperation);
export const listDecisions = toFunction(listDecisionsOperation);

/** Every decision of the working tree, whole. It reads no commits, parses no code and never waits for a writer. */
export async function readDecisions(context: Context): Promise<readonly Decision[]> {
  return (await import("./decisions/load-decisions.js")).loadDecisions(context);
}

/** Those of the decisions that match any word of a text, best first. */
export async function rankDecisions(
  context: Context,
  decisions: readonly Decision[],
  text: string,
): Promise<RankedDecision[]> {
  return (await import("./decisions/rank-decisions.js")).rankDecisions(context, decisions, text);
}

/** HEAD and its ancestors, newest first, with their messages, tickets and files. */
export async function readCommits(context: Context, filter?: CommitFilter): Promise<ListedCommit[]> {
  return (await import("./commits/list-commits.js")).listCommits(context, filter);
}
