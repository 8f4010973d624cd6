import type { Graph } from "@worklore/ast-graph/engine";
import type { Context } from "@worklore/kernel";
import { leading, sum } from "../arithmetic.js";
import { type Document, readCorpus } from "../search/corpus.js";
import { PastCommits, readPastCommits } from "../search/past-commits.js";
import { Changes } from "./changes.js";
import { Evidence } from "./evidence.js";
import { matchFileNames } from "./match-file-names.js";
import { matchCompanions, matchHistory } from "./match-history.js";
import { type FoundLiteral, matchLiterals } from "./match-literals.js";
import { matchNames, matchPaths, matchPhrases, type NamedSymbol, type PlacedFrame } from "./match-mentions.js";
import { basesOf, matchCalledByMatches, matchCallees, matchTested } from "./match-neighbours.js";
import { matchPathWords } from "./match-path-words.js";
import { matchStanding } from "./match-standing.js";
import { matchText, type TextMatch } from "./match-text.js";
import { matchTraits } from "./match-traits.js";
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
  namedBases: Set<number>;
  /** For a question, how much the best matches lead to each symbol. */
  calledByMatches: Map<number, number>;
  frames: PlacedFrame[];
  phraseLines: Map<number, number[]>;
  literals: FoundLiteral[];
}

const MAX_RANKED = 100;
const READ_FOR_PHRASES = 20;
const COMPANION_SEEDS = 5;
/** The weights are fitted to cases that can be found, and so are a little too sure of themselves. */
const SURENESS = 0.8;

/** A file is ranked only if one of these ties it to the request, or if it is busy and some other file is tied. */
const TIES_BY_WORDS = ["wholePassage", "titlePath", "bodyPath", "labelPath", "titleCommits"] as const;
const OTHER_TIES = [
  "pathNamed",
  "moduleNamed",
  "inTrace",
  "companion",
  "usedByNamed",
  "titleName",
  "proseName",
  "literal",
  "nameCovered",
  "usedByMatches",
] as const;

/** Ranks the checkout's files for a request, and runs `reader` on the outcome. */
export async function withRanking<Result>(
  context: Context,
  request: Request,
  reader: (ranking: Ranking) => Result,
): Promise<Result> {
  // What is often changed says nothing of where an answer lies, and a first question need not wait for the history.
  const past = request.isQuestion && request.detail === 0 ? new PastCommits("", []) : await readPastCommits(context);
  return readCorpus(context, (documents, graph) => reader(rankFiles(request, documents, graph, past)));
}

function rankFiles(request: Request, documents: Document[], graph: Graph, past: PastCommits): Ranking {
  const evidence = new Evidence(documents);
  const changes = new Changes(past, evidence);
  const text = matchText(request, evidence, changes);
  matchPathWords(request, text, evidence, changes);
  const named = matchNames(request, evidence, graph);
  const frames = matchPaths(request, evidence);
  const literals = matchLiterals(request, evidence, graph, named);
  if (past.commits.length > 0 || !request.isQuestion) matchHistory(request, text, evidence, changes);
  if (request.isQuestion) matchFileNames(request, evidence);
  matchTraits(request, evidence);

  const direct: FileSignal[] = ["titleText", "proseText", "wholePassage", "titlePath", "titleName"];
  const relevance = documents.map((_, index) => evidence.total(direct, index));
  matchCompanions(evidence, past, leading(relevance, COMPANION_SEEDS));
  matchCallees(evidence, graph, named);
  if (!request.label?.startsWith("test")) matchTested(evidence, graph, text.passages, relevance);

  const likeliest = weigh(request, evidence).slice(0, READ_FOR_PHRASES);
  const phraseLines = matchPhrases(request, evidence, graph, likeliest);
  if (request.isQuestion) matchStanding(request, evidence, graph, likeliest, named, text);
  const calledByMatches = request.isQuestion
    ? matchCalledByMatches(evidence, graph, text.passages, likeliest)
    : new Map();
  const files = weigh(request, evidence);
  return {
    ...text,
    request,
    graph,
    past,
    evidence,
    files,
    named,
    namedBases: basesOf(graph, named),
    calledByMatches,
    frames,
    phraseLines,
    literals,
  };
}

function weigh(request: Request, evidence: Evidence): RankedFile[] {
  const columns = [...evidence.columns].map(([signal, values]) => ({
    values,
    weight: SURENESS * weightAt(FILE_WEIGHTS[signal], request),
  }));
  const ties = [...TIES_BY_WORDS, ...OTHER_TIES].map((signal) => evidence.column(signal));
  const tied = evidence.documents.map((_, index) => ties.some((values) => (values[index] as number) > 0));
  const isAnyTied = tied.includes(true);
  const odds = tied.map((isTied, index) =>
    isTied || (isAnyTied && evidence.value("busy", index) > 0)
      ? Math.exp(columns.reduce((total, { values, weight }) => total + weight * (values[index] as number), 0))
      : 0,
  );
  const total = sum(odds);
  return leading(odds, MAX_RANKED).map((index) => ({
    index,
    document: evidence.documents[index] as Document,
    share: (odds[index] as number) / total,
  }));
}
