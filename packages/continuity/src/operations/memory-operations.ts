import { asSubject, defineOperation, listSome, pageFields, renderPage, section, worktreeField } from "@worklore/kernel";
import * as z from "zod";
import { ENTRY_KINDS, type Entry, renderEntry } from "../memory/entry.js";
import type { Stored } from "../memory/notes.js";
import { retroText } from "../memory/retro-fields.js";
import type { Retro } from "../memory/retros.js";
import { day, pagedSection } from "../text/wording.js";
import { DAILY_TOOLSET, FULL_TOOLSET, line, list, path, prose } from "./fields.js";

const aboutField = () => ({ about: asSubject(list(path()).describe("Symbols, paths or ticket ids")) });

function renderStored(stored: Stored): string {
  return `Stored ${stored.id}${stored.about.length > 0 ? `, about ${listSome(stored.about, 5)}` : ""}.`;
}

function renderRetro(retro: Retro): string {
  const facts = [day(retro.date), retro.track, retro.branch, retro.ticket_id].filter(Boolean).join(", ");
  return `${retro.id} [${facts}]\n${retroText(retro).replace(/^/gm, "  ")}`;
}

export const remember = defineOperation({
  name: "remember",
  summary: "Save a fact for later sessions. It is flagged once the code it is about changes.",
  toolset: DAILY_TOOLSET,
  effect: "write",
  input: () => z.object({ text: prose(), ...aboutField(), ...worktreeField }),
  load: async () => (await import("../memory/notes.js")).remember,
  render: renderStored,
});

export const forget = defineOperation({
  name: "forget",
  summary: "Erase a note, retro or handoff.",
  toolset: FULL_TOOLSET,
  effect: "destructive",
  input: () => z.object({ id: line() }),
  load: async () => (await import("../memory/notes.js")).forget,
  render: ({ id }) => `Forgot ${id}.`,
});

export const recall = defineOperation({
  name: "recall",
  summary: "Search the notes, retros, handoffs, decisions and tickets of earlier sessions.",
  toolset: DAILY_TOOLSET,
  effect: "read",
  input: () =>
    z.object({
      query: z.string().describe("Any text, or an id"),
      kind: z.array(z.enum(ENTRY_KINDS)).optional(),
      limit: pageFields.limit.describe("Default: 10"),
      cursor: pageFields.cursor,
      ...worktreeField,
    }),
  load: async () => (await import("../memory/recall.js")).recall,
  render: (page) =>
    renderPage(page, (item) => renderEntry(item, item.excerpt.length + 200, item.excerpt), "Nothing matches."),
});

export const recordRetro = defineOperation({
  name: "record_retro",
  summary: "When a session ends, record what it learned, for later briefings.",
  toolset: DAILY_TOOLSET,
  effect: "write",
  input: () =>
    z.object({
      summary: prose().optional(),
      bugs: list(),
      failed_assumptions: list(),
      decisions: list(),
      rejected_approaches: list(),
      improvements: list(),
      open_questions: list(),
      resolved_questions: list().describe("Earlier ones, quoted"),
      track: line().optional().describe("Line of work"),
      ...aboutField(),
      ...worktreeField,
    }),
  load: async () => (await import("../memory/retros.js")).recordRetro,
  render: renderStored,
});

export const listRetros = defineOperation({
  name: "list_retros",
  summary: "List retros, newest first.",
  toolset: FULL_TOOLSET,
  effect: "read",
  input: () =>
    z.object({
      recent: z.int().min(1).optional().describe("Only the last N"),
      track: line().optional().describe("Only this line of work"),
      ...pageFields,
    }),
  load: async () => (await import("../memory/retros.js")).listRetros,
  render: (page) => renderPage(page, renderRetro, "No retros."),
});

export const getFacts = defineOperation({
  name: "get_facts",
  summary:
    "List all that is known about one symbol, file, folder or ticket: decisions, notes, tickets, commits and claims.",
  toolset: FULL_TOOLSET,
  effect: "read",
  input: () =>
    z.object({ about: asSubject(path().describe("Symbol, path or ticket id")), ...pageFields, ...worktreeField }),
  load: async () => (await import("../memory/get-facts.js")).getFacts,
  render: ({ subject, decisions, memories, tickets, commits, claims }) => {
    const render = (entry: Entry): string => renderEntry(entry, 400);
    const lines = [
      ...pagedSection("Decisions in force", decisions, render),
      ...pagedSection("Notes, retros and handoffs", memories, render),
      ...pagedSection("Tickets", tickets, render),
      ...pagedSection("Commits", commits, ({ sha, subject }) => `${sha.slice(0, 10)} ${subject}`),
      ...section("Claims", claims, (each) => `${each.agent_id} has declared ${each.declared} for ${each.ticket_id}`),
    ];
    return `${subject.kind} ${subject.name}\n${lines.join("\n") || "Nothing is recorded about it."}`;
  },
});
