import { defineOperation, joinLines, pageFields, renderPage, worktreeField } from "@worklore/kernel";
import * as z from "zod";
import { DECISION_STATUSES } from "../decisions/decision.js";
import type { AffectedCode } from "../decisions/resolve-targets.js";
import type { DecisionDetail } from "../queries/get-decision.js";
import { renderCommit, renderDecision, renderSection } from "./render-parts.js";

const decisionId = z.string().trim().min(1).describe("Its id, such as DD-0042-001, DR-007 or ADR-4");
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

const FIELD_LENGTH = 2_000;

function renderAffected({ written, state, symbols, files }: AffectedCode): string {
  if (state === "removed") return `${written}: since removed`;
  const named = symbols.map(({ qualified_name, file, line }) => `${qualified_name} (${file}:${line})`);
  const places = (named.length > 0 ? named : files).join(", ");
  if (state === "unknown" || places === written) return written;
  return `${written}: ${state === "renamed" ? "now " : ""}${places}`;
}

function renderField(title: string, text: string): string[] {
  const shown = text.length > FIELD_LENGTH ? `${text.slice(0, FIELD_LENGTH)}… (more in the file)` : text;
  return renderSection(title, shown ? [shown] : []);
}

function renderDetail(decision: DecisionDetail): string {
  const { ticket, ticket_title, date, supersedes, also_in } = decision;
  const commits = decision.commits.map((commit) => `${commit.link}: ${renderCommit(commit)}`);
  return joinLines(
    renderDecision(decision),
    date && `Date: ${date}`,
    ticket && `Ticket: ${ticket} ${ticket_title ?? ""}`.trim(),
    supersedes.length > 0 && `Supersedes: ${supersedes.join(", ")}`,
    renderField("Context", decision.context),
    renderField("Decision", decision.decision),
    renderField("Rationale", decision.rationale),
    renderField("Alternatives", decision.alternatives),
    renderField("Trade-offs", decision.trade_offs),
    also_in.flatMap(({ source_file, line, rationale }) => renderField(`Also in ${source_file}:${line}`, rationale)),
    renderSection("Affects", decision.affected_code.map(renderAffected)),
    renderSection("Commits", commits, decision.commit_count),
  );
}

export const getDecisionOperation = defineOperation({
  name: "get_decision",
  summary: "Read a decision whole before you follow or replace it, with its code and commits.",
  toolset: "why",
  effect: "read",
  input: () => z.object({ dd_id: decisionId, ...worktreeField }),
  load: async () => (await import("../queries/get-decision.js")).getDecision,
  render: renderDetail,
});
