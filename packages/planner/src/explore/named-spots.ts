import { isTestOrSupport } from "@worklore/ast-graph";
import { endsWithName, type Graph, type StoredSymbol, SymbolFlag, symbolsNamed } from "@worklore/ast-graph/engine";
import type { Ranking } from "../locate/rank-files.js";
import { subjectOf } from "../search/file-kinds.js";
import type { Outlines, Spot } from "./spot.js";

/** One name's definitions, the likeliest first. */
export interface Namesakes {
  name: string;
  spots: Spot[];
  /** Those that were left out. */
  others: StoredSymbol[];
}

export const MAX_NAMESAKES = 6;
const MAX_UNPARSED_FILES = 10;
/** Beside the product's own definition: a prototype, an overload's signature, a key of some object, a test's double. */
const LESSER_DEFINITION = 0.05;
const LEAST_FILE_BELIEF = 0.01;

/** The symbols that a name may mean. */
export function symbolsMeant(graph: Graph, typed: string): StoredSymbol[] {
  const name = typed.replace(/#|->/g, ".");
  const parts = name.split(/\.|::/);
  const namesakes = symbolsNamed(graph, parts.slice(-1)).filter(
    ({ kind }) => kind !== "module" && kind !== "namespace",
  );
  const whole = namesakes.filter(({ qualified_name }) => endsWithName(qualified_name, name));
  // A variable may stand before the name, as in `app.route`. It is often named after the file that it was imported from.
  const inFile = namesakes.filter(({ file }) => subjectOf(file).split(".")[0] === parts.at(-2)?.toLowerCase());
  const isUnique = new Set(namesakes.map(({ qualified_name }) => qualified_name)).size === 1;
  const meant = whole.length > 0 ? whole : isUnique ? namesakes : inFile;
  // A constructor has the name of its class.
  const types = meant.filter(({ kind }) => kind !== "constructor");
  return types.length > 0 ? types : meant;
}

export function namedSpots(ranking: Ranking, outlines: Outlines, name: string): Namesakes {
  const best = ranking.files[0]?.share ?? 1;
  const beliefs = new Map(ranking.files.map(({ document, share }) => [document.path, Math.sqrt(share / best)]));
  const beliefIn = (file: string): number => Math.max(LEAST_FILE_BELIEF, beliefs.get(file) ?? 0);
  const isLesser = ({ flags, file }: StoredSymbol): boolean =>
    (flags & (SymbolFlag.declaration | SymbolFlag.inline)) !== 0 || isTestOrSupport(file);
  const symbols = symbolsMeant(ranking.graph, name)
    .map((symbol) => ({ symbol, belief: beliefIn(symbol.file) * (isLesser(symbol) ? LESSER_DEFINITION : 1) }))
    .sort((a, b) => b.belief - a.belief);
  const parsed = symbols.slice(0, MAX_NAMESAKES).map(({ symbol, belief }) => spotOf(outlines, symbol, belief));
  const unparsed = ranking.files.slice(0, MAX_UNPARSED_FILES).flatMap(({ document: { path: file, fileId, kind } }) => {
    const outline = fileId === undefined && kind === "source" ? outlines.of(file) : undefined;
    const blocks = outline?.all.filter((block) => block.name === name.split(/\.|::|#|->/).at(-1)) ?? [];
    // As with parsed code, a class is meant before its constructors.
    const outermost = blocks.filter(({ parent_id }) => !blocks.some(({ id }) => id === parent_id));
    return outermost.map((definition) => ({
      file,
      outline: outlines.of(file),
      definition,
      anchors: [],
      belief: beliefIn(file),
      isNamed: true,
    }));
  });
  const spots = [...parsed, ...unparsed].sort((a, b) => b.belief - a.belief).slice(0, MAX_NAMESAKES);
  return { name, spots, others: symbols.slice(MAX_NAMESAKES).map(({ symbol }) => symbol) };
}

export function spotOf(outlines: Outlines, symbol: StoredSymbol, belief: number): Spot {
  const outline = outlines.of(symbol.file);
  const definition = symbol.kind === "module" ? undefined : outline.all.find(({ id }) => id === symbol.id);
  return { file: symbol.file, outline, definition, anchors: [], belief, isNamed: true };
}
