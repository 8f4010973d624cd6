import { shortName } from "@worklore/ast-graph";
import { defineOperation, pageFields, renderPage, worktreeField } from "@worklore/kernel";
import * as z from "zod";
import { describeLink } from "../decisions/link-kinds.js";
import type { SymbolHistory } from "../queries/symbol-history.js";
import type { SymbolReasons } from "../queries/why-symbol.js";
import { CHANGE_KINDS } from "../symbols/change-kinds.js";
import type { HistoryEntry } from "../symbols/symbol-story.js";
import type { SymbolTicket } from "../symbols/trace-symbol.js";
import { renderCommit, renderDecision, renderSection } from "./render-parts.js";
import { DAILY_TOOLSET, FULL_TOOLSET } from "./toolsets.js";

const symbolField = { qualified_name: z.string().trim().min(1).describe("Qualified name, its end, or path:line") };

const CUT_OFF = "This clone is shallow, and the history goes further back: `git fetch --unshallow`.";
const UNCOMMITTED = "No such commit in HEAD's history.";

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
  return [
    renderHeading(history.symbol),
    renderPage(history, withOverload, UNCOMMITTED),
    ...(history.is_cut_off ? [CUT_OFF] : []),
  ].join("\n");
}

function renderReasons({
  symbol,
  documentation,
  decisions,
  tickets,
  commits,
  totals,
  is_cut_off,
}: SymbolReasons): string {
  const lines = {
    documentation: documentation.map(({ definition, brief, details }) => `${definition}: ${brief} ${details}`.trim()),
    decisions: decisions.map(
      (decision) =>
        `${describeLink(decision.link, decision.link === "affects_file" ? "its file" : "it")}: ${renderDecision(decision)}\n  ${decision.rationale}`,
    ),
    commits: commits.map((commit) => renderEntry(commit) + (commit.explanation && `\n  ${commit.explanation}`)),
  };
  return [
    renderHeading(symbol),
    ...renderSection("Documentation", lines.documentation),
    ...renderSection("Decisions", lines.decisions, totals.decisions),
    ...renderSection("Tickets", renderTickets(tickets), totals.tickets, tickets.length),
    ...(totals.commits === 0 ? ["It is not committed yet."] : renderSection("Commits", lines.commits, totals.commits)),
    ...(is_cut_off ? [CUT_OFF] : []),
  ].join("\n");
}

export const whySymbolOperation = defineOperation({
  name: "why_symbol",
  summary:
    "Explain why a symbol is as it is: the decisions, tickets and commits that shaped it. Ask before redesigning it.",
  toolset: DAILY_TOOLSET,
  effect: "read",
  input: () => z.object({ ...symbolField, ...worktreeField }),
  load: async () => (await import("../queries/why-symbol.js")).whySymbol,
  render: renderReasons,
});

export const getSymbolHistoryOperation = defineOperation({
  name: "get_symbol_history",
  summary: "List every commit that changed a symbol, and how, through renames and moves.",
  toolset: FULL_TOOLSET,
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
