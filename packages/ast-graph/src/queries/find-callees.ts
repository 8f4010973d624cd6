import { type Context, type Page, type PageInput, paginate, takeFitting } from "@worklore/kernel";
import type { EdgeKind } from "../facts/edge-kinds.js";
import { readGraph } from "../indexing/live-graph.js";
import { findSymbol } from "./find-symbol.js";
import { type SymbolSummary, summarize, symbolsById } from "./symbols.js";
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
    const uses = usesBy(
      graph,
      symbol.definitions.map(({ id }) => id),
      ["calls", "implies", "library", "indirect", "unresolved"],
    );
    const lines = new Map<number, Set<number>>();
    for (const { target_id, line } of uses)
      if (target_id !== 0) lines.set(target_id, (lines.get(target_id) ?? new Set<number>()).add(line));
    const callees = symbolsById(graph, lines.keys())
      .map((callee) => ({ ...summarize(callee), called_at: [...(lines.get(callee.id) ?? [])] }))
      .sort((a, b) => (a.called_at[0] ?? 0) - (b.called_at[0] ?? 0));
    const namesOf = (kind: EdgeKind): string[] =>
      takeFitting([...new Set(uses.filter((use) => use.kind === kind).map(({ name }) => name))], NAMES_CHARACTERS);
    const [library, indirect, unresolved] = [namesOf("library"), namesOf("indirect"), namesOf("unresolved")];
    const lower_bound = indirect.length + unresolved.length > 0;
    return {
      symbol: summarize(symbol),
      ...paginate(callees, input, LIST_CHARACTERS),
      library,
      indirect,
      unresolved,
      lower_bound,
    };
  });
}
