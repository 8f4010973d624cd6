import { asPath, count, defineOperation, diagnose, pageFields, worktreeField } from "@worklore/kernel";
import * as z from "zod";
import { DAILY_TOOLSET, FULL_TOOLSET, line, list, path, prose } from "./fields.js";
import { pagedSection } from "./memory-operations.js";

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
      fail_on: z.array(z.enum(["decisions", "rejected", "claims", "drift", "none"])).optional(),
      ...pageFields,
      ...worktreeField,
    }),
  load: async () => (await import("../checks/check-change.js")).checkChange,
  hasFindings: ({ failed }) => failed.length > 0,
  render: ({ has_proposal, files, decisions, unfollowed_symbols, rejected, claims, drift, tests, failed }) => {
    if (files.total === 0 && !has_proposal) return "No file has changed. Give a range, files or a proposal to check.";
    const lines = [
      ...pagedSection("Decisions in force", decisions, ({ id, title, rationale, reasons, source_file, line }) => {
        const place = source_file ? `${source_file}:${line}` : "not in this register yet";
        return `${id} ${title} (${place}; ${reasons.join(", ")}): ${rationale}`;
      }),
      ...pagedSection("Already rejected", rejected, ({ text, source }) => `${text} (${source})`),
      ...pagedSection(
        "Claimed by other agents",
        claims,
        ({ file, agent_id, phase_id }) => `${file}: ${agent_id}, ${phase_id}`,
      ),
      ...pagedSection(
        "Record drift",
        drift,
        ({ file, line, record, field, detail }) => `${file}:${line} ${record}.${field} ${detail}`,
      ),
      ...pagedSection("Tests to run", tests, ({ file }) => file),
    ];
    if (unfollowed_symbols > 0) {
      const symbols = count(unfollowed_symbols, "edited symbol");
      lines.push(`Decisions were not looked up in the history of ${symbols}; why_symbol does that for one.`);
    }
    const verdict =
      failed.length > 0 ? `Failed on: ${failed.join(", ")}.` : lines.length > 0 ? "" : "Nothing on record bears on it.";
    const checked = files.total > 0 ? `${count(files.total, "file")} checked. ` : "";
    return [(checked + verdict).trim(), ...lines].filter(Boolean).join("\n");
  },
});

export const doctor = defineOperation({
  name: "doctor",
  summary: "Check the config, the stores, the indexes and the decision ids, and rebuild what can be rebuilt.",
  toolset: FULL_TOOLSET,
  effect: "read",
  input: () => z.object({}),
  load: async () => async (_input, context) => ({ checks: await diagnose(context) }),
  hasFindings: ({ checks }) => checks.some(({ status }) => status === "problem"),
  render: ({ checks }) => checks.map(({ check, status, detail }) => `${check}: ${status}. ${detail}`).join("\n"),
});
