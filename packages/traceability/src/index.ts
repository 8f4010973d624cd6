import { defineIndexOperation, graphPackage, type IndexStage } from "@worklore/ast-graph";
import { type Context, definePackage } from "@worklore/kernel";
import type { CommitFilter, ListedCommit } from "./commits/list-commits.js";
import type { Contradiction } from "./contradictions/contradiction.js";
import type { Change } from "./contradictions/contradictions.js";
import type { Decision } from "./decisions/decision.js";
import type { GoverningDecision } from "./decisions/decision-links.js";
import type { GoverningOptions, Work } from "./decisions/governing-decisions.js";
import type { DecisionTexts, RankedDecision } from "./decisions/rank-decisions.js";
import * as functions from "./library.js";
import { renderCounts } from "./operations/history-operations.js";
import type { ExplainedCommit, FileLine, LineReasons } from "./queries/why-line.js";
import type { Drift } from "./records/compare-layers.js";
import type { HistoryCounts, WorkEvent } from "./reindex.js";
import { defaultStoreFile } from "./store/store-file.js";

export type { PendingDecision } from "./callbacks.js";
export type { CommitSummary, FileChange } from "./commits/commit-summaries.js";
export {
  type DecisionStatus,
  type DecisionSummary,
  gist,
  isBinding,
  isInForce,
  isInScope,
  isOfSideProject,
} from "./decisions/decision.js";
export { adrKey, decisionIdsIn, decisionKey } from "./decisions/decision-ids.js";
export type { CodeSelection, Edit } from "./decisions/identify-code.js";
export type { DecisionLink } from "./decisions/link-kinds.js";
export { type CodeIdentity, type CodeLink, linkToCode } from "./decisions/match-code.js";
export { filesNamedIn } from "./documents/working-files.js";
export * from "./library.js";
export { renderLineReasons } from "./operations/render-line.js";
export type { CommitContext } from "./queries/commit-context.js";
export type { DecisionDetail } from "./queries/get-decision.js";
export type { DriftReport, RecordMappings } from "./queries/record-queries.js";
export type { SymbolHistory } from "./queries/symbol-history.js";
export type { TicketImpact } from "./queries/ticket-impact.js";
export type { TraceabilityMatrix } from "./queries/traceability-matrix.js";
export type { SymbolReasons } from "./queries/why-symbol.js";
export type { Drift } from "./records/compare-layers.js";
export { readTags, type Tag } from "./requirements/read-tags.js";
export type { ChangeKind } from "./symbols/change-kinds.js";
export type { HistoryEntry } from "./symbols/symbol-commits.js";
export type {
  Change,
  CommitFilter,
  Contradiction,
  Decision,
  DecisionTexts,
  ExplainedCommit,
  FileLine,
  GoverningDecision,
  GoverningOptions,
  HistoryCounts,
  LineReasons,
  ListedCommit,
  RankedDecision,
  Work,
  WorkEvent,
};

export type TraceabilityFunctions = typeof functions;

/** What `index` does beside the graph: commits and decisions. */
const historyStage: IndexStage<HistoryCounts> = {
  name: "history",
  run: async (context) => (await import("./reindex.js")).indexHistory(context),
  render: renderCounts,
};

/** History and decisions, for a program that composes packages. */
export const traceabilityPackage = definePackage({
  name: "traceability",
  dependsOn: [graphPackage],
  functions,
  extend: (operation) => (operation.name === "index" ? defineIndexOperation([historyStage]) : operation),
  configKeys: ["traceability"],
  indexes: [{ file: defaultStoreFile, rebuild: historyStage.run }],
  checkConfig: async (context) => (await import("./config.js")).readConfig(context),
});

/** Every decision of the working tree, whole. It reads no commits, parses no code and never waits for a writer. */
export async function readDecisions(context: Context): Promise<readonly Decision[]> {
  return (await import("./decisions/load-decisions.js")).loadDecisions(context);
}

/** Those of the decisions that match any word of a text, best first. */
export async function rankDecisions(
  _context: Context,
  decisions: readonly Decision[],
  text: string,
): Promise<RankedDecision[]> {
  return (await import("./decisions/rank-decisions.js")).rankDecisions(decisions, text);
}

/** Every decision of the working tree, to be ranked in one `Search` with other texts. */
export async function readDecisionTexts(context: Context): Promise<DecisionTexts> {
  return (await import("./decisions/rank-decisions.js")).DecisionTexts.of(await readDecisions(context));
}

/**
 * The decisions that bear on a text, files, symbols or a ticket, the closest first, each with its reasons.
 * Code is matched under any name that it has had, for which new commits are indexed first.
 *
 * @example
 * await governingDecisions(context, { text: "Change auth cookies", files: ["app/login.py"] }, { bindingOnly: true });
 */
export async function governingDecisions(
  context: Context,
  work: Work,
  options?: GoverningOptions,
): Promise<GoverningDecision[]> {
  return (await import("./decisions/governing-decisions.js")).governingDecisions(context, work, options);
}

/**
 * Where a proposal, or what a diff adds and takes away, goes against a decision. The surest come first.
 *
 * @example
 * await contradictions(context, { proposal: "Store the messages with pickle" });
 */
export async function contradictions(
  context: Context,
  change: Change,
  options?: Pick<GoverningOptions, "among">,
): Promise<Contradiction[]> {
  return (await import("./contradictions/contradictions.js")).contradictions(context, change, options);
}

/** The drift of each record that has a layer in one of the files. */
export async function driftInFiles(context: Context, files: readonly string[]): Promise<Drift[]> {
  return (await import("./queries/record-queries.js")).driftInFiles(context, files);
}

/** HEAD and its ancestors, newest first, with their messages, tickets and files. */
export async function readCommits(context: Context, filter?: CommitFilter): Promise<ListedCommit[]> {
  return (await import("./commits/list-commits.js")).listCommits(context, filter);
}

/**
 * The statement at a line of any text file, and the commit that made it as it is, past moves and reformatting.
 *
 * @example
 * renderLineReasons(await whyLine(context, { file: "src/app.py", line: 88 }));
 */
export async function whyLine(context: Context, place: FileLine): Promise<LineReasons> {
  return (await import("./queries/why-line.js")).whyLine(context, place);
}

/** For a tracker to call. After a completed ticket it does nothing if `index_on_completion` is off. */
export async function reindexAfter(event: WorkEvent, context: Context): Promise<HistoryCounts | undefined> {
  return (await import("./reindex.js")).reindexAfter(event, context);
}
