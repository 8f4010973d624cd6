import { isTestFile } from "@worklore/ast-graph";
import { countUses, dependentsOf, type Graph, type StoredSymbol, testsAmong } from "@worklore/ast-graph/engine";
import { groupBy } from "@worklore/kernel";
import { leading } from "../locate/evidence.js";
import { type Confidence, confidenceOf, describeFile, type LocatedFile } from "../locate/locate-change.js";
import { companionsOf } from "../locate/match-history.js";
import type { Ranking } from "../locate/rank-files.js";
import { rankSymbols } from "../locate/rank-symbols.js";
import type { Document } from "../search/corpus.js";
import { type FileKind, isRecord } from "../search/file-kinds.js";
import { likenessTo, subjectTerms } from "../search/likeness.js";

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

/** What the graph and the history say about a request. */
export interface Survey {
  confidence: Confidence;
  /** The files that it will most likely change. */
  files: LocatedFile[];
  /** The source files among them, or else those that the request is about. */
  targets: string[];
  symbols: CodePlace[];
  dependents: CodePlace[];
  /** How many symbols use the targets directly; a lower bound. */
  reach: number;
  tests: TestToRun[];
  documents: string[];
  config: string[];
  existing: (CodePlace & { summary: string | null })[];
}

const MAX_FILES = 5;
const MAX_SYMBOLS = 4;
const MAX_LISTED = 5;
/** Beyond this many users, walking them all says no more than that the symbol is used everywhere. */
const HUB_USERS = 150;
const MAX_TEST_DISTANCE = 3;

export function surveyCode(ranking: Ranking): Survey {
  const sources = ranking.files.filter(({ document }) => document.kind === "source").slice(0, MAX_FILES);
  const likely = <File extends { share: number }>(files: File[], part: number): File[] =>
    files.filter(({ share }) => share >= (files[0]?.share ?? 0) * part);
  const predicted = likely(ranking.files.slice(0, MAX_FILES), 0.02);
  const targets = likely(sources, 0.2).slice(0, 3);
  const symbolsOf = new Map([...new Set([...predicted, ...sources])].map((file) => [file, rankSymbols(ranking, file)]));
  const candidates = targets
    .flatMap((file) => (symbolsOf.get(file) ?? []).map(({ symbol, share }) => ({ symbol, share: share * file.share })))
    .sort((a, b) => b.share - a.share);
  const byName = groupBy(candidates, ({ symbol }) => symbol.qualified_name);
  const withoutOverloads = [...byName.values()].flatMap((overloads) => overloads.slice(0, 1));
  const symbols = likely(withoutOverloads.slice(0, MAX_SYMBOLS), 0.2).map(({ symbol }) => symbol);
  const targetDocuments = targets.map(({ document }) => document);
  const { reached, reach } = walkOutwards(ranking.graph, symbols);
  const users = reached.filter(({ symbol, depth }) => depth === 1 && !isTestFile(symbol.file));
  return {
    confidence: confidenceOf(ranking),
    files: predicted.map((file) => describeFile(ranking, file, symbolsOf.get(file) ?? [])),
    targets: targetDocuments.map(({ path }) => path),
    symbols: symbols.map(placeOf),
    dependents: users.slice(0, MAX_LISTED).map(({ symbol }) => placeOf(symbol)),
    reach,
    tests: testsToRun(ranking, targetDocuments, testsAmong(reached)),
    documents: bestOfKind(ranking, "document"),
    config: bestOfKind(ranking, "config"),
    existing: alreadyThere(
      ranking,
      sources.flatMap((file) => (symbolsOf.get(file) ?? []).slice(0, 50).map(({ symbol }) => symbol)),
    ),
  };
}

function placeOf({ name, kind, qualified_name, file, line }: StoredSymbol): CodePlace {
  const isMember = kind === "method" || kind === "constructor" || kind === "field";
  const withOwner = /[^.:/]+(\.|::)[^.:]+$/.exec(qualified_name)?.[0];
  return { name: (isMember && withOwner) || name, qualified_name, file, line };
}

/** The users of the symbols, and theirs in turn until a test is among them. */
function walkOutwards(graph: Graph, symbols: StoredSymbol[]) {
  const reached: { symbol: StoredSymbol; depth: number }[] = [];
  let level = symbols;
  for (let depth = 1; depth <= MAX_TEST_DISTANCE && testsAmong(reached).length === 0; depth++) {
    const seeds = level.slice(0, 10).filter(({ id }) => countUses(graph, id, HUB_USERS) < HUB_USERS);
    level = dependentsOf(graph, seeds, 1).map(({ symbol }) => symbol);
    reached.push(...level.map((symbol) => ({ symbol, depth })));
  }
  return { reached, reach: symbols.reduce((sum, { id }) => sum + countUses(graph, id, HUB_USERS), 0) };
}

function testsToRun({ evidence, past }: Ranking, targets: Document[], reaching: ReturnType<typeof testsAmong>) {
  const found = new Map<string, TestToRun & { worth: number }>();
  const add = (file: string, worth: number, reason: string, tests: string[] = []): void => {
    const index = evidence.indexOfPath(file);
    if (index === undefined || evidence.documents[index]?.kind !== "test") return;
    const known = found.get(file) ?? { file, tests, reason, worth: evidence.value("wholePassage", index) };
    found.set(file, { ...known, worth: known.worth + worth });
  };
  for (const { file, tests, depth } of reaching) add(file, 1 / depth, "reaches the code", tests.slice(0, 3));
  for (const [rank, { path, subject, segments }] of targets.entries()) {
    const namesakes = evidence.documents.filter((each) => each.kind === "test" && each.subject === subject);
    const nearness = (test: Document): number => test.segments.filter((each) => segments.includes(each)).length;
    const nearest = Math.max(...namesakes.map(nearness));
    for (const test of namesakes.filter((each) => nearness(each) === nearest)) {
      add(test.path, 2 / (1 + rank), `named after ${path}`);
    }
    for (const { file, together, of } of companionsOf(past, path)) {
      if (together / of >= 0.15 && isTestFile(file))
        add(file, (3 * together) / of / (1 + rank), `changes with ${path}`);
    }
  }
  const best = [...found.values()].sort((a, b) => b.worth - a.worth).slice(0, MAX_LISTED);
  return best.map(({ worth, ...test }): TestToRun => test);
}

function bestOfKind({ evidence }: Ranking, kind: FileKind): string[] {
  const signals = ["titleText", "titlePath", "titleCommits", "companion", "pathNamed"] as const;
  const scores = evidence.documents.map((document, index) =>
    document.kind === kind && !(kind === "document" && isRecord(document.path))
      ? signals.reduce((sum, signal) => sum + evidence.value(signal, index), 0)
      : 0,
  );
  const best = leading(scores, 3);
  const least = Math.max(0.2, (scores[best[0] ?? 0] ?? 0) * 0.6);
  return best.flatMap((index) => ((scores[index] as number) >= least && evidence.documents[index]?.path) || []);
}

/** The symbols whose name, or name and summary, say much the same as the request's title. */
function alreadyThere({ request }: Ranking, symbols: StoredSymbol[]): Survey["existing"] {
  const wanted = subjectTerms(request.text);
  const likeness = (text: (symbol: StoredSymbol) => string): number[] =>
    likenessTo(
      wanted,
      symbols.map((symbol) => subjectTerms(text(symbol).replace(/_|(?<=[a-z])(?=[A-Z])/g, " "))),
    );
  const bySummary = likeness(({ name, summary }) => `${name} ${summary ?? ""}`);
  const scores = likeness(({ name }) => name).map((byName, index) => Math.max(byName, bySummary[index] as number));
  return leading(scores, 3)
    .filter((index) => (scores[index] as number) >= 0.5)
    .map((index) => symbols[index] as StoredSymbol)
    .map((symbol) => ({ ...placeOf(symbol), summary: symbol.summary }));
}
