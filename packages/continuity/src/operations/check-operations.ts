import { asPath, count, defineOperation, diagnose, pageFields, worktreeField } from "@worklore/kernel";
import * as z from "zod";
import type { Governing } from "../checks/bearing-decisions.js";
import type { ChangeCheck } from "../checks/check-change.js";
import { pagedSection } from "../text/wording.js";
import { DAILY_TOOLSET, FULL_TOOLSET, line, list, path, prose } from "./fields.js";

export const checkChange = defineOperation({
  name: "check_change",
  summary:
    "Before a commit or a design, check the diff or a proposal against decisions, rejected approaches and claims. Lists tests to run.",
  toolset: DAILY_TOOLSET,
  effect: "read",
  input: () =>
    z.object({
      proposal: prose().optional().describe("In words"),
      files: asPath(list(path())),
      range: line().optional().describe("Such as main...HEAD"),
      staged: z.boolean().optional(),
      fail_on: z.array(z.enum(["decisions", "rejected", "claims", "drift", "none"])).optional(),
      ...pageFields,
      ...worktreeField,
    }),
  load: async () => (await import("../checks/check-change.js")).checkChange,
  hasFindings: ({ failed }) => failed.length > 0,
  render: renderCheck,
});

export const doctor = defineOperation({
  name: "doctor",
  summary: "Check the config, the stores, the indexes and the decision ids, and rebuild what can be rebuilt.",
  toolset: FULL_TOOLSET,
  effect: "read",
  input: () => z.object({}),
  // A notice would only repeat a check's finding.
  load: async () => async (_input, context) => ({ checks: await diagnose({ ...context, notices: new Set() }) }),
  hasFindings: ({ checks }) => checks.some(({ status }) => status === "problem"),
  render: ({ checks }) => checks.map(({ check, status, detail }) => `${check}: ${status}. ${detail}`).join("\n"),
});

function renderDecision({ id, title, rationale, reasons, source_file, line }: Governing): string {
  const place = source_file ? `${source_file}:${line}` : "not in this register yet";
  return `${id} ${title} (${place}; ${reasons.join(", ")}): ${rationale}`;
}

function renderCheck(check: ChangeCheck): string {
  const { has_proposal, files, decisions, unfollowed_symbols, rejected, claims, drift, tests, failed } = check;
  if (files.total === 0 && !has_proposal) return "No file has changed. Give a range, files or a proposal to check.";
  const lines = [
    ...pagedSection("Decisions in force", decisions, renderDecision),
    ...pagedSection("Already rejected", rejected, ({ text, source }) => `${text} (${source})`),
    ...pagedSection("Claimed by other agents", claims, (each) => `${each.file}: ${each.agent_id}, ${each.phase_id}`),
    ...pagedSection("Record drift", drift, (at) => `${at.file}:${at.line} ${at.record}.${at.field} ${at.detail}`),
    ...pagedSection("Tests to run", tests, ({ file }) => file),
  ];
  if (unfollowed_symbols > 0) {
    const symbols = count(unfollowed_symbols, "edited symbol");
    lines.push(`Decisions were not looked up in the history of ${symbols}; why_symbol does that for one.`);
  }
  const verdict = [
    files.total > 0 && `${count(files.total, "file")} checked.`,
    failed.length > 0 && `Failed on: ${failed.join(", ")}.`,
    failed.length + lines.length === 0 &&
      "No decision, rejected approach or claim was found by its files, symbols or words.",
  ];
  return [verdict.filter(Boolean).join(" "), ...lines].filter(Boolean).join("\n");
}
