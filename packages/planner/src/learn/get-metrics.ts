import type { Context } from "@worklore/kernel";
import { groupBy } from "@worklore/kernel";
import { rounded, sum } from "../arithmetic.js";
import { findTemplate, readTemplates } from "../plans/templates.js";
import { changedFilesOf, listPlans, type PlanHead, readPlans } from "../store/stored-plans.js";

/** A rate or an average is null where there is nothing to take it over. */
export interface PlanMetrics {
  started: number;
  completed: number;
  abandoned: number;
  in_progress: number;
  /** Of the plans that have ended. */
  completion_rate: number | null;
  /** From start to completion. */
  average_minutes: number | null;
  rated: number;
  average_rating: number | null;
  minutes_saved: number;
  /** Over the completed plans that changed any file. */
  predictions: {
    plans: number;
    /** How often the first predicted file was changed. */
    first_right: number | null;
    /** How often any was. */
    any_right: number | null;
    /** The share of predicted files that were changed. */
    precision: number | null;
    /** The share of changed files that were predicted. */
    recall: number | null;
  };
}

export interface WorkflowMetrics extends PlanMetrics {
  by_type: (PlanMetrics & { request_type: string })[];
}

export async function getWorkflowMetrics(
  { request_type }: { request_type?: string },
  context: Context,
): Promise<WorkflowMetrics> {
  const type = request_type === undefined ? undefined : findTemplate(await readTemplates(context), request_type).type;
  const rows = (await readPlans(context, listPlans)).filter((row) => (type ?? row.request_type) === row.request_type);
  const types = [...groupBy(rows, (row) => row.request_type)].sort(([a], [b]) => (a < b ? -1 : 1));
  const by_type = types.map(([request_type, plans]) => ({ request_type, ...measure(plans) }));
  return { ...measure(rows), by_type };
}

function measure(rows: PlanHead[]): PlanMetrics {
  const completed = rows.filter(({ status }) => status === "closed");
  const ended = rows.filter(({ status }) => status === "closed" || status === "cancelled");
  const ratings = rows.flatMap(({ rating }) => rating ?? []);
  const minutesTaken = (row: PlanHead) => (Date.parse(row.finished_at ?? "") - Date.parse(row.created_at)) / 60_000;
  const outcomes = completed
    .map((row) => ({ predicted: JSON.parse(row.predicted_files) as string[], changed: changedFilesOf(row) }))
    .filter(({ changed }) => changed.length > 0)
    .map((each) => ({ ...each, right: each.predicted.filter((file) => each.changed.includes(file)) }));
  return {
    started: rows.length,
    completed: completed.length,
    abandoned: ended.length - completed.length,
    in_progress: rows.length - ended.length,
    completion_rate: mean(ended.map(({ status }) => status === "closed")),
    average_minutes: mean(completed.map(minutesTaken)),
    rated: ratings.length,
    average_rating: mean(ratings),
    minutes_saved: rounded(sum(rows.map(({ minutes_saved }) => minutes_saved ?? 0))),
    predictions: {
      plans: outcomes.length,
      first_right: mean(outcomes.map(({ predicted, changed }) => changed.includes(predicted[0] ?? ""))),
      any_right: mean(outcomes.map(({ right }) => right.length > 0)),
      precision: mean(outcomes.map(({ predicted, right }) => right.length / (predicted.length || 1))),
      recall: mean(outcomes.map(({ changed, right }) => right.length / changed.length)),
    },
  };
}

function mean(values: (number | boolean)[]): number | null {
  return values.length === 0 ? null : rounded(sum(values.map(Number)) / values.length);
}
