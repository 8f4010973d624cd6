import { type StoredSymbol, symbolsOfFile } from "@worklore/ast-graph/engine";
import { relativeToBest, sum } from "../arithmetic.js";
import { CALLABLE, passageSymbols, type Span } from "../search/passages.js";
import { distinctTerms } from "../search/terms.js";
import { wholeScore } from "./match-text.js";
import type { RankedFile, Ranking } from "./rank-files.js";
import { SCALES, SYMBOL_WEIGHTS, type SymbolSignal, weightAt } from "./weights.js";

export interface RankedSymbol<Definition = StoredSymbol> {
  symbol: Definition;
  signals: Record<SymbolSignal, number>;
  /** Its share of the belief within its file. */
  share: number;
}

/** How much of a type's being named passes to the members that it inherits. */
const INHERITED = 0.75;

/** The functions, methods and types of one file that have any tie to the request, best first. */
export function rankSymbols(ranking: Ranking, file: RankedFile): RankedSymbol[] {
  const { fileId } = file.document;
  return fileId === undefined ? [] : rankDefinitions(ranking, file, symbolsOfFile(ranking.graph, fileId));
}

/** The same for any outline from which the file's passages were counted. */
export function rankDefinitions<Definition extends Span & { summary?: string | null }>(
  ranking: Ranking,
  { index, document }: RankedFile,
  outline: readonly Definition[],
): RankedSymbol<Definition>[] {
  const { passages: scores, request } = ranking;
  const { lengths, branches } = document.passages;
  const symbols = passageSymbols(outline).slice(0, lengths.length - 1);
  const first = (scores.offsets[index] as number) + 1;
  const ofFile = (all: Float32Array): Float32Array => relativeToBest(all.subarray(first, first + symbols.length));
  const text = { title: ofFile(scores.title), prose: ofFile(scores.prose), code: ofFile(scores.code) };
  const names = ofFile(scores.name);
  const worthOf = (term: number): number => (ranking.weights.title.get(term) ?? 0) * (ranking.rarities.get(term) ?? 0);
  const summaries = symbols.map((symbol) => sum(distinctTerms(symbol.summary ?? "").map(worthOf)));
  const summary = relativeToBest(Float32Array.from(summaries));
  const named = ranking.named.filter(({ symbol }) => symbol.file_id === document.fileId);
  const isNamed = (id: number | null, ...places: string[]): number =>
    Number(named.some(({ symbol, place }) => symbol.id === id && places.includes(place)));
  const at = (line: number): Definition | undefined =>
    symbols.findLast((symbol) => symbol.line <= line && line <= symbol.end_line);
  const literals = ranking.literals.flatMap(({ hits }) => hits.filter(({ file }) => file === document.path));
  const quoted = [...(ranking.phraseLines.get(index) ?? []), ...literals.map(({ line }) => line)].map(at);
  // A trace may come from another version, so a frame's name counts for more than its line.
  const traced = ranking.frames
    .filter((frame) => frame.index === index)
    .map(({ name: called, line = 0 }) => {
      const namesakes = symbols.filter((symbol) => symbol.name === called);
      const distance = (symbol: Span): number => Math.max(0, symbol.line - line, line - symbol.end_line);
      return namesakes.sort((a, b) => distance(a) - distance(b))[0] ?? at(line);
    });

  const ranked = symbols.flatMap((symbol, passage): RankedSymbol<Definition>[] => {
    const signals: RankedSymbol["signals"] = {
      title: text.title[passage] ?? 0,
      prose: text.prose[passage] ?? 0,
      code: text.code[passage] ?? 0,
      nameInTitle: names[passage] ?? 0,
      summary: summary[passage] ?? 0,
      namedInTitle: isNamed(symbol.id, "title", "word"),
      namedInBody: isNamed(symbol.id, "prose", "code"),
      ownerNamed:
        isNamed(symbol.parent_id, "title", "word", "prose", "code") ||
        (ranking.namedBases.has(symbol.parent_id ?? -1) ? INHERITED : 0),
      inTrace: traced.includes(symbol) ? 1 / Math.sqrt(1 + traced.indexOf(symbol)) : 0,
      phrase: Math.tanh(quoted.filter((each) => each === symbol).length / 2),
      size: Math.log1p(lengths[passage + 1] as number) / SCALES.symbolSize,
      branches: Math.log1p(branches[passage + 1] as number) / SCALES.branches,
      calledByMatch: document.fileId === undefined ? 0 : (ranking.calledByMatches.get(symbol.id) ?? 0),
      callable: Number(CALLABLE.includes(symbol.kind)),
    };
    const mentions =
      signals.inTrace + signals.ownerNamed + signals.namedInTitle + signals.namedInBody + signals.calledByMatch;
    if (wholeScore(scores, first + passage) + mentions === 0) return [];
    const weighed = (signal: SymbolSignal): number => signals[signal] * weightAt(SYMBOL_WEIGHTS[signal], request);
    const score = sum((Object.keys(signals) as SymbolSignal[]).map(weighed));
    return [{ symbol, signals, share: Math.exp(score) }];
  });
  const total = sum(ranked.map(({ share }) => share));
  return ranked.map((each) => ({ ...each, share: each.share / total })).sort((a, b) => b.share - a.share);
}
