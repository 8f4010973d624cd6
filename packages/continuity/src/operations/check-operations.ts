import { asPath, defineOperation, diagnose, pageFields, worktreeField } from "@worklore/kernel";
import * as z from "zod";
import { annotateCheck, annotateRules, formatsOf } from "../reports/annotate.js";
import { renderCheck } from "../reports/render-check.js";
import { renderViolationList } from "../reports/render-rules.js";
import type { ViolationList } from "../rules/list-violations.js";
import { DAILY_TOOLSET, FULL_TOOLSET, line, list, path, prose } from "./fields.js";

export const checkChange = defineOperation({
  name: "check_change",
  summary: "Check the diff, or a proposal in words, against decisions, rules and claims. Lists tests to run.",
  toolset: DAILY_TOOLSET,
  effect: "read",
  input: () =>
    z.object({
      proposal: prose().optional(),
      files: asPath(list(path())),
      range: line().optional().describe("Such as main...HEAD"),
      staged: z.boolean().optional(),
      fail_on: z.array(z.enum(["violations", "decisions", "rejected", "claims", "drift", "none"])).optional(),
      ...pageFields,
      ...worktreeField,
    }),
  load: async () => (await import("../checks/check-change.js")).checkChange,
  hasFindings: ({ failed }) => failed.length > 0,
  render: renderCheck,
  formats: formatsOf(annotateCheck),
});

export const listViolations = defineOperation({
  name: "list_violations",
  summary: "List every place that breaks a decision's rules, old debt included, or only those that a diff adds.",
  toolset: FULL_TOOLSET,
  effect: "read",
  input: () =>
    z.object({
      decision: line().optional().describe("Only this one's rules, even if it is not in force yet"),
      path: asPath(path().optional().describe("Only in this file or folder")),
      added: z.boolean().optional().describe("Only those that uncommitted work adds"),
      staged: z.boolean().optional().describe("Only those that the staged changes add"),
      range: line().optional().describe("Only those that these commits add, such as main...HEAD"),
      ...pageFields,
      ...worktreeField,
    }),
  load: async () => (await import("../rules/list-violations.js")).listViolations,
  hasFindings: ({ total, bad_rules }) => total + bad_rules.length > 0,
  render: renderViolationList,
  formats: formatsOf((list: ViolationList) => annotateRules(list.items, list, "error")),
});

export const doctor = defineOperation({
  name: "doctor",
  summary:
    "Check the config, the stores, the indexes, the decision ids and the rules, and rebuild what can be rebuilt.",
  toolset: FULL_TOOLSET,
  effect: "read",
  input: () => z.object({}),
  // A notice would only repeat a check's finding.
  load: async () => async (_input, context) => ({ checks: await diagnose({ ...context, notices: new Set() }) }),
  hasFindings: ({ checks }) => checks.some(({ status }) => status === "problem"),
  render: ({ checks }) => checks.map(({ check, status, detail }) => `${check}: ${status}. ${detail}`).join("\n"),
});
