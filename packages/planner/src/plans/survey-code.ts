import { isTestFile } from "@worklore/ast-graph";
import {
  countUses,
  dependentsOf,
  type StoredSymbol,
  startsAt,
  symbolsAt,
  type TestFile,
  testsToRun,
} from "@worklore/ast-graph/engine";
import { groupBy } from "@worklore/kernel";
import { leading, sum } from "../arithmetic.js";
import { type Confidence, confidenceOf, describeFile, type LocatedFile } from "../locate/locate-change.js";
import { companionsOf } from "../locate/match-history.js";
import type { Ranking } from "../locate/rank-files.js";
import { type RankedSymbol, rankSymbols } from "../locate/rank-symbols.js";
import type { Document } from "../search/corpus.js";
import { type FileKind, isRecord } from "../search/file-kinds.js";
import { closest, likenessTo } from "../search/likeness.js";

export interface CodePlace {
  /** With its type, if it is a member of one. */
  name: string;
  qualified_name: string;
  file: string;
  line: number;
}

export interface TestToRun {
  file: string;
  /** Some of the tests in it that reach the code. */
  tests: string[];
  reason: string;
}

/** The code that a plan's steps are filled with. */
export interface Ground {
  /** The source files that it will most likely change, or else those that the request is about. */
  targets: string[];
  symbols: CodePlace[];
  dependents: CodePlace[];
  tests: TestToRun[];
  documents: string[];
  config: string[];
}

/** What the graph and the history say about a request. */
export interface Survey {
  confidence: Confidence;
  /** The files that it will most likely change. */
  files: LocatedFile[];
  ground: Ground;
  /** How many symbols use the targets directly; a lower bound. */
  reach: number;
  existing: (CodePlace & { summary: string | null })[];
}

const MAX_FILES = 5;
const MAX_SYMBOLS = 4;
const MAX_LISTED = 5;
/** Beyond this many users, walking them all says no more than that the symbol is used everywhere. */
const HUB_USERS = 150;
const LEAST_TEST_LIKELIHOOD = 0.2;
const MAX_WALKED = 200;
const MAX_BEST = 3;
/** The least score that is worth naming, as a part of the best one's. */
const LEAST_PART = { file: 0.02, target: 0.2, document: 0.6 };
const LEAST_DOCUMENT_SCORE = 0.2;
const LEAST_TEST_COMPANIONSHIP = 0.15;
const LEAST_EXISTING_LIKENESS = 0.5;
const SYMBOLS_COMPARED = 50;

export function surveyCode(ranking: Ranking): Survey {
  const sources = ranking.files.filter(({ document }) => document.kind === "source").slice(0, MAX_FILES);
  const likely = <File extends { share: number }>(files: File[], part: number): File[] =>
    files.filter(({ share }) => share >= (files[0]?.share ?? 0) * part);
  const predicted = likely(ranking.files.slice(0, MAX_FILES), LEAST_PART.file);
  const targets = likely(sources, LEAST_PART.target).slice(0, MAX_BEST);
  const symbolsOf = new Map([...new Set([...predicted, ...sources])].map((file) => [file, rankSymbols(ranking, file)]));
  const candidates = targets
    .flatMap((file) => (symbolsOf.get(file) ?? []).map(({ symbol, share }) => ({ symbol, share: share * file.share })))
    .sort((a, b) => b.share - a.share);
  const byName = groupBy(candidates, ({ symbol }) => symbol.qualified_name);
  const withoutOverloads = [...byName.values()].flatMap((overloads) => overloads.slice(0, 1));
  const symbols = likely(withoutOverloads.slice(0, MAX_SYMBOLS), LEAST_PART.target).map(({ symbol }) => symbol);
  const targetDocuments = targets.map(({ document }) => document);
  const { graph } = ranking;
  const seeds = symbols.filter(({ id }) => countUses(graph, id, HUB_USERS) < HUB_USERS);
  const users = dependentsOf(graph, seeds, 1).filter(({ symbol }) => !isTestFile(symbol.file));
  const testsFrom = (starts: StoredSymbol[], least: number): TestToRun[] => {
    const reaching = testsToRun(graph, startsAt(starts), MAX_WALKED).files;
    return rankTests(
      ranking,
      targetDocuments,
      reaching.filter(({ likelihood }) => likelihood >= least),
    );
  };
  const likelyTests = testsFrom(seeds, LEAST_TEST_LIKELIHOOD);
  // A plan says that there is no test only if even the unlikely ones, and those of what is used everywhere, are none.
  const changing = (): StoredSymbol[] =>
    symbols.length > 0 ? symbols : targetDocuments.flatMap(({ path }) => symbolsAt(graph, path));
  const compared = sources.flatMap((file) => (symbolsOf.get(file) ?? []).slice(0, SYMBOLS_COMPARED));
  return {
    confidence: confidenceOf(ranking),
    files: predicted.map((file) => describeFile(ranking, file, symbolsOf.get(file) ?? [])),
    ground: {
      targets: targetDocuments.map(({ path }) => path),
      symbols: symbols.map(placeOf),
      dependents: users.slice(0, MAX_LISTED).map(({ symbol }) => placeOf(symbol)),
      tests: likelyTests.length > 0 ? likelyTests : testsFrom(changing(), 0),
      documents: bestOfKind(ranking, "document"),
      config: bestOfKind(ranking, "config"),
    },
    reach: sum(symbols.map(({ id }) => countUses(ranking.graph, id, HUB_USERS))),
    existing: alreadyThere(ranking, compared),
  };
}

function placeOf({ name, kind, qualified_name, file, line }: StoredSymbol): CodePlace {
  const isMember = kind === "method" || kind === "constructor" || kind === "field";
  const withOwner = /(?<![^.:/])[^.:/]+(\.|::)[^.:]+$/.exec(qualified_name)?.[0];
  return { name: (isMember && withOwner) || name, qualified_name, file, line };
}

function rankTests({ evidence, past }: Ranking, targets: Document[], reaching: TestFile[]) {
  const found = new Map<string, TestToRun & { worth: number }>();
  const add = (file: string, worth: number, reason: string, tests: string[] = []): void => {
    const index = evidence.indexOfPath(file);
    if (index === undefined || evidence.documents[index]?.kind !== "test") return;
    const known = found.get(file) ?? { file, tests, reason, worth: evidence.value("wholePassage", index) };
    found.set(file, { ...known, worth: known.worth + worth });
  };
  for (const { file, tests, likelihood, is_possible } of reaching)
    add(file, likelihood, is_possible ? "may reach the code" : "reaches the code", tests.slice(0, MAX_BEST));
  for (const [rank, { path, subject, segments }] of targets.entries()) {
    const namesakes = evidence.documents.filter((each) => each.kind === "test" && each.subject === subject);
    const nearness = (test: Document): number => test.segments.filter((each) => segments.includes(each)).length;
    const nearest = Math.max(...namesakes.map(nearness));
    for (const test of namesakes.filter((each) => nearness(each) === nearest)) {
      add(test.path, 2 / (1 + rank), `named after ${path}`);
    }
    for (const { file, together, of } of companionsOf(past, path)) {
      const isCompanion = together / of >= LEAST_TEST_COMPANIONSHIP && isTestFile(file);
      if (isCompanion) add(file, (3 * together) / of / (1 + rank), `changes with ${path}`);
    }
  }
  const best = [...found.values()].sort((a, b) => b.worth - a.worth).slice(0, MAX_LISTED);
  return best.map(({ worth, ...test }): TestToRun => test);
}

function bestOfKind({ evidence }: Ranking, kind: FileKind): string[] {
  const signals = ["titleText", "titlePath", "titleCommits", "companion", "pathNamed"] as const;
  const isWanted = (each: Document): boolean => each.kind === kind && !(kind === "document" && isRecord(each.path));
  const scores = evidence.documents.map((each, index) => (isWanted(each) ? evidence.total(signals, index) : 0));
  const best = leading(scores, MAX_BEST);
  const least = Math.max(LEAST_DOCUMENT_SCORE, (scores[best[0] ?? 0] ?? 0) * LEAST_PART.document);
  return best.flatMap((index) => ((scores[index] as number) >= least && evidence.documents[index]?.path) || []);
}

/** The symbols whose name, or name and summary, say much the same as the request's title. */
function alreadyThere({ request }: Ranking, symbols: RankedSymbol[]): Survey["existing"] {
  const spaced = (text: string): string => text.replace(/_|(?<=[a-z])(?=[A-Z])/g, " ");
  const names = symbols.map(({ symbol }) => spaced(symbol.name));
  const summaries = symbols.map(({ symbol }) => spaced(`${symbol.name} ${symbol.summary ?? ""}`));
  const bySummary = likenessTo(request.text, summaries);
  const scores = likenessTo(request.text, names).map((byName, index) => Math.max(byName, bySummary[index] ?? 0));
  const best = closest(symbols, scores, LEAST_EXISTING_LIKENESS).slice(0, MAX_BEST);
  return best.map(({ item: { symbol } }) => ({ ...placeOf(symbol), summary: symbol.summary }));
}
