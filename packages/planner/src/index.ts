import { type AnyOperation, type Context, hasPreciousData, toFunction } from "@worklore/kernel";
import {
  abandonWorkflowOperation,
  executeWorkflowStepOperation,
  getWorkflowProgressOperation,
  reviseWorkflowOperation,
  skipWorkflowStepOperation,
  startWorkflowOperation,
} from "./operations/guiding.js";
import {
  getWorkflowMetricsOperation,
  getWorkflowSuggestionsOperation,
  recordWorkflowFeedbackOperation,
} from "./operations/learning.js";
import { analyzeWorkflowRequestOperation, locateChangeOperation } from "./operations/planning.js";
import { sandboxOperations } from "./sandbox/operations.js";

export type { Progress } from "./guide/progress.js";
export type { StartedPlan } from "./guide/start-workflow.js";
export type { WorkflowMetrics } from "./learn/get-metrics.js";
export type { Suggestion, Suggestions } from "./learn/get-suggestions.js";
export type { LocatedFile, LocatedSymbol, Location } from "./locate/locate-change.js";
export { withPlanContext } from "./operations/with-plan-context.js";
export type { Plan } from "./plans/draft-plan.js";
export type { Step } from "./plans/ground-steps.js";
export { applySandbox, createSandbox, listSandboxes, loadSandboxSection, verifySandbox } from "./sandbox/operations.js";
export { plansSection } from "./store/section.js";

export const plannerOperations: readonly AnyOperation[] = [
  locateChangeOperation,
  analyzeWorkflowRequestOperation,
  startWorkflowOperation,
  executeWorkflowStepOperation,
  getWorkflowProgressOperation,
  skipWorkflowStepOperation,
  reviseWorkflowOperation,
  abandonWorkflowOperation,
  recordWorkflowFeedbackOperation,
  getWorkflowSuggestionsOperation,
  getWorkflowMetricsOperation,
  ...sandboxOperations,
];

export const locateChange = toFunction(locateChangeOperation);
export const analyzeWorkflowRequest = toFunction(analyzeWorkflowRequestOperation);
export const startWorkflow = toFunction(startWorkflowOperation);
export const executeWorkflowStep = toFunction(executeWorkflowStepOperation);
export const getWorkflowProgress = toFunction(getWorkflowProgressOperation);
export const skipWorkflowStep = toFunction(skipWorkflowStepOperation);
export const reviseWorkflow = toFunction(reviseWorkflowOperation);
export const abandonWorkflow = toFunction(abandonWorkflowOperation);
export const recordWorkflowFeedback = toFunction(recordWorkflowFeedbackOperation);
export const getWorkflowSuggestions = toFunction(getWorkflowSuggestionsOperation);
export const getWorkflowMetrics = toFunction(getWorkflowMetricsOperation);

/** For a tracker to call when a ticket is completed: if that was a plan, it notes which files were really changed. */
export async function recordCompletedPlans(context: Context): Promise<void> {
  if (hasPreciousData(context.project)) await (await import("./learn/changed-files.js")).recordChangedFiles(context);
}
