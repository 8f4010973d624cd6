import { defineOperation, pageFields, renderPage, worktreeField } from "@worklore/kernel";
import * as z from "zod";
import { DECISION_STATUSES } from "../decisions/decision.js";
import { renderDetail } from "./render-detail.js";
import { renderDecision } from "./render-parts.js";

const decisionId = z.string().trim().min(1).describe("Its id, such as DD-0042-001, DR-007 or ADR-4");
const fromLine = z.number().int().min(1).optional().describe("To read on in a long record");
const ticketFilter = z.string().optional().describe("Only this ticket's");
const filterFields = {
  status: z.enum(DECISION_STATUSES).optional().describe("Only with this status"),
  ...pageFields,
  ...worktreeField,
};

export const searchDecisionsOperation = defineOperation({
  name: "search_decisions",
  summary: "Search recorded design decisions (ADRs, DD blocks, registers). Use it before reopening a design question.",
  toolset: "why",
  effect: "read",
  input: () => z.object({ query: z.string().describe("Any words"), ticket: ticketFilter, ...filterFields }),
  load: async () => (await import("../queries/find-decisions.js")).searchDecisions,
  render: (page) =>
    renderPage(page, (found) => `${renderDecision(found)}\n  ${found.rationale}`, "No decision matches."),
});

export const listDecisionsOperation = defineOperation({
  name: "list_decisions",
  summary: "List the repository's decisions with their status. Rationale mined from prose comes last.",
  toolset: "why-extras",
  effect: "read",
  input: () => z.object({ ticket_id: ticketFilter, ...filterFields }),
  load: async () => (await import("../queries/find-decisions.js")).listDecisions,
  render: (page) => renderPage(page, renderDecision, "No decisions."),
});

export const getDecisionOperation = defineOperation({
  name: "get_decision",
  summary: "Read a decision whole before you follow or replace it, with its code and commits.",
  toolset: "why",
  effect: "read",
  input: () => z.object({ dd_id: decisionId, from_line: fromLine, ...worktreeField }),
  load: async () => (await import("../queries/get-decision.js")).getDecision,
  render: renderDetail,
});
