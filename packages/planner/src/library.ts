import { toFunction } from "@worklore/kernel";
import { exploreOperation } from "./operations/exploring.js";
import * as guiding from "./operations/guiding.js";
import * as learning from "./operations/learning.js";
import * as planning from "./operations/planning.js";
import * as sandbox from "./sandbox/operations.js";

/** Ask about the code in any words, and get the source that answers, with its callers, tests and records. */
export const explore = toFunction(exploreOperation);
/** Find where to start: ranks the files and symbols that a request, issue or stack trace will touch. */
export const locateChange = toFunction(planning.locateChangeOperation);
/** Preview a plan for a request: steps with real files, tests to run, binding decisions, and what already exists. */
export const analyzeWorkflowRequest = toFunction(planning.analyzeWorkflowRequestOperation);
/** For work of several steps: plan it and start it as your ticket, which outlasts the session. */
export const startWorkflow = toFunction(guiding.startWorkflowOperation);
/** Record a plan's step as done, and get the next with the context so far. */
export const executeWorkflowStep = toFunction(guiding.executeWorkflowStepOperation);
/** Resume a plan: its steps, the next one and the context so far. */
export const getWorkflowProgress = toFunction(guiding.getWorkflowProgressOperation);
/** Skip a plan's step, and get the next. */
export const skipWorkflowStep = toFunction(guiding.skipWorkflowStepOperation);
/** Replace the steps of a plan that have not begun: with your own, or by planning it afresh. */
export const reviseWorkflow = toFunction(guiding.reviseWorkflowOperation);
/** Give a plan up. Its ticket is cancelled, and it becomes no pattern. */
export const abandonWorkflow = toFunction(guiding.abandonWorkflowOperation);
/** Rate a plan that has ended. The rating decides how readily it is suggested again. */
export const recordWorkflowFeedback = toFunction(learning.recordWorkflowFeedbackOperation);
/** Find completed plans and past commits like a request, weighed by outcome and adapted to it. */
export const getWorkflowSuggestions = toFunction(learning.getWorkflowSuggestionsOperation);
/** Report plans' completion rate, time, ratings, and how often the predicted files were right. */
export const getWorkflowMetrics = toFunction(learning.getWorkflowMetricsOperation);
/** Hand an agent one bounded task: a folder with only the allowed files, read-only context, and an audit to fill in. */
export const createSandbox = toFunction(sandbox.createOperation);
/** Check a sandbox's files and audit, and run its commands. A pass opens a gate; the third failure ends the task. */
export const verifySandbox = toFunction(sandbox.verifyOperation);
/** Commit a verified sandbox to a new branch, once a person has approved its gate. It never pushes. */
export const applySandbox = toFunction(sandbox.applyOperation);
/** List sandboxes, newest first, with why each last failed. */
export const listSandboxes = toFunction(sandbox.listOperation);
