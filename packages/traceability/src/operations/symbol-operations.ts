import { shortName } from "@worklore/ast-graph";
import { defineOperation, joinLines, pageFields, renderPage, worktreeField } from "@worklore/kernel";
import * as z from "zod";
import { describeLink } from "../decisions/link-kinds.js";
import type { SymbolHistory } from "../queries/symbol-history.js";
import type { SymbolReasons } from "../queries/why-symbol.js";
import { CHANGE_KINDS } from "../symbols/change-kinds.js";
import type { HistoryEntry } from "../symbols/symbol-commits.js";
import type { SymbolTicket } from "../symbols/trace-symbol.js";
import { renderLineReasons } from "./render-line.js";
import { renderCommit, renderDecision, renderNestedRepository, renderSection } from "./render-parts.js";

const symbolField = { qualified_name: z.string().trim().min(1).describe("Qualified name, its end, or path:line") };

const CUT_OFF = "This clone is shallow, and the history goes further back: `git fetch --unshallow`.";
const PARTIAL = "Only the recent part of this history has been read so far. Ask again for the rest.";
const NO_COMMITS = "No such commit in HEAD's history.";

const TICKET_LINKS: Record<SymbolTicket["link"], string> = {
  added: "added it",
  changed: "changed it",
  comment: "in a comment on it",
  file_comment: "in its file's header",
};

function renderHeading({ qualified_name, kind, file, line, exists, also_matches }: SymbolHistory["symbol"]): string {
  const others = also_matches ? `\nThe name also matches ${also_matches.join(", ")}.` : "";
  return `${kind} ${shortName(qualified_name, file)} (${exists ? `${file}:${line}` : "no longer exists by this name"})${others}`;
}

function whereElse({ nested_repository }: SymbolHistory["symbol"]): string | undefined {
  return nested_repository && renderNestedRepository(nested_repository);
}

/** A line each, except that bare numbers share one. */
function renderTickets(tickets: SymbolTicket[]): string[] {
  return tickets.flatMap((ticket) => {
    const { id, title, link } = ticket;
    if (title) return `${TICKET_LINKS[link]}: ${id} ${title}`;
    const untitled = tickets.filter((other) => !other.title && other.link === link);
    return untitled[0] === ticket ? `${TICKET_LINKS[link]}: ${untitled.map((other) => other.id).join(", ")}` : [];
  });
}

function renderEntry(entry: HistoryEntry): string {
  const { changes, previous_name, previous_file, qualified_name } = entry;
  const renaming = changes.includes("renamed") && `${previous_name} to ${qualified_name}`;
  const origin = renaming || (previous_file ?? previous_name);
  return `${changes.join(", ")}${origin ? ` (from ${origin})` : ""}: ${renderCommit(entry)}`;
}

function renderHistory(history: SymbolHistory): string {
  let overload: string | undefined;
  const withOverload = (entry: HistoryEntry): string => {
    const heading = entry.overload === overload ? "" : `Overload ${entry.overload}\n`;
    overload = entry.overload;
    return heading + renderEntry(entry);
  };
  const entries = renderPage(
    history,
    withOverload,
    history.is_partial ? "" : (whereElse(history.symbol) ?? NO_COMMITS),
  );
  return joinLines(
    renderHeading(history.symbol),
    entries,
    history.is_cut_off && CUT_OFF,
    history.is_partial && PARTIAL,
  );
}

function renderReasons(reasons: SymbolReasons): string {
  const { tickets, totals } = reasons;
  const documentation = reasons.documentation.map((each) => `${each.definition}: ${each.brief} ${each.details}`.trim());
  const decisions = reasons.decisions.map((decision) => {
    const link = describeLink(decision.link, decision.link === "affects_file" ? "its file" : "it");
    return `${link}: ${renderDecision(decision)}\n  ${decision.rationale}`;
  });
  const commits = reasons.commits.map((each) => renderEntry(each) + (each.explanation && `\n  ${each.explanation}`));
  return joinLines(
    reasons.statement && renderLineReasons(reasons.statement),
    renderHeading(reasons.symbol),
    renderSection("Documentation", documentation),
    renderSection("Decisions", decisions, totals.decisions),
    renderSection("Tickets", renderTickets(tickets), totals.tickets, tickets.length),
    totals.commits === 0 && !reasons.is_partial
      ? (whereElse(reasons.symbol) ?? "It is not committed yet.")
      : renderSection("Commits", commits, totals.commits),
    reasons.is_cut_off && CUT_OFF,
    reasons.is_partial && PARTIAL,
  );
}

export const whySymbolOperation = defineOperation({
  name: "why_symbol",
  summary:
    "Explain why a symbol is as it is: the decisions, tickets and commits that shaped it. Ask before redesigning it.",
  toolset: "why",
  effect: "read",
  input: () => z.object({ ...symbolField, ...worktreeField }),
  load: async () => (await import("../queries/why-symbol.js")).whySymbol,
  render: renderReasons,
});

export const getSymbolHistoryOperation = defineOperation({
  name: "get_symbol_history",
  summary: "List every commit that changed a symbol, and how, through renames and moves.",
  toolset: "why-extras",
  effect: "read",
  input: () =>
    z.object({
      ...symbolField,
      changes: z.array(z.enum(CHANGE_KINDS)).optional().describe("Only these kinds"),
      ...pageFields,
      ...worktreeField,
    }),
  load: async () => (await import("../queries/symbol-history.js")).getSymbolHistory,
  render: renderHistory,
});
