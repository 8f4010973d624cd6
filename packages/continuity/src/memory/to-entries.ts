import type { Context } from "@worklore/kernel";
import type { Decision } from "@worklore/traceability";
import type { TicketRow } from "@worklore/workflow-core/ledger";
import { loadMemories } from "../store/memories.js";
import { CodeTracker, type Subject } from "./code-tracker.js";
import type { Entry, EntryKind } from "./entry.js";

const NO_SUBJECTS = { about: [], possibly_outdated: false };

/** The memories that still exist, in order, each checked against today's code. */
export async function memoryEntries(context: Context, ids: readonly string[]): Promise<Entry[]> {
  const tracker = new CodeTracker(context);
  const entries: Entry[] = [];
  for (const { id, kind, text, written_at, branch, worktree, links } of await loadMemories(context, ids)) {
    const about: Subject[] = [];
    for (const link of links) about.push(await tracker.follow(link));
    entries.push({
      id,
      kind: kind as EntryKind,
      title: "",
      text,
      date: written_at,
      status: null,
      about,
      source: branch ? `branch ${branch}` : worktree,
      possibly_outdated: about.some(({ state }) => state !== "current"),
    });
  }
  return entries;
}

export function decisionEntry(decision: Decision): Entry {
  const { id, title, date, source_file, line, status, superseded_by } = decision;
  const text = [decision.decision, decision.rationale].filter(Boolean).join("\n");
  const source = source_file ? `${source_file}:${line}` : "not yet in the register";
  const standing = superseded_by.length > 0 ? `${status} by ${superseded_by.join(", ")}` : status;
  return { id, kind: "decision", title, date, text, source, status: standing, ...NO_SUBJECTS };
}

export function ticketEntry({ id, title, description, status, finished_at, updated_at, source }: TicketRow): Entry {
  const date = finished_at ?? updated_at;
  return { id, kind: "ticket", title, text: description, date, source: source ?? "tracker", status, ...NO_SUBJECTS };
}
