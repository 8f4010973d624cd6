import { groupBy, splitWords } from "@worklore/kernel";
import type { Graph } from "../indexing/live-graph.js";
import { isTestFile } from "../languages/classify-file.js";
import { nameOf } from "../languages/paths.js";
import { isTestCase } from "../queries/blind-spots.js";
import { compareText, type StoredSymbol } from "../queries/symbols.js";
import { usesBy } from "../queries/uses.js";
import { fileIdOf, SymbolFlag, symbolId } from "../store/graph-schema.js";
import { type Way, walkFrom } from "./walk.js";

/** A file of tests that may run a change. */
export interface TestFile {
  file: string;
  /** The first few tests in it that may, likeliest first. Titles are joined by ` > `. */
  tests: string[];
  /** How many steps lie between its likeliest test and the change. */
  depth: number;
  /** From 0 to 1. It orders the files, and is only a rough guide by itself. */
  likelihood: number;
  /** Present if the way leads over a step that is only possible. */
  is_possible?: true;
}

export interface TestSelection {
  /** Likeliest first. */
  files: TestFile[];
  /** Why there may be more. */
  reasons: string[];
}

/** Where a walk to tests starts: a changed symbol, or one that used what was removed. */
export type Start = Pick<Way, "id" | "chance" | "isSure">;

const TESTS_PER_FILE = 5;
/** Tests of one file tend to go the same way, so each further one adds less. */
const FURTHER_TEST = 0.35;
const MOCKED = 0.05;

export const startsAt = (symbols: readonly { id: number }[]): Start[] =>
  symbols.map(({ id }) => ({ id, chance: 1, isSure: true }));

/** The test files that may run any of the starts. The search ends once it has passed `maxSymbols`. */
export function testsToRun(graph: Graph, starts: Start[], maxSymbols?: number): TestSelection {
  const { ways, isCut } = walkFrom(graph, starts, maxSymbols);
  const reached = ways.filter((way): way is Way & { symbol: StoredSymbol } => way.symbol !== undefined);
  const changed = reached.filter(({ depth }) => depth === 0).map(({ symbol }) => symbol);
  const byFile = [...groupBy(reached, ({ symbol }) => symbol.file)].filter(
    ([file, inFile]) => isTestFile(file) || inFile.some(({ symbol }) => symbol.flags & SymbolFlag.test),
  );
  const modules = byFile.map(([, [first]]) => symbolId(first?.symbol.file_id ?? 0, 0));
  const mocks = groupBy(usesBy(graph, modules, ["mocks"]), ({ file }) => file);
  const files = byFile.map(([file, inFile]): TestFile => {
    const mocked = new Set(mocks.get(file)?.map(({ target_id }) => fileIdOf(target_id)));
    const candidates = isTestFile(file) ? inFile : inFile.filter(({ symbol }) => isTestCase(symbol));
    const ranked = candidates
      .map((way) => ({ ...way, chance: way.chance * (passesThrough(way, mocked) ? MOCKED : 1) }))
      .sort((a, b) => b.chance - a.chance || a.symbol.line - b.symbol.line);
    const [best] = ranked as [Way, ...Way[]];
    const missed = ranked.reduce(
      (left, { chance }, index) => left * (1 - (chance * FURTHER_TEST ** Math.min(1, index)) / Math.max(1, index)),
      1,
    );
    const likelihood = withAffinity(1 - missed, affinity(file, changed));
    const tests = ranked.filter(({ symbol }) => isTestCase(symbol)).map(({ symbol }) => titleOf(symbol));
    return {
      file,
      tests: [...new Set(tests)].slice(0, TESTS_PER_FILE),
      depth: best.depth,
      likelihood,
      ...(!best.isSure && { is_possible: true }),
    };
  });
  files.sort((a, b) => b.likelihood - a.likelihood || compareText(a.file, b.file));
  return {
    files: files.map((each) => ({ ...each, likelihood: Number(each.likelihood.toPrecision(2)) })),
    reasons: isCut ? ["the search for tests stopped at its limit"] : [],
  };
}

function passesThrough(way: Way, files: Set<number>): boolean {
  for (let step: Way | undefined = way; step && files.size > 0; step = step.next)
    if (files.has(fileIdOf(step.id))) return true;
  return false;
}

/** How much of a changed file's name a test file's name has, from 0 to 1. */
function affinity(testFile: string, changed: StoredSymbol[]): number {
  const wordsOf = (file: string): string[] =>
    splitWords(nameOf(file).replace(/\.\w+$/, "")).filter((word) => !/^(tests?|spec)$/.test(word));
  const own = new Set(wordsOf(testFile));
  const shares = [...new Set(changed.map(({ file }) => file))].map((file) => {
    const words = wordsOf(file);
    return words.filter((word) => own.has(word)).length / Math.max(1, words.length, own.size);
  });
  return shares.reduce((highest, share) => Math.max(highest, share), 0);
}

function withAffinity(chance: number, share: number): number {
  const odds = (chance / (1.001 - chance)) * (1 + 4 * share);
  return odds / (1 + odds);
}

function titleOf({ kind, name, qualified_name }: StoredSymbol): string {
  if (kind !== "test") return name;
  return [...qualified_name.matchAll(/\b\w+\("(.*?)"\)(?=\.\w+\("|$)/g)].map(([, title]) => title).join(" > ");
}
