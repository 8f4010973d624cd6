import type { Graph } from "../indexing/live-graph.js";
import { isTestCase } from "../queries/blind-spots.js";
import { listOf, type StoredSymbol, symbolsById } from "../queries/symbols.js";
import { fileIdOf, keyOf } from "../store/symbol-ids.js";
import { type Step, StepFinder } from "./chances.js";

/** The likeliest way by which a symbol comes to run a change. */
export interface Way {
  id: number;
  /** Absent for a file that has no symbols. */
  symbol?: StoredSymbol;
  chance: number;
  depth: number;
  /** Each step is a resolved call, or the first another resolved use. */
  isSure: boolean;
  /** The next symbol on the way. */
  next?: Way;
  /** The method through which that one is called, if it overrides it. */
  base?: number;
}

/** Where a walk starts: a changed symbol, or one that used what was removed. */
export type Start = Pick<Way, "id" | "chance" | "isSure">;

export interface Walk {
  ways: Way[];
  /** It stopped at its limit, and less likely ways were not followed. */
  isCut: boolean;
}

/** Each round takes on the symbols whose chance is at least this share of the best. */
const ROUND_SHARE = 0.6;
const LEAST_CHANCE = 1e-4;
/** A way that is not sure is dropped below this share of the best test's chance. */
const LEAST_SHARE = 0.02;
const MAX_SYMBOLS = 3_000;
/** Names, which cost the most to follow, are followed for this share of those. */
const SHARE_FOR_NAMES = 0.2;

/** Walks from the starts to all that may run them, likeliest first, as in Dijkstra's algorithm. */
export function walkFrom(
  graph: Graph,
  starts: Start[],
  testFiles: ReadonlySet<number>,
  maxSymbols: number = MAX_SYMBOLS,
): Walk {
  const finder = new StepFinder(graph, testFiles);
  const done = new Map<number, Way>();
  const open = new Map<number, Way>(starts.map((start) => [start.id, { ...start, depth: 0 }]));
  let least = LEAST_CHANCE;
  const limit = open.size + maxSymbols;
  while (open.size > 0 && done.size < limit) {
    const best = [...open.values()].reduce((highest, { chance }) => Math.max(highest, chance), 0);
    const round = [...open.values()]
      .filter(({ chance }) => chance >= best * ROUND_SHARE)
      .sort((a, b) => b.chance - a.chance)
      .slice(0, limit - done.size);
    const followsNames = best >= least && done.size < maxSymbols * SHARE_FOR_NAMES;
    for (const way of round) {
      open.delete(way.id);
      done.set(way.id, way);
    }
    const symbols = symbolsById(
      graph,
      round.map(({ id }) => id),
    );
    symbols.sort((a, b) => (done.get(b.id)?.chance ?? 0) - (done.get(a.id)?.chance ?? 0));
    for (const symbol of symbols) {
      const way = done.get(symbol.id) as Way;
      way.symbol = symbol;
      if (way.depth > 0 && isTestCase(symbol)) least = Math.max(least, way.chance * LEAST_SHARE);
    }
    const texts = followsNames ? round.filter(({ id, symbol }) => !symbol && keyOf(id) === 0) : [];
    for (const step of [...finder.to(symbols, followsNames), ...finder.toFiles(filesOf(graph, texts))]) {
      if (done.has(step.id)) continue;
      const way = extended(done.get(step.of) as Way, step);
      const known = open.get(step.id) ?? way;
      const better = known.chance >= way.chance ? known : way;
      better.isSure = way.isSure || known.isSure;
      open.set(step.id, better);
    }
    for (const way of open.values()) if (!way.isSure && way.chance < least) open.delete(way.id);
  }
  return { ways: [...done.values()], isCut: open.size > 0 };
}

function extended(next: Way, { id, chance, kind, base }: Step): Way {
  const isSure = kind === "call" || (kind === "use" && next.depth === 0);
  return { id, chance: next.chance * chance, depth: next.depth + 1, isSure: next.isSure && isSure, next, base };
}

function filesOf({ database }: Graph, ways: Way[]): { id: number; path: string }[] {
  if (ways.length === 0) return [];
  const ids = listOf(ways.map(({ id }) => fileIdOf(id)));
  return database.all(database.build.selectFrom("files").select(["id", "path"]).where("id", "in", ids));
}
