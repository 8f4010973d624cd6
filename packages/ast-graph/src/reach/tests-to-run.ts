import { groupBy } from "@worklore/kernel";
import { isCallable, isClassLike, isTitled } from "../facts/outline.js";
import { isSharedSetup, runsAtSpringStart } from "../frameworks/tests/shared-setup.js";
import type { Graph } from "../indexing/live-graph.js";
import { isTestFile } from "../languages/classify-file.js";
import { blindSpots, callingBase, isTestCase } from "../queries/blind-spots.js";
import { sourceFiles } from "../queries/files.js";
import { ownerOf } from "../queries/overrides.js";
import { compareText, type StoredSymbol } from "../queries/symbols.js";
import { usesBy } from "../queries/uses.js";
import { SymbolFlag } from "../store/graph-schema.js";
import { fileIdOf, symbolId } from "../store/symbol-ids.js";
import { affinityTo } from "./affinity.js";
import { type Start, type Way, walkFrom } from "./walk.js";

/** A file of tests that may run a change. */
export interface TestFile {
  file: string;
  /** The first few tests in it that may, likeliest first. Titles are joined by ` > `. */
  tests: string[];
  /** How many steps lie between its likeliest test and the change. */
  depth: number;
  /** From 0 to 1. It orders the files, and is only a rough guide by itself. */
  likelihood: number;
  /** Present if no chain of resolved calls leads from it to the change. */
  is_possible?: true;
}

export interface TestSelection {
  /** Likeliest first. */
  files: TestFile[];
  /** Why there may be more. */
  reasons: string[];
}

type SymbolWay = Way & { symbol: StoredSymbol };

const TESTS_PER_FILE = 5;
/** Tests of one file tend to go the same way, so each further one adds less. */
const FURTHER_TEST = 0.35;
const MOCKED = 0.05;
/** By how much the odds of a test grow if it is named after the changed file. */
const NAMESAKE_ODDS = 6;
/** All tests are listed only for a way to them that has this share of the best test's likelihood. */
const SHARE_FOR_ALL = 0.05;
const CHANCE_WITH_NO_WAY = { sharedSetup: 0.3, openEnd: 0.001, pastLimit: 0.1 };

/** For a walk from symbols that have changed. */
export function startsAt(symbols: readonly { id: number }[]): Start[] {
  return symbols.map(({ id }) => ({ id, chance: 1, isSure: true }));
}

/** The test files that may run any of the starts. With `maxSymbols`, only those within that many symbols of them. */
export function testsToRun(graph: Graph, starts: Start[], maxSymbols?: number): TestSelection {
  if (starts.length === 0) return { files: [], reasons: [] };
  const suite = sourceFiles(graph, ["id", "path", "language"]).filter(({ path }) => isTestFile(path));
  const { ways, isCut } = walkFrom(graph, starts, new Set(suite.map(({ id }) => id)), maxSymbols);
  const reached = ways.filter((way): way is SymbolWay => way.symbol !== undefined);
  const found = testsOnWays(graph, reached);
  const entry = unaskedEntry(graph, reached, Math.max(0, ...found.map(({ likelihood }) => likelihood)));
  const last = isCut && maxSymbols === undefined ? reached.at(-1) : undefined;
  const unfollowed = entry ?? (last && { ...last, likelihood: last.chance * CHANCE_WITH_NO_WAY.pastLimit });
  const reasons = isCut ? [`the search for tests stopped at its limit${last ? ", so all are listed" : ""}`] : [];
  if (unfollowed) {
    const { likelihood, depth, symbol } = unfollowed;
    const listed = new Set(found.map(({ file }) => file));
    const languages = new Set(
      [symbol, ...(last ? reached.map((way) => way.symbol) : [])].map(({ language }) => language),
    );
    const others = suite.filter(({ path, language }) => languages.has(language) && !listed.has(path));
    for (const { path } of others)
      found.push({ file: path, tests: [], depth: depth + 1, likelihood, is_possible: true });
    if (others.length > 0 && !last) reasons.push(`a framework may run ${symbol.name} for any test, so all are listed`);
  }
  const changed = reached.filter(({ depth }) => depth === 0).map(({ symbol }) => symbol);
  const affinity = affinityTo(
    changed,
    suite.map(({ path }) => path),
  );
  const files = found
    .map((each) => ({ ...each, likelihood: withOdds(each.likelihood, NAMESAKE_ODDS ** affinity(each.file)) }))
    .sort((a, b) => b.likelihood - a.likelihood || compareText(a.file, b.file));
  return { files: files.map((each) => ({ ...each, likelihood: Number(each.likelihood.toPrecision(2)) })), reasons };
}

function testsOnWays(graph: Graph, reached: SymbolWay[]): TestFile[] {
  const byFile = [...groupBy(reached, ({ symbol }) => symbol.file)]
    .map(([file, ways]) => ({
      file,
      ways: isTestFile(file) ? ways : ways.filter(({ symbol }) => symbol.flags & SymbolFlag.test),
    }))
    .filter(({ ways }) => ways.length > 0);
  const modules = byFile.map(({ ways }) => symbolId(ways[0]?.symbol.file_id ?? 0, 0));
  const mocks = groupBy(usesBy(graph, modules, ["mocks"]), ({ file }) => file);
  return byFile.map(({ file, ways }) => {
    const mocked = new Set(mocks.get(file)?.map(({ target_id }) => fileIdOf(target_id)));
    const ranked = ways
      .map((way) => (passesThrough(way, mocked) ? { ...way, chance: way.chance * MOCKED, isSure: false } : way))
      .sort((a, b) => b.chance - a.chance || a.symbol.line - b.symbol.line);
    const missed = ranked.reduce(
      (left, { chance }, index) => left * (1 - (index === 0 ? chance : (chance * FURTHER_TEST) / index)),
      1,
    );
    const titles = new Set(ranked.filter(({ symbol }) => isTestCase(symbol)).map(({ symbol }) => titleOf(symbol)));
    const test: TestFile = {
      file,
      tests: [...titles].slice(0, TESTS_PER_FILE),
      depth: ranked[0]?.depth ?? 0,
      likelihood: 1 - missed,
    };
    return ranked.some(({ isSure }) => isSure) ? test : { ...test, is_possible: true };
  });
}

/** The way to a symbol that any test may run, if that is likely enough beside the `best` test that was found. */
function unaskedEntry(
  graph: Graph,
  reached: SymbolWay[],
  best: number,
): (SymbolWay & { likelihood: number }) | undefined {
  const handlers = new Set(reached.filter(({ symbol }) => isTitled(symbol.kind)).map(({ next }) => next?.id));
  const first = (share: number, fits: (symbol: StoredSymbol) => boolean) => {
    const way = reached.find(({ symbol, chance }) => chance * share >= best * SHARE_FOR_ALL && fits(symbol));
    return way && { ...way, likelihood: way.chance * share };
  };
  return (
    first(CHANCE_WITH_NO_WAY.sharedSetup, (symbol) => runsForAll(graph, symbol)) ??
    first(CHANCE_WITH_NO_WAY.openEnd, (symbol) => !handlers.has(symbol.id) && isOpenEnd(graph, symbol))
  );
}

function runsForAll(graph: Graph, symbol: StoredSymbol): boolean {
  if (symbol.language !== "java") return isSharedSetup(symbol);
  const isConstructor = symbol.kind === "constructor";
  const marked = isConstructor ? ownerOf(graph, symbol) : symbol;
  if (!marked || !isCallable(symbol.kind) || !(marked.flags & SymbolFlag.decorated)) return false;
  return runsAtSpringStart(isConstructor, graph.cache.outline(marked.facts).symbols[marked.ordinal]?.decorators ?? []);
}

/** A framework may run it unasked, as it does a signal's receiver. A route and its handler wait for their request. */
function isOpenEnd(graph: Graph, symbol: StoredSymbol): boolean {
  if (isTitled(symbol.kind)) return false;
  return blindSpots(graph, symbol).length > 0 || (isClassLike(symbol.kind) && callingBase(graph, symbol) !== null);
}

function passesThrough(way: Way, files: Set<number>): boolean {
  for (let step: Way | undefined = way; step && files.size > 0; step = step.next)
    if (files.has(fileIdOf(step.id)) || files.has(fileIdOf(step.base ?? step.id))) return true;
  return false;
}

function withOdds(chance: number, factor: number): number {
  return (chance * factor) / (chance * factor + 1 - chance);
}

function titleOf({ kind, name, qualified_name }: StoredSymbol): string {
  if (kind !== "test") return name;
  return [...qualified_name.matchAll(/\b\w+\("(.*?)"\)(?=\.\w+\("|$)/g)].map(([, title]) => title).join(" > ");
}
