import { graphPackage, graphWrittenAt } from "@worklore/ast-graph";
import { continuityPackage } from "@worklore/continuity";
import { type Context, definePackage, hasPreciousData } from "@worklore/kernel";
import { traceabilityPackage } from "@worklore/traceability";
import * as functions from "./library.js";
import { withPlanContext } from "./operations/with-plan-context.js";
import { searchFile } from "./search/search-file.js";
import { plansSection } from "./store/section.js";

export type { Exploration, ExploredLines } from "./explore/exploration.js";
export { renderExploration } from "./explore/render-exploration.js";
export type { Progress } from "./guide/progress.js";
export type { StartedPlan } from "./guide/start-workflow.js";
export type { WorkflowMetrics } from "./learn/get-metrics.js";
export type { Suggestion, Suggestions } from "./learn/get-suggestions.js";
export * from "./library.js";
export type { LocatedFile, LocatedSymbol, Location } from "./locate/locate-change.js";
export type { Plan } from "./plans/draft-plan.js";
export type { Step } from "./plans/ground-steps.js";
export { plansSection, withPlanContext };

export type PlannerFunctions = typeof functions;

/** Plans and sandboxes, for a program that composes packages. */
export const plannerPackage = definePackage({
  name: "planner",
  dependsOn: [graphPackage, traceabilityPackage, continuityPackage],
  functions,
  extend: (operation, owner) => (owner === continuityPackage ? operation : withPlanContext(operation)),
  configKeys: ["planner"],
  loadSections: async () => [(await import("./sandbox/store.js")).sandboxSection, plansSection],
  callbacks: {
    async afterWork(event, context) {
      if (event === "completion") await recordCompletedPlans(context);
      return false;
    },
  },
  indexes: [{ file: searchFile }],
  async prepare(context, pauseEnds) {
    // A folder that has never been asked about may be no project at all.
    if (!graphWrittenAt(context.project)) return;
    await (await import("./search/corpus.js")).readCorpus({ ...context, signal: pauseEnds }, () => {});
    // This is mostly git's work, and would have to start again if it stopped for a call.
    await (await import("./search/past-commits.js")).readPastCommits(context);
  },
  checkConfig: async (context) => (await import("./plans/templates.js")).readTemplates(context),
});

/** For a tracker to call when a ticket is completed: if that was a plan, it notes which files were really changed. */
export async function recordCompletedPlans(context: Context): Promise<void> {
  if (hasPreciousData(context.project)) await (await import("./learn/changed-files.js")).recordChangedFiles(context);
}
