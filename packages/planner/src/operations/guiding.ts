import { defineOperation, worktreeField } from "@worklore/kernel";
import * as z from "zod";
import type { StartedPlan } from "../guide/start-workflow.js";
import { complexityField, name, PLAN, PLAN_EXTRAS, prose, requestFields, text } from "./fields.js";
import { renderPlan, renderProgress } from "./render.js";

const agent = () => name().optional();
const budget = () => z.int().min(0).optional().describe("Bytes; default 4000");
const stepFields = () => ({ workflow_id: name(), step_id: name().describe("Its number or name") });

export const startWorkflowOperation = defineOperation({
  name: "start_workflow",
  summary: "For work of several steps: plan it and start it as your ticket, which outlasts the session.",
  toolset: PLAN,
  effect: "write",
  input: () =>
    z.object({
      ...requestFields(),
      ...complexityField(),
      pattern_id: name().optional().describe("A completed plan whose steps to reuse"),
      agent_id: agent(),
      ...worktreeField,
    }),
  load: async () => (await import("../guide/start-workflow.js")).startWorkflow,
  render: ({ workflow_id, plan }: StartedPlan) =>
    `Started plan ${workflow_id}. Call claim_phase on it before declaring files or committing, and execute_workflow_step after each step.\n${renderPlan(plan)}`,
});

export const executeWorkflowStepOperation = defineOperation({
  name: "execute_workflow_step",
  summary: "Record a plan's step as done, and get the next with the context so far.",
  toolset: PLAN,
  effect: "write",
  input: () =>
    z.object({
      ...stepFields(),
      user_inputs: text().optional().describe("What you found or did"),
      budget: budget(),
      agent_id: agent(),
      ...worktreeField,
    }),
  load: async () => (await import("../guide/take-step.js")).executeWorkflowStep,
  render: renderProgress,
});

export const getWorkflowProgressOperation = defineOperation({
  name: "get_workflow_progress",
  summary: "Resume a plan: its steps, the next one and the context so far.",
  toolset: PLAN,
  effect: "read",
  input: () =>
    z.object({
      workflow_id: name().optional().describe("Default: the current plan"),
      budget: budget(),
      ...worktreeField,
    }),
  load: async () => (await import("../guide/progress.js")).getWorkflowProgress,
  render: renderProgress,
});

export const skipWorkflowStepOperation = defineOperation({
  name: "skip_workflow_step",
  summary: "Skip a plan's step, and get the next.",
  toolset: PLAN_EXTRAS,
  effect: "write",
  input: () => z.object({ ...stepFields(), reason: prose(), budget: budget(), agent_id: agent(), ...worktreeField }),
  load: async () => (await import("../guide/take-step.js")).skipWorkflowStep,
  render: renderProgress,
});

export const reviseWorkflowOperation = defineOperation({
  name: "revise_workflow",
  summary: "Replace the steps of a plan that have not begun: with your own, or by planning it afresh.",
  toolset: PLAN_EXTRAS,
  effect: "write",
  input: () =>
    z.object({
      workflow_id: name(),
      reason: prose(),
      steps: z.array(name()).min(1).max(20).optional().describe('Each "Name" to keep a step, or "Name: instructions"'),
      ...requestFields(),
      request_description: prose().optional().describe("The request as it now stands"),
      ...complexityField(),
      agent_id: agent(),
      ...worktreeField,
    }),
  load: async () => (await import("../guide/revise-workflow.js")).reviseWorkflow,
  render: renderProgress,
});

export const abandonWorkflowOperation = defineOperation({
  name: "abandon_workflow",
  summary: "Give a plan up. Its ticket is cancelled, and it becomes no pattern.",
  toolset: PLAN_EXTRAS,
  effect: "write",
  input: () => z.object({ workflow_id: name(), reason: prose(), agent_id: agent() }),
  load: async () => (await import("../guide/revise-workflow.js")).abandonWorkflow,
  render: renderProgress,
});
