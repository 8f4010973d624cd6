import { defineOperation, pageFields, worktreeField } from "@worklore/kernel";
import * as z from "zod";
import type { Feedback } from "../learn/record-feedback.js";
import { name, PLAN_EXTRAS, requestFields, text } from "./fields.js";
import { renderMetrics, renderSuggestions } from "./render.js";

export const recordWorkflowFeedbackOperation = defineOperation({
  name: "record_workflow_feedback",
  summary: "Rate a plan that has ended. The rating decides how readily it is suggested again.",
  toolset: PLAN_EXTRAS,
  effect: "write",
  input: () =>
    z.object({
      workflow_id: name(),
      success_rating: z.int().min(1).max(5).describe("1 is useless, 5 is just right"),
      time_saved: z.number().min(-100_000).max(100_000).optional().describe("Minutes; negative if it cost time"),
      user_comments: text().optional(),
      ...worktreeField,
    }),
  load: async () => (await import("../learn/record-feedback.js")).recordWorkflowFeedback,
  render: ({ workflow_id, success_rating, is_pattern }: Feedback) =>
    `Rated ${workflow_id} ${success_rating} of 5. It ${is_pattern ? "serves as a" : "was not carried out, so it is no"} pattern.`,
});

export const getWorkflowSuggestionsOperation = defineOperation({
  name: "get_workflow_suggestions",
  summary: "Find completed plans and past commits like a request, weighed by outcome and adapted to it.",
  toolset: PLAN_EXTRAS,
  effect: "read",
  input: () =>
    z.object({ ...requestFields(), ...pageFields, limit: pageFields.limit.describe("Default: 3"), ...worktreeField }),
  load: async () => (await import("../learn/get-suggestions.js")).getWorkflowSuggestions,
  render: renderSuggestions,
});

export const getWorkflowMetricsOperation = defineOperation({
  name: "get_workflow_metrics",
  summary: "Report plans' completion rate, time, ratings, and how often the predicted files were right.",
  toolset: PLAN_EXTRAS,
  effect: "read",
  input: () => z.object({ request_type: name().optional().describe("Only plans of this type") }),
  load: async () => (await import("../learn/get-metrics.js")).getWorkflowMetrics,
  render: renderMetrics,
});
