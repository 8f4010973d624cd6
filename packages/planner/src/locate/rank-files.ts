import type { Graph } from "@worklore/ast-graph/engine";
import type { Context } from "@worklore/kernel";
import { type Document, readCorpus } from "../search/corpus.js";
import type { FileKind } from "../search/file-kinds.js";
import { type PastCommits, readPastCommits } from "../search/past-commits.js";
import { Evidence, leading } from "./evidence.js";
import { matchCompanions, matchHistory } from "./match-history.js";
import { matchNames, matchPaths, matchPhrases, type NamedSymbol, type PlacedFrame } from "./match-mentions.js";
import { matchCallees, matchTested } from "./match-neighbours.js";
import { matchText, type TextMatch } from "./match-text.js";
import type { Request } from "./read-request.js";
import { FILE_WEIGHTS, type FileSignal, weightAt } from "./weights.js";

export interface RankedFile {
  index: number;
  document: Document;
  /** Its share of the belief that it is the file to change. The shares add up to 1. */
  share: number;
}

/** All that was found out about a request. It holds the graph, so it is valid only inside the reader. */
export interface Ranking extends TextMatch {
  request: Request;
  graph: Graph;
  past: PastCommits;
  evidence: Evidence;
  /** Best first. */
  files: RankedFile[];
  named: NamedSymbol[];
  frames: PlacedFrame[];
  phraseLines: Map<number, number[]>;
}

const MAX_RANKED = 100;
const READ_FOR_PHRASES = 20;
const COMPANION_SEEDS = 5;

/** A file is ranked only if one of these ties it to the request. */
const TIES: FileSignal[] = [
  ...(["wholePassage", "titlePath", "bodyPath", "pathNamed", "moduleNamed", "inTrace"] as const),
  ...(["titleCommits", "companion", "usedByNamed"] as const),
];

const ASKS_FOR: Record<Exclude<FileKind, "source">, RegExp> = {
  test: /^tests?\b|\b(tests? (for|of|cases?|that|to)|(add|write|more|unit|flaky|missing|failing|fix|update)\w* (\w+ )?tests?|coverage)\b/i,
  document: /^(docs?|document)\b|\b(docs|documentation|readme|changelog|guide|tutorial)\b/i,
  config: /^(ci|build)\b|\b(bump|upgrade|deps|dependenc(y|ies)|ci|package\.json|dockerfile)\b/i,
};

/** Ranks the checkout's files for a request, and runs `reader` on the outcome. */
export async function withRanking<Result>(
  context: Context,
  request: Request,
  reader: (ranking: Ranking) => Result,
): Promise<Result> {
  const past = await readPastCommits(context);
  return readCorpus(context, (documents, graph) => reader(rankFiles(request, documents, graph, past)));
}

function rankFiles(request: Request, documents: Document[], graph: Graph, past: PastCommits): Ranking {
  const evidence = new Evidence(documents);
  const text = matchText(request, evidence);
  const named = matchNames(request, evidence, graph);
  const frames = matchPaths(request, evidence);
  matchHistory(request, evidence, past);

  const direct: FileSignal[] = ["titleText", "proseText", "wholePassage", "titlePath", "titleName"];
  const relevance = documents.map((_, index) => direct.reduce((sum, each) => sum + evidence.value(each, index), 0));
  matchCompanions(evidence, past, leading(relevance, COMPANION_SEEDS));
  matchCallees(evidence, graph, named);
  matchTested(evidence, graph, text.passages, relevance);

  evidence.fill("size", ({ length }) => Math.log1p(length) / 10);
  evidence.fill("aside", ({ isAside, kind }) => isAside && kind === "source");
  for (const kind of ["test", "document", "config"] as const) {
    const isWanted = ASKS_FOR[kind].test(`${request.label ?? ""} ${request.text}`.trim());
    evidence.fill(kind, (document) => document.kind === kind);
    evidence.fill(`${kind}Wanted`, (document) => isWanted && document.kind === kind);
  }
  const likeliest = weigh(request, evidence).slice(0, READ_FOR_PHRASES);
  const phraseLines = matchPhrases(
    request,
    evidence,
    graph,
    likeliest.map(({ index }) => index),
  );
  return { ...text, request, graph, past, evidence, named, frames, phraseLines, files: weigh(request, evidence) };
}

function weigh({ detail }: Request, evidence: Evidence): RankedFile[] {
  const columns = [...evidence.columns].map(([signal, values]) => ({
    values,
    weight: weightAt(FILE_WEIGHTS[signal], detail),
  }));
  const odds = evidence.documents.map((_, index) =>
    TIES.some((signal) => evidence.value(signal, index) > 0)
      ? Math.exp(columns.reduce((sum, { values, weight }) => sum + weight * (values[index] as number), 0))
      : 0,
  );
  const total = odds.reduce((sum, each) => sum + each, 0);
  return leading(odds, MAX_RANKED).map((index) => ({
    index,
    document: evidence.documents[index] as Document,
    share: (odds[index] as number) / total,
  }));
}
