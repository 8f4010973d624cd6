import { asPath, defineOperation, worktreeField } from "@worklore/kernel";
import * as z from "zod";
import { BUDGET_RANGE, DAILY_TOOLSET, FULL_TOOLSET, list, path, prose } from "./fields.js";

const hookFields = () => ({
  client: z
    .enum(["claude", "codex", "cursor", "gemini"])
    .optional()
    .describe("Whose format to print (default: Claude Code's)"),
  event: z.string().optional().describe("The client's event as JSON (default: standard input)"),
});

export const getBriefing = defineOperation({
  name: "get_briefing",
  summary: "What earlier sessions settled and left open that bears on this work. Call it first.",
  toolset: DAILY_TOOLSET,
  effect: "read",
  input: () =>
    z.object({
      request: prose().optional().describe("The task"),
      files: asPath(list(path())),
      budget: z.int().min(BUDGET_RANGE.min).max(BUDGET_RANGE.max).optional().describe("Bytes"),
      ...worktreeField,
    }),
  load: async () => (await import("../briefing/get-briefing.js")).getBriefing,
  render: ({ text }) => text,
});

export const writeHandoff = defineOperation({
  name: "write_handoff",
  summary: "Before you stop, store a prompt for the next session. Git and ticket state are added.",
  toolset: DAILY_TOOLSET,
  effect: "write",
  input: () => z.object({ next_focus: prose(), notes: prose().optional(), ...worktreeField }),
  load: async () => (await import("../handoff/write-handoff.js")).writeHandoff,
  render: (handoff) => `${handoff.prompt}\n\nStored as ${handoff.id}.`,
});

export const hookSessionStart = defineOperation({
  name: "hook_session_start",
  command: "hook session-start",
  resultOnError: {},
  summary: "Print the briefing as a client's start-of-session hook. It never waits for a lock, and never fails.",
  toolset: FULL_TOOLSET,
  effect: "read",
  servedOverMcp: false,
  input: () => z.object(hookFields()),
  load: async () => (await import("../hooks/session-start.js")).sessionStart,
  render: (output) => JSON.stringify(output),
});

export const hookSessionEnd = defineOperation({
  name: "hook_session_end",
  command: "hook session-end",
  resultOnError: {},
  summary: "Save the state of this worktree for the next briefing, as a client's end-of-session hook.",
  toolset: FULL_TOOLSET,
  effect: "write",
  servedOverMcp: false,
  input: () => z.object(hookFields()),
  load: async () => (await import("../hooks/session-end.js")).sessionEnd,
  render: (output) => JSON.stringify(output),
});
