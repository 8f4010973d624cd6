import { count, listSome } from "@worklore/kernel";
import { isTitled } from "../facts/outline.js";
import type { Graph } from "../indexing/live-graph.js";
import { blindSpots, isTestCase } from "../queries/blind-spots.js";
import { wholeImports } from "../queries/possible-callers.js";
import { type StoredSymbol, shownName } from "../queries/symbols.js";
import { unplacedUses } from "../queries/unplaced-uses.js";
import { unsearchedPlaces } from "../queries/unread.js";

const MAX_CHECKED = 200;
const NAMED_SYMBOLS = 3;

/** Why more may depend on a change than the graph shows, given the symbols that it is known to reach. */
export function openEnds(graph: Graph, reached: StoredSymbol[]): string[] {
  const all = reached.filter((symbol) => !isTestCase(symbol));
  const checked = all.slice(0, MAX_CHECKED);
  const unplaced = unplacedUses(graph, checked);
  const open = checked.filter(
    (symbol, index) =>
      unplaced[index]?.length || blindSpots(graph, symbol).length || wholeImports(graph, symbol).length,
  );
  const names = listSome(
    [...new Set(open.map((symbol) => (isTitled(symbol.kind) ? shownName(symbol) : symbol.name)))],
    NAMED_SYMBOLS,
  );
  return [
    ...(open.length > 0
      ? [`${count(open.length, "symbol")} on the way may have other callers (${names}; ask find_callers)`]
      : []),
    ...(open.length === 0 && all.length > checked.length
      ? [`only the nearest ${MAX_CHECKED} symbols were checked for other callers`]
      : []),
    ...unsearchedPlaces(graph),
  ];
}
