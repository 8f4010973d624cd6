import { asSubject, defineOperation, section, worktreeField } from "@worklore/kernel";
import * as z from "zod";
import type { Settled } from "../register/settle-decisions.js";
import { renderRulesToday } from "../reports/render-rules.js";
import { DAILY_TOOLSET, FULL_TOOLSET, line, list, path, prose } from "./fields.js";

const affectsField = () => ({ affects: asSubject(list().describe("Symbols, paths or globs")) });

export const recordDecision = defineOperation({
  name: "record_decision",
  summary: "Record a settled design question, so that no session reopens it.",
  toolset: DAILY_TOOLSET,
  effect: "write",
  input: () =>
    z.object({
      title: line(),
      rationale: prose(),
      ...affectsField(),
      supersedes: list().describe("Ids"),
      alternatives: list().describe("Rejected ones"),
      rules: prose().optional().describe("YAML: - {forbid: import, target: X, except: PATH}"),
      ticket_id: line().optional(),
      ...worktreeField,
    }),
  load: async () => (await import("../register/record-decision.js")).recordDecision,
  render: (recorded) =>
    [
      recorded.file
        ? `Recorded ${recorded.id} in ${recorded.file}.`
        : `Filed ${recorded.id} as an intent. Every worktree sees it now; \`worklore settle-decisions\` writes it to the register.`,
      ...(recorded.rules ? renderRulesToday(recorded.rules) : []),
      ...section("Supersedes", recorded.supersedes),
      ...section("Similar rulings in force", recorded.similar, ({ id, title }) => `${id} ${title}`),
    ].join("\n"),
});

export const settleDecisions = defineOperation({
  name: "settle_decisions",
  summary:
    "Write to the register the intents filed from worktrees and the rulings that it has lost, or decline them. By default it writes them all.",
  toolset: FULL_TOOLSET,
  effect: "write",
  input: () =>
    z.object({
      write: list().describe("Ids to write"),
      decline: list().describe("Ids to decline, or to confirm as deleted on purpose"),
      reason: prose().optional().describe("For declining"),
      worktree: path()
        .optional()
        .describe("The worktree to write in (default: this one, if it is the primary checkout)"),
      dry_run: z.boolean().default(false).describe("Only show what would happen"),
    }),
  load: async () => (await import("../register/settle-decisions.js")).settleDecisions,
  render: ({ dry_run, file, worktree, written, declined, pending }) => {
    const render = ({ id, title, former_id }: Settled): string =>
      `${id} ${title}${former_id ? ` (was ${former_id}, which is taken)` : ""}`;
    const lines = [
      ...section(`${dry_run ? "Would write" : "Written"} to ${file} in ${worktree}`, written, render),
      ...section(dry_run ? "Would decline" : "Declined", declined, render),
      ...section("Still pending", pending, render),
    ];
    return lines.join("\n") || "No intents are pending, and no ruling is missing from the register.";
  },
});

export const triageFinding = defineOperation({
  name: "triage_finding",
  summary: "File something that you found outside your task, as a ticket, a note or a won't-fix ruling.",
  toolset: DAILY_TOOLSET,
  effect: "write",
  input: () =>
    z.object({
      finding: prose().describe("First line is the title"),
      disposition: z.enum(["subtask", "roadmap", "backlog", "no_action", "wont_fix"]),
      reason: prose().optional().describe("Required for wont_fix"),
      parent: line().optional().describe("Ticket id"),
      ...affectsField(),
      ...worktreeField,
    }),
  load: async () => (await import("../register/triage-finding.js")).triageFinding,
  render: (triaged) => `Triaged as ${triaged.disposition}: ${triaged.kind} ${triaged.id}.`,
});
