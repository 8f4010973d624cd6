import { count, joinLines, listSome, type Page, renderPage, worktreeField } from "@worklore/kernel";
import * as z from "zod";
import type { FileProblem, Totals } from "../queries/index-graph.js";
import type { SymbolSummary } from "../queries/symbols.js";
import type { UnreadSource } from "../queries/unread.js";

const LONGEST_REPEATED_FOLDERS = 15;

export const symbolFields = {
  symbol: z.string().min(1).max(2_000).describe("Qualified name, its end, or path:line"),
  ...worktreeField,
};

/** `{ classes: 3, methods: 9 }` is "classes 3, methods 9". */
export function renderCounts(counts: Record<string, number>): string {
  const entries = Object.entries(counts).map(([name, amount]) => `${name} ${amount}`);
  return entries.join(", ");
}

/** Nothing when there are no names. */
export function renderNames(label: string, names: string[]): string {
  return names.length > 0 ? `${label}: ${names.join(", ")}` : "";
}

export function renderSymbol({ qualified_name, kind, file, line }: Omit<SymbolSummary, "end_line">): string {
  return `${shortName(qualified_name, file)} (${kind}) ${file}:${line}`;
}

/** Leaves out a long start that only spells the file's folders again. The rest is still a way to name the symbol. */
export function shortName(qualifiedName: string, file: string): string {
  const folders = file.slice(0, file.lastIndexOf("/") + 1).replaceAll("/", ".");
  const isRepeated = folders.length > LONGEST_REPEATED_FOLDERS && qualifiedName.startsWith(folders);
  return isRepeated ? qualifiedName.slice(folders.length) : qualifiedName;
}

/** The first line of an answer about a symbol, and the others that its name could have meant. */
export function renderSubject(symbol: SymbolSummary, ending = ""): string {
  const others = symbol.also_matches?.join(", ");
  return joinLines(renderSymbol(symbol) + ending, others && `The name also matches ${others}.`);
}

export function renderTotals({ files, lines, symbols, statements }: Totals): string {
  return `${count(files, "file")}, ${count(lines, "line")}, ${count(symbols, "symbol")}, ${count(statements, "statement")}`;
}

/** A heading and an indented list; nothing when the list is empty. */
export function section<Item>(heading: string, page: Page<Item>, renderItem: (item: Item) => string): string {
  return page.total === 0 ? "" : `${heading}:\n${renderPage(page, renderItem, "").replace(/^/gm, "  ")}`;
}

const UNREAD_REASONS: Record<string, string> = {
  sparse: "outside the sparse checkout",
  submodule: "submodules not checked out",
};
const LISTED_REASONS = 6;

export function renderUnread({ files, share, kinds }: UnreadSource): string {
  if (files === 0) return "";
  const parts = kinds.map(({ reason, files }) => `${files} ${UNREAD_REASONS[reason] ?? reason}`);
  return `Not parsed, and only searched for names: ${share}% of the source's lines, in ${count(files, "file")} (${listSome(parts, LISTED_REASONS)}).`;
}

export function renderProblem({ file, problem, line, message }: FileProblem): string {
  return `${file}${line === undefined ? "" : `:${line}`} ${problem}: ${message}`;
}

export function renderBound({ reasons }: { reasons: string[] }): string {
  return reasons.length === 0 ? "" : `This is a lower bound: ${reasons.join("; ")}.`;
}
