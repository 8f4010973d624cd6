import { type Context, type Page, type PageInput, paginate, takeFitting } from "@worklore/kernel";
import type { EdgeKind } from "../facts/edge-kinds.js";
import { groupValues } from "../group-values.js";
import { readGraph } from "../indexing/live-graph.js";
import { findSymbol } from "./find-symbol.js";
import { idsOf, type SymbolSummary, summarize, symbolsById } from "./symbols.js";
import { usesBy } from "./uses.js";

export interface Callee extends SymbolSummary {
  /** Lines of the caller's file. */
  called_at: number[];
}

export interface Callees extends Page<Callee> {
  symbol: SymbolSummary;
  /** Names of the calls that go into libraries. */
  library: string[];
  /** Names of the parameters and other values that are called. */
  indirect: string[];
  /** Names of the calls whose target could not be worked out. */
  unresolved: string[];
  lower_bound: boolean;
}

const LIST_CHARACTERS = 8_000;
const NAMES_CHARACTERS = 1_000;

export function findCallees(input: PageInput & { symbol: string }, context: Context): Promise<Callees> {
  return readGraph(context, (graph) => {
    const symbol = findSymbol(graph, input.symbol);
    const uses = usesBy(graph, idsOf(symbol.definitions), ["calls", "implies", "library", "indirect", "unresolved"]);
    const lines = groupValues(uses, ({ target_id, line }) => [target_id, line]);
    const callees = symbolsById(graph, lines.keys())
      .map((callee) => ({ ...summarize(callee), called_at: [...(lines.get(callee.id) ?? [])] }))
      .sort((a, b) => (a.called_at[0] ?? 0) - (b.called_at[0] ?? 0));
    const namesOf = (kind: EdgeKind): string[] =>
      takeFitting([...new Set(uses.filter((use) => use.kind === kind).map(({ name }) => name))], NAMES_CHARACTERS);
    const names = { library: namesOf("library"), indirect: namesOf("indirect"), unresolved: namesOf("unresolved") };
    const lower_bound = names.indirect.length + names.unresolved.length > 0;
    return { symbol: summarize(symbol), ...paginate(callees, input, LIST_CHARACTERS), ...names, lower_bound };
  });
}
