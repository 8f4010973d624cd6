import type { Context } from "@worklore/kernel";
import type { DecisionDraft } from "./decisions/decision.js";

declare module "@worklore/kernel" {
  interface Callbacks {
    /** The titles of those of the tickets that the tracker knows. */
    ticketTitles?(context: Context, ids: string[]): Promise<Map<string, string>>;
    /** Decisions that were made but are not yet written to a file. They appear in every answer about decisions. */
    pendingDecisions?(context: Context): Promise<PendingDecision[]>;
  }
}

export type PendingDecision = Pick<DecisionDraft, "id" | "title" | "rationale"> & Partial<DecisionDraft>;
