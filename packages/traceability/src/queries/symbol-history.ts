import { type Context, type Page, type PageInput, paginate, WorkloreError } from "@worklore/kernel";
import { type History, withHistory } from "../commits/history.js";
import type { Config } from "../config.js";
import type { ChangeKind } from "../symbols/change-kinds.js";
import { type LocatedSymbol, locateSymbol } from "../symbols/locate-symbol.js";
import { hasSymbols } from "../symbols/read-versions.js";
import { type HistoryEntry, readSymbolCommits, type SymbolCommits } from "../symbols/symbol-commits.js";

export interface SymbolHistory extends Page<HistoryEntry> {
  symbol: Omit<LocatedSymbol, "definitions">;
  /** The history goes on past the edge of this shallow clone, so its oldest entry is not where the symbol began. */
  is_cut_off: boolean;
  /** Time ran out, so these are only the recent entries. A later call has more. */
  is_partial: boolean;
}

type Input = PageInput & { qualified_name: string; changes?: ChangeKind[] };

export function getSymbolHistory(input: Input, context: Context): Promise<SymbolHistory> {
  return withHistory(context, async (history) => {
    const located = await locateSymbol(history, input.qualified_name);
    requireSymbols(history.config, located.file);
    const [{ entries, isPartial }] = (await readSymbolCommits(history, [located])) as [SymbolCommits];
    const { definitions: _, ...symbol } = located;
    const kinds = input.changes ?? [];
    const wanted = entries.filter(({ changes }) => kinds.length === 0 || changes.some((kind) => kinds.includes(kind)));
    return { symbol, is_cut_off: isCutOff(history, entries), is_partial: isPartial, ...paginate(wanted, input) };
  });
}

export function isCutOff({ shallowEdge }: History, entries: HistoryEntry[]): boolean {
  return entries.some(({ sha }) => shallowEdge.includes(sha));
}

export function requireSymbols(config: Config, file?: string): void {
  if (config.tree_sitter && (file === undefined || hasSymbols(file, config))) return;
  const setting = config.tree_sitter ? `source_directories leaves out ${file}` : "tree_sitter is false";
  const cause = `No history of symbols is kept: traceability.${setting}.`;
  const nextStep = "Change that in .workflow/config.yaml, or use why_symbol for the file's commits.";
  throw new WorkloreError("symbols_disabled", cause, nextStep);
}
