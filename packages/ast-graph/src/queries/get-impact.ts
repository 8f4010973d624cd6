import { type Context, count, type Page, type PageInput, paginate } from "@worklore/kernel";
import { isCallable } from "../facts/outline.js";
import { type Graph, readGraph } from "../indexing/live-graph.js";
import { blindSpots } from "./blind-spots.js";
import { type Dependent, dependentsOf, type TestFile, testsAmong, toDependent } from "./dependents.js";
import { type FoundSymbol, findSymbol } from "./find-symbol.js";
import { idsWithin, related, type StoredSymbol, type SymbolSummary, summarize, symbolsOfFile } from "./symbols.js";
import { unresolvedUses } from "./uses.js";

export interface Impact extends Page<Dependent> {
  symbol: SymbolSummary;
  file_count: number;
  /** Test files among the dependents. */
  tests: Page<TestFile>;
  lower_bound: boolean;
  reasons: string[];
}

const LIST_CHARACTERS = 7_500;
const TESTS_CHARACTERS = 3_000;

export function getImpact(input: PageInput & { symbol: string; depth: number }, context: Context): Promise<Impact> {
  return readGraph(context, (graph) => {
    const symbol = findSymbol(graph, input.symbol);
    const reached = dependentsOf(graph, withContents(graph, symbol), input.depth);
    const possible = unresolvedUses(graph, [symbol.name], symbol.language).length;
    const reasons = [
      ...(reached.at(-1)?.depth === input.depth ? [`it stops at depth ${input.depth}`] : []),
      ...(possible > 0 ? [`${count(possible, "unresolved use")} of this name (find_callers lists them)`] : []),
      ...blindSpots(graph, symbol),
    ];
    return {
      symbol: summarize(symbol),
      ...paginate(reached.map(toDependent), input, LIST_CHARACTERS),
      file_count: new Set(reached.map((each) => each.symbol.file_id)).size,
      tests: paginate(testsAmong(reached), { limit: input.limit }, TESTS_CHARACTERS),
      lower_bound: reasons.length > 0,
      reasons,
    };
  });
}

/** Changing a class or a module may change anything in it. */
function withContents(graph: Graph, symbol: FoundSymbol): StoredSymbol[] {
  if (isCallable(symbol.kind)) return symbol.definitions;
  const fileIds = new Set(symbol.definitions.map(({ file_id }) => file_id));
  const symbols = [...fileIds].flatMap((fileId) => symbolsOfFile(graph, fileId));
  const ids = idsWithin(symbol.definitions, symbols);
  const inside = symbols.filter(({ id }) => ids.has(id));
  return [...inside, ...related(graph, "extends", "down", inside)];
}
