import { clip, defineOperation, joinLines, pageFields, renderPage } from "@worklore/kernel";
import * as z from "zod";
import type { AuditEntry } from "../reports/audit-log.js";
import type { PhaseMetrics } from "../reports/phase-metrics.js";
import { line, sinceField } from "./fields.js";
import { counted, labelled, words } from "./render.js";

export const getBoard = defineOperation({
  name: "get_board",
  summary: "Show the state of all work: tickets by status, queues, gates, and who holds what.",
  toolset: "tickets-extras",
  effect: "read",
  input: () => z.object({}),
  load: async () => (await import("../reports/board.js")).getBoard,
  render: (board) =>
    joinLines(
      labelled("Tickets", counted(board.tickets)),
      labelled("Available", counted(board.available)),
      `Phases: held ${board.claims_total}, blocked ${board.blocked}, failed ${board.failed}. Gates to decide: ${board.pending_gates}.`,
      ...board.claims.map(
        (claim) =>
          `${claim.phase_id} ${clip(claim.title, 120)}: ${claim.phase} by ${claim.agent_id}${claim.expired ? " (expired)" : ""}`,
      ),
    ),
});

export const getPhaseMetrics = defineOperation({
  name: "get_phase_metrics",
  summary: "Show for each phase how often it was claimed, completed, failed and released, and how long it took.",
  toolset: "tickets-extras",
  effect: "read",
  input: () => z.object({ ticket_id: line.optional(), ...sinceField, ...pageFields }),
  load: async () => (await import("../reports/phase-metrics.js")).getPhaseMetrics,
  render: (page) => renderPage(page, renderMetrics, "No phase has been worked on."),
});

export const getAuditLog = defineOperation({
  name: "get_audit_log",
  summary: "List every change, newest first, with who made it.",
  toolset: "tickets-extras",
  effect: "read",
  input: () =>
    z.object({
      ticket_id: line.optional(),
      actor: line.optional().describe("An agent's id or a person's name"),
      action: line.optional().describe("Such as phase_claimed or gate_approved"),
      ...sinceField,
      ...pageFields,
    }),
  load: async () => (await import("../reports/audit-log.js")).getAuditLog,
  render: (page) => renderPage(page, renderEntry, "No entries."),
});

function renderMetrics({ phase, median_seconds, longest_seconds, ...counts }: PhaseMetrics): string {
  const times =
    median_seconds === null
      ? ""
      : `; median ${Math.round(median_seconds)} s, longest ${Math.round(longest_seconds ?? 0)} s`;
  return `${phase}: ${counted(counts).join(", ")}${times}`;
}

function renderEntry({ at, action, phase_id, ticket_id, actor, details }: AuditEntry): string {
  const shown = Object.keys(details).length > 0 && clip(JSON.stringify(details));
  return words(at, action, phase_id ?? ticket_id, actor && `by ${actor}`, shown);
}
