import { loadContinuitySection, pendingDecisions } from "@worklore/continuity";
import { Session, type SessionOptions } from "@worklore/kernel";
import { loadSandboxSection, plansSection, recordCompletedPlans } from "@worklore/planner";
import { reindexAfter } from "@worklore/traceability";
import { attendCall, WORKFLOW_CONFIG_KEYS } from "@worklore/workflow-core";

const CONFIG_KEYS = ["graph", "traceability", "continuity", "planner", ...WORKFLOW_CONFIG_KEYS];

/** A session in which the packages are wired to each other. */
export function createSession(options: SessionOptions = {}): Session {
  return new Session({
    ...options,
    configKeys: CONFIG_KEYS,
    beforeCall: attendCall,
    ticketTitles: async (context, ids) => (await import("@worklore/workflow-core/ledger")).ticketTitles(context, ids),
    pendingDecisions,
    afterWork: async (event, context) => {
      if (event === "completion") await recordCompletedPlans(context);
      return (await reindexAfter(event, context)) !== undefined;
    },
    preciousSections: async () => [
      (await import("@worklore/workflow-core/ledger")).workflowSection,
      await loadContinuitySection(),
      await loadSandboxSection(),
      plansSection,
    ],
  });
}
