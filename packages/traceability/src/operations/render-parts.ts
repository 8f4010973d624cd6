import { type Page, renderPage } from "@worklore/kernel";
import type { CommitSummary } from "../commits/commit-summaries.js";
import type { DecisionSummary } from "../decisions/decision.js";

export const SHORT_SHA_LENGTH = 9;
const SUBJECT_LENGTH = 140;
const MAX_TICKETS = 4;

export function renderDecision(decision: DecisionSummary): string {
  const { id, title, status, status_label, superseded_by, extraction_method: method, source_file, line } = decision;
  const unknown = status_label ? `unknown status "${status_label}"` : "no status";
  const standing = status === "unknown" ? unknown : status;
  const state = superseded_by.length > 0 ? `${standing} by ${superseded_by.join(", ")}` : standing;
  const place = method === "intent" ? "not yet in a file" : `${source_file}:${line}`;
  return `${id} [${method === "heuristic" ? method : state}] ${title} (${place})`;
}

export function renderCommit({ sha, date, author, subject, tickets }: CommitSummary): string {
  const unnamed = tickets.map((ticket) => ticket.id).filter((id) => !subject.includes(id));
  const suffix = unnamed.length > 0 ? ` [${unnamed.slice(0, MAX_TICKETS).join(", ")}]` : "";
  return `${sha.slice(0, SHORT_SHA_LENGTH)} ${date.slice(0, 10)} ${author}: ${subject.slice(0, SUBJECT_LENGTH)}${suffix}`;
}

export function renderNestedRepository(folder: string): string {
  return `Its commits are in the repository at ${folder}; ask from inside that folder.`;
}

/** A titled, indented list; nothing when it is empty. `total` tells how many there are when not all are `shown`. */
export function renderSection(title: string, lines: string[], total = lines.length, shown = lines.length): string[] {
  if (total === 0) return [];
  const heading = total > shown ? `${title} (${shown} of ${total}):` : `${title}:`;
  return [heading, ...lines.map((line) => `  ${line.replaceAll("\n", "\n  ")}`)];
}

export function renderPagedSection<Item>(title: string, page: Page<Item>, render: (item: Item) => string): string[] {
  return page.items.length === 0 ? [] : renderSection(title, [renderPage(page, render, "")]);
}
