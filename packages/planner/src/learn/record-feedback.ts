import { type Context, WorkloreError } from "@worklore/kernel";
import { attribute, FINISHED } from "@worklore/workflow-core/ledger";
import { changedFilesOf, changePlan, stepsTaken } from "../store/stored-plans.js";
import { recordChangedFiles } from "./changed-files.js";

interface FeedbackInput {
  workflow_id: string;
  success_rating: number;
  time_saved?: number;
  user_comments?: string;
}

export interface Feedback {
  workflow_id: string;
  success_rating: number;
  /** In minutes. */
  time_saved: number | null;
  user_comments: string | null;
  /** False for an abandoned plan, whose rating counts only in the metrics. */
  is_pattern: boolean;
  changed_files: string[];
}

/** Rating again replaces the rating, and keeps what is not given anew. */
export async function recordWorkflowFeedback(input: FeedbackInput, context: Context): Promise<Feedback> {
  await recordChangedFiles(context);
  return changePlan(context, input.workflow_id, async ({ row, ticket }, ledger) => {
    if (!FINISHED.includes(ticket.row.status)) {
      const nextStep = "Execute or skip its remaining steps, or abandon it, and then rate it.";
      throw new WorkloreError("workflow_unfinished", `Plan ${row.ticket_id} is still under way.`, nextStep);
    }
    await attribute(ledger, {}, context);
    row.rating = input.success_rating;
    row.minutes_saved = input.time_saved ?? row.minutes_saved;
    row.comments = input.user_comments ?? row.comments;
    ledger.record("plan_rated", { ticket, details: { rating: row.rating } });
    return {
      workflow_id: row.ticket_id,
      success_rating: row.rating,
      time_saved: row.minutes_saved,
      user_comments: row.comments,
      is_pattern: stepsTaken(ticket).length > 0,
      changed_files: changedFilesOf(row),
    };
  });
}
