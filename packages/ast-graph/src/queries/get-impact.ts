import { type Context, count, type Page, type PageInput, paginate, toPage } from "@worklore/kernel";
import { isCallable } from "../facts/outline.js";
import { type Graph, readGraph } from "../indexing/live-graph.js";
import { type Dependent, dependentsOf, toDependent } from "../reach/dependents.js";
import { openEnds } from "../reach/open-ends.js";
import { reportTests, type TestReport } from "../reach/test-report.js";
import { startsAt, testsToRun } from "../reach/tests-to-run.js";
import { blindSpots } from "./blind-spots.js";
import type { CallSite } from "./find-callers.js";
import { type FoundSymbol, findSymbol } from "./find-symbol.js";
import { type PossibleUse, possibleUses } from "./possible-callers.js";
import { withSource } from "./source-lines.js";
import { idsWithin, related, type StoredSymbol, type SymbolSummary, summarize, symbolsOfFile } from "./symbols.js";

export interface Impact extends Page<Dependent>, TestReport {
  symbol: SymbolSummary;
  file_count: number;
  /** The first places that may use the symbol, though no edge shows it. */
  possible: Page<CallSite>;
  lower_bound: boolean;
  reasons: string[];
}

const CHARACTERS = { list: 6_000, possible: 1_200, tests: 3_300 };
const PREVIEWED_POSSIBLE = 5;

export function getImpact(input: PageInput & { symbol: string; depth: number }, context: Context): Promise<Impact> {
  return readGraph(context, (graph) => {
    const symbol = findSymbol(graph, input.symbol);
    const seeds = withContents(graph, symbol);
    const reached = dependentsOf(graph, seeds, input.depth);
    const known = new Set(reached.map((each) => each.symbol.id));
    const possible = possibleUses(graph, symbol).filter(({ source_id }) => !known.has(source_id));
    const tests = testsToRun(graph, startsAt(seeds));
    const others = [
      ...seeds.filter(({ id }) => !symbol.definitions.some((each) => each.id === id)),
      ...reached.map((each) => each.symbol),
    ];
    const reasons = [
      ...(reached.at(-1)?.depth === input.depth ? [`it stops at depth ${input.depth}`] : []),
      ...(possible.length > 0 ? [count(possible.length, "possible use")] : []),
      ...blindSpots(graph, symbol),
      ...openEnds(graph, others),
      ...tests.reasons,
    ];
    return {
      symbol: summarize(symbol),
      ...paginate(reached.map(toDependent), input, CHARACTERS.list),
      file_count: new Set(reached.map((each) => each.symbol.file_id)).size,
      possible: previewPossible(graph, possible),
      ...reportTests(graph, tests.files, { limit: input.limit }, CHARACTERS.tests),
      lower_bound: reasons.length > 0,
      reasons,
    };
  });
}

export function previewPossible(graph: Graph, uses: PossibleUse[]): Page<CallSite> {
  const sites = uses
    .slice(0, PREVIEWED_POSSIBLE)
    .map(({ user, file, line, name, reason }) => ({ caller: user, file, line, name, reason }));
  return toPage(withSource(graph, sites), uses.length, {}, CHARACTERS.possible);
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
