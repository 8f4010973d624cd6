import { clip, defineOperation, pageFields, renderPage } from "@worklore/kernel";
import * as z from "zod";
import { GATE_STATUSES } from "../model/statuses.js";
import type { GateView } from "../tickets/ticket-view.js";
import { claimFields, line, prose, resultFields, text } from "./fields.js";
import { renderOutcome, words } from "./render.js";

const gateOperations = () => import("../gates/gate-operations.js");
const decisions = () => import("../gates/decide-gate.js");
const decision = { toolset: "gates", effect: "write", needsPerson: true, render: renderOutcome } as const;
const decisionFields = () => ({
  gate_id: line,
  notes: text.optional().describe("Kept with the decision, and shown to the next holder"),
  by: line.optional().describe("Who decides. Default: git's user.name"),
  revision: line
    .optional()
    .describe("The work that you read, from get_gate_diff. Default: as it was when the gate opened"),
});

export const requestHumanReview = defineOperation({
  name: "request_human_review",
  summary: "Hand your phase to a person, which ends your claim. Approval completes the phase, unless you set resume.",
  toolset: "tickets-extras",
  effect: "write",
  input: () =>
    z.object({
      question: prose.describe("What was done, and what is to be decided"),
      resume: z.boolean().optional().describe("The work is unfinished: offer the phase again after approval"),
      ...resultFields,
      ...claimFields,
    }),
  load: async () => (await gateOperations()).requestHumanReview,
  render: (gate) => `${gate.phase_id} waits for a person: worklore approve-gate --gate-id ${gate.gate_id}`,
});

export const listGates = defineOperation({
  name: "list_gates",
  summary: "List the gates that wait for a person, or those that were decided.",
  toolset: "tickets-extras",
  effect: "read",
  input: () =>
    z.object({
      status: z.enum([...GATE_STATUSES, "all"]).default("pending"),
      ticket_id: line.optional(),
      ...pageFields,
    }),
  load: async () => (await gateOperations()).listGates,
  render: (page) => renderPage(page, renderListed, "No gates."),
});

export const approveGate = defineOperation({
  ...decision,
  name: "approve_gate",
  summary: "Approve a gate, so that the ticket goes on. It is refused if the work has changed.",
  input: () => z.object(decisionFields()),
  load: async () => (await decisions()).approveGate,
});

export const rejectGate = defineOperation({
  ...decision,
  name: "reject_gate",
  summary: "Reject a gate. Its phase fails, and the ticket stops until it is retried or cancelled.",
  input: () => z.object(decisionFields()),
  load: async () => (await decisions()).rejectGate,
});

export const requestGateRevisions = defineOperation({
  ...decision,
  name: "request_gate_revisions",
  summary: "Send the work behind a gate back with your notes.",
  input: () =>
    z.object({
      ...decisionFields(),
      notes: prose.describe("What is to change"),
      phase: line.optional().describe("The name or id of the phase to do again. Default: the last before the gate"),
    }),
  load: async () => (await decisions()).requestGateRevisions,
});

function renderListed({ gate_id, status, phase_id, title, question, notes }: GateView & { title: string }): string {
  return words(`${gate_id} [${status}] ${phase_id} ${title}: ${clip(question)}`, notes && `(${notes})`);
}
