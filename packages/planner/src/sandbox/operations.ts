import { asPath, count, defineOperation, pageFields, renderPage, worktreeField } from "@worklore/kernel";
import * as z from "zod";
import type { FileChange } from "./changeset.js";
import type { SandboxSummary } from "./store.js";
import type { Verdict } from "./verify-sandbox.js";

const text = () => z.string().trim().min(1);

export const createOperation = defineOperation({
  name: "create_sandbox",
  summary:
    "Hand an agent one bounded task: a folder with only the allowed files, read-only context, and an audit to fill in.",
  toolset: "sandbox",
  effect: "write",
  runsCommands: true,
  input: () =>
    z.object({
      title: text().max(200),
      type: z.enum(["creation", "extension", "refactor"]),
      allowed_files: asPath(z.array(text()).min(1).max(200).describe("Paths of the files that may be made or changed")),
      commands: z.array(text()).min(1).max(20).describe("Shell commands that must pass on a fresh checkout"),
      spec: asPath(text().optional().describe("Path of the spec")),
      spec_text: text().optional().describe("Or the spec itself"),
      requirements: z.array(text()).min(1).max(200).describe('Each like "REQ-1: It rounds up"'),
      proposed_diagram: text().describe("The intended design, in Mermaid"),
      symbols: z.array(text()).max(20).optional().describe("Classes to describe in the context"),
      source: asPath(
        text().optional().describe("The folder or serialized AST that has those classes (default: this checkout)"),
      ),
      mapping: asPath(text().optional().describe("A mapping file that names their counterparts")),
      standards_files: asPath(
        z.array(text()).max(20).optional().describe("Default: AGENTS.md, CONTRIBUTING.md and the like"),
      ),
      timeout_seconds: z.int().min(1).max(3_600).default(300).describe("For each command"),
      ...worktreeField,
    }),
  load: async () => (await import("./create-sandbox.js")).createSandbox,
  render: ({ id, folder, copied }) =>
    `Created ${id} in ${folder}, with ${count(copied.length, "file")} in work/.\nRead context/task.md, edit work/, fill in AUDIT.md, then call verify_sandbox.`,
});

export const verifyOperation = defineOperation({
  name: "verify_sandbox",
  summary:
    "Check a sandbox's files and audit, and run its commands. A pass opens a gate; the third failure ends the task.",
  toolset: "sandbox",
  effect: "write",
  runsCommands: true,
  input: () => z.object({ sandbox_id: text() }),
  load: async () => (await import("./verify-sandbox.js")).verifySandbox,
  hasFindings: ({ passed }) => !passed,
  render: renderVerdict,
});

export const applyOperation = defineOperation({
  name: "apply_sandbox",
  summary: "Commit a verified sandbox to a new branch, once a person has approved its gate. It never pushes.",
  toolset: "sandbox",
  effect: "write",
  runsCommands: true,
  input: () => z.object({ sandbox_id: text(), branch: text().optional().describe("Default: sandbox/<id>") }),
  load: async () => (await import("./apply-sandbox.js")).applySandbox,
  render: ({ branch, commit, changes }) =>
    `Committed ${count(changes.length, "file")} to ${branch} as ${commit.slice(0, 12)}. Nothing was pushed.`,
});

export const listOperation = defineOperation({
  name: "list_sandboxes",
  summary: "List sandboxes, newest first, with why each last failed.",
  toolset: "sandbox",
  effect: "read",
  input: () => z.object(pageFields),
  load: async () => (await import("./store.js")).listSandboxes,
  render: (page) => renderPage(page, renderSummary, "No sandboxes."),
});

export function renderChange({ file, action, added, removed }: FileChange): string {
  return `${action} ${file} +${added} -${removed}`;
}

function renderVerdict({ id, passed, attempts_left, findings, changes, output_folder, gate_id }: Verdict): string {
  const outlook = attempts_left > 0 ? `${count(attempts_left, "attempt")} left.` : "That ends the task.";
  return [
    passed ? `${id} passed. Once a person approves ${gate_id}, call apply_sandbox.` : `${id} failed. ${outlook}`,
    ...findings.map(({ code, message }) => `${code}: ${message}`),
    ...changes.map(renderChange),
    `Output: ${output_folder}`,
  ].join("\n");
}

function renderSummary({ id, status, title, branch, reason }: SandboxSummary): string {
  const detail = branch ?? reason;
  return `${id} ${status}: ${title}${detail ? ` (${detail})` : ""}`;
}
