import {
  ancestorsOf,
  type Graph,
  type StoredSymbol,
  symbolsById,
  symbolsOfFile,
  usesBy,
} from "@worklore/ast-graph/engine";
import { groupBy } from "@worklore/kernel";
import { highest, leading, sum } from "../arithmetic.js";
import type { Document } from "../search/corpus.js";
import type { Evidence } from "./evidence.js";
import type { NamedSymbol } from "./match-mentions.js";
import { type PassageScores, wholeScore } from "./match-text.js";
import type { RankedFile } from "./rank-files.js";
import type { FileSignal } from "./weights.js";

const PLACE_WEIGHTS = { title: 1, word: 0.5, prose: 0.5, code: 0.25 };
const MAX_SEEDS = 12;
const SEEDS_PER_FILE = 2;
/** A symbol gets half of what its file does, and of that only its share. */
const SYMBOL_GAIN = 4;
const MATCHING_TESTS = 5;

interface Seed {
  symbol: StoredSymbol;
  weight: number;
  /** The name by which the evidence refers to where the walk began. */
  origin: string;
}

/** A request names what its author called; the fault often lies in what that calls. */
export function matchCallees(evidence: Evidence, graph: Graph, named: NamedSymbol[]): void {
  const seeds = named.map(({ symbol, place, certainty }) => ({
    symbol,
    weight: certainty * PLACE_WEIGHTS[place],
    origin: symbol.name,
  }));
  spread("usedByNamed", evidence, graph, spread("usedByNamed", evidence, graph, seeds));
  evidence.dampen("usedByNamed");
}

/** The ids of the types from which those that are named in words inherit. */
export function basesOf(graph: Graph, named: NamedSymbol[]): Set<number> {
  const types = named.filter(({ place }) => place !== "code").map(({ symbol }) => symbol);
  return new Set(ancestorsOf(graph, types).map(({ id }) => id));
}

/** Tests describe behaviour in a user's words, so those that match the request lead to the code behind them. */
export function matchTested(evidence: Evidence, graph: Graph, scores: PassageScores, relevance: number[]): void {
  const { documents } = evidence;
  const ofTests = relevance.map((score, index) => (documents[index]?.kind === "test" ? score : 0));
  const seeds = leading(ofTests, MATCHING_TESTS).flatMap((index, rank): Seed[] => {
    const { fileId, passages, path, subject } = documents[index] as Document;
    const weight = 1 / (1 + rank);
    const namesakes = documents.flatMap((each, at) => (each.kind === "source" && each.subject === subject ? [at] : []));
    for (const namesake of namesakes) {
      evidence.add("testMatches", namesake, weight / namesakes.length, `its test ${path} matches`);
    }
    if (fileId === undefined) return [];
    const own = Array.from(passages.ordinals, (_, at) => wholeScore(scores, (scores.offsets[index] as number) + at));
    const symbol = symbolsOfFile(graph, fileId)[passages.ordinals[leading(own, 1)[0] ?? 0] as number];
    return symbol ? [{ symbol, weight, origin: `a matching test in ${path}` }] : [];
  });
  spread("usedByTests", evidence, graph, seeds);
  evidence.dampen("usedByTests", "testMatches");
}

/** What the best matches call is often where the work is done. Gives each such symbol's weight, by its id. */
export function matchCalledByMatches(
  evidence: Evidence,
  graph: Graph,
  scores: PassageScores,
  among: RankedFile[],
): Map<number, number> {
  const seeds = among.slice(0, MAX_SEEDS).flatMap(({ index, share, document: { fileId, passages } }): Seed[] => {
    const symbols = fileId === undefined ? [] : symbolsOfFile(graph, fileId);
    const own = Array.from(passages.ordinals, (_, at) => wholeScore(scores, (scores.offsets[index] as number) + at));
    return leading(own, SEEDS_PER_FILE).flatMap((at) => {
      const symbol = at > 0 ? symbols[passages.ordinals[at] as number] : undefined;
      const weight = (Math.sqrt(share / (among[0] as RankedFile).share) * (own[at] as number)) / highest(own);
      return symbol ? { symbol, weight, origin: symbol.name } : [];
    });
  });
  const called = groupBy(spread("usedByMatches", evidence, graph, seeds), ({ symbol }) => symbol.id);
  evidence.dampen("usedByMatches");
  return new Map([...called].map(([id, ways]) => [id, Math.tanh(SYMBOL_GAIN * sum(ways.map(({ weight }) => weight)))]));
}

/** Shares each seed's weight among what it uses, and returns those as the next seeds. */
function spread(signal: FileSignal, evidence: Evidence, graph: Graph, all: Seed[]): Seed[] {
  const seeds = all.toSorted((a, b) => b.weight - a.weight).slice(0, MAX_SEEDS);
  const ids = seeds.map(({ symbol }) => symbol.id);
  const uses = usesBy(graph, ids, ["calls", "implies", "references"]);
  const targets = new Map(symbolsById(graph, new Set(uses.map((use) => use.target_id))).map((each) => [each.id, each]));
  return seeds.flatMap(({ symbol, weight, origin }) => {
    const used = new Set(uses.flatMap((use) => (use.source_id === symbol.id && targets.get(use.target_id)) || []));
    const share = weight / Math.sqrt(used.size);
    const files = new Set([...used].map(({ file_id }) => file_id));
    files.delete(symbol.file_id);
    for (const fileId of files) evidence.add(signal, evidence.indexOfFile(fileId), share, `reached from ${origin}`);
    return [...used].map((target) => ({ symbol: target, weight: share / 2, origin }));
  });
}
