import { defineOperation, pageFields, renderPage, worktreeField } from "@worklore/kernel";
import * as z from "zod";
import { DECISION_STATUSES } from "../decisions/decision.js";
import { renderDecision } from "./render-parts.js";
import { DAILY_TOOLSET, FULL_TOOLSET } from "./toolsets.js";

const filterFields = {
  ticket: z.string().optional().describe("Only this ticket's"),
  status: z.enum(DECISION_STATUSES).optional().describe("Only with this status"),
  ...pageFields,
  ...worktreeField,
};

export const searchDecisionsOperation = defineOperation({
  name: "search_decisions",
  summary: "Search recorded design decisions (ADRs, DD blocks, registers). Use it before reopening a design question.",
  toolset: DAILY_TOOLSET,
  effect: "read",
  input: z.object({ query: z.string().describe("Any words"), ...filterFields }),
  load: async () => (await import("../queries/find-decisions.js")).searchDecisions,
  render: (page) =>
    renderPage(page, (found) => `${renderDecision(found)}\n  ${found.rationale}`, "No decision matches."),
});

export const listDecisionsOperation = defineOperation({
  name: "list_decisions",
  summary: "List the repository's decisions with their status. Rationale mined from prose comes last.",
  toolset: FULL_TOOLSET,
  effect: "read",
  input: z.object(filterFields),
  load: async () => (await import("../queries/find-decisions.js")).listDecisions,
  render: (page) => renderPage(page, renderDecision, "No decisions."),
});
