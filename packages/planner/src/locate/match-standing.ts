import { countUsesOfFile, type Graph, symbolsOfFile } from "@worklore/ast-graph/engine";
import { highest, sum } from "../arithmetic.js";
import { blocksOf } from "../search/blocks.js";
import { CALLABLE, type Span } from "../search/passages.js";
import { readText } from "../search/read-text.js";
import { distinctTerms } from "../search/terms.js";
import type { Evidence } from "./evidence.js";
import type { NamedSymbol } from "./match-mentions.js";
import type { TextMatch } from "./match-text.js";
import type { RankedFile } from "./rank-files.js";
import type { Request } from "./read-request.js";
import { SCALES } from "./weights.js";

const MAX_USES = 200;
/** About what a parsed definition counts for. */
const UNPARSED_DEFINITION = 0.75;

/** Of files that match alike, a question means the one with more to it, and that more code relies on. */
export function matchStanding(
  request: Request,
  evidence: Evidence,
  graph: Graph,
  among: RankedFile[],
  named: NamedSymbol[],
  { rarities, passages: scores }: TextMatch,
): void {
  const worthOf = (term: number): number => (request.terms.title.get(term) ?? 0) * (rarities.get(term) ?? 0);
  const total = sum([...request.terms.title.keys()].map(worthOf)) || 1;
  evidence.fill("size", ({ length }) => Math.log1p(length) / SCALES.fileSize);
  evidence.fill("branching", ({ passages, length }) =>
    Math.min(1, (SCALES.termsPerBranch * sum(passages.branches)) / (length || 1)),
  );
  const sizes = evidence.column("namedSize");
  const noteSize = (index: number, { line, end_line }: Span, certainty: number): void => {
    const size = (Math.sqrt(certainty) * Math.log1p(end_line - line + 1)) / SCALES.symbolSize;
    sizes[index] = Math.max(sizes[index] as number, size);
  };
  for (const { symbol, place, certainty } of named) {
    const index = evidence.indexOfFile(symbol.file_id);
    if (place === "title" && index !== undefined) noteSize(index, symbol, certainty);
  }
  for (const { index, document } of among) {
    if (document.fileId === undefined) continue;
    evidence.add("used", index, Math.log1p(countUsesOfFile(graph, document.fileId, MAX_USES)) / SCALES.uses);
    const symbols = symbolsOfFile(graph, document.fileId);
    const summaries = symbols.map(({ name, summary }) => sum(distinctTerms(`${name} ${summary ?? ""}`).map(worthOf)));
    evidence.add("titleSummary", index, (Math.max(0, ...summaries) / total) ** 2);
    const weighty = Array.from(document.passages.lengths, (length, at) => {
      const isFunction = at > 0 && CALLABLE.includes(symbols[document.passages.ordinals[at] as number]?.kind ?? "");
      return isFunction ? (scores.title[(scores.offsets[index] as number) + at] as number) * Math.log1p(length) : 0;
    });
    evidence.add("weightyMatch", index, highest(weighty) / SCALES.titlePassage / SCALES.symbolSize);
  }
  for (const { index, blocks } of unparsedDefinitions(request, evidence, graph, among)) {
    for (const block of blocks) noteSize(index, block, 1);
    if (blocks[0]) evidence.add("titleName", index, UNPARSED_DEFINITION, `defines ${blocks[0].name}`);
  }
}

/** A name that most files use lifts none of them, so the files that are called after it are read too. */
function unparsedDefinitions({ names }: Request, { documents }: Evidence, graph: Graph, among: RankedFile[]) {
  const asked = names.flatMap(({ parts, place }) => (place === "title" ? parts.slice(-1) : []));
  const bare = (name: string): string => name.toLowerCase().replace(/[_-]/g, "");
  const subjects = new Set(asked.map(bare));
  const likely = new Set(among.map(({ index }) => index));
  return (asked.length > 0 ? documents : []).flatMap(({ fileId, kind, path, subject }, index) => {
    if (fileId !== undefined || kind !== "source" || !(likely.has(index) || subjects.has(bare(subject)))) return [];
    return { index, blocks: blocksOf(readText(graph.project, path)).filter(({ name }) => asked.includes(name)) };
  });
}
