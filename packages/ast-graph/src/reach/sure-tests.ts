import type { Diff } from "../diffs/changed-symbols.js";
import type { Graph } from "../indexing/live-graph.js";
import { isTestFile } from "../languages/classify-file.js";
import { dependentsOf, type Reached } from "./dependents.js";
import { formerCallers, placesOfDiff } from "./diff-reach.js";

export function reachOfDiff(graph: Graph, diff: Diff): Pick<Reached, "symbol" | "depth">[] {
  const places = placesOfDiff(graph, diff);
  const reached = dependentsOf(graph, places.symbols, Number.POSITIVE_INFINITY, formerCallers(graph, places));
  return [...places.symbols.map((symbol) => ({ symbol, depth: 0 })), ...reached];
}

export function testsAmong(reached: Pick<Reached, "symbol" | "depth">[]): { file: string; depth: number }[] {
  return reached
    .filter(({ symbol }) => isTestFile(symbol.file))
    .map(({ symbol, depth }) => ({ file: symbol.file, depth }));
}
