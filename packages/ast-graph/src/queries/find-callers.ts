import {
  type Context,
  count,
  groupBy,
  type Page,
  type PageInput,
  pageWindow,
  paginate,
  toPage,
} from "@worklore/kernel";
import { isCallable, isClassLike, isTitled } from "../facts/outline.js";
import { type Graph, readGraph } from "../indexing/live-graph.js";
import { isTestOrSupport } from "../languages/classify-file.js";
import { liesIn } from "../languages/folder-roles.js";
import { languageNamed } from "../languages/registry.js";
import { blindSpots } from "./blind-spots.js";
import { type FoundSymbol, findSymbol } from "./find-symbol.js";
import { type PossibleReason, possibleUses } from "./possible-callers.js";
import { withSource } from "./source-lines.js";
import { idsOf, membersOf, type SymbolSummary, summarize } from "./symbols.js";
import { unsearchedPlaces } from "./unread.js";
import { type Use, usesOf } from "./uses.js";

export interface CallSite {
  caller: string;
  file: string;
  line: number;
  /** The callee as written. */
  name: string;
  /** The line, or the part of it around the name. */
  source?: string;
  /** Present if the caller is a test, or code that serves tests. */
  is_test?: true;
  /** Present for a use of a field, a constant or a type that is no call. */
  is_use?: true;
  /** Why a possible caller is not a sure one. */
  reason?: PossibleReason;
}

/** All the sites of one file of tests. */
export interface TestSites {
  file: string;
  count: number;
  /** The first few. */
  lines: number[];
}

export interface Callers extends Page<CallSite> {
  symbol: SymbolSummary;
  /** The product's sites come first in the list, and this many of tests after them. */
  in_tests: number;
  /** Those of tests once more, file by file; most first. */
  test_files: Page<TestSites>;
  /** Where it is imported or exported again by a file that does not use it. */
  only_imported: Page<Pick<CallSite, "file" | "line">>;
  /** There may be more callers than are listed, for the `reasons` given. */
  lower_bound: boolean;
  reasons: string[];
  /** The first possible callers; absent when the list itself holds those. */
  possible?: Page<CallSite>;
}

const PREVIEWED_POSSIBLE = 10;
const PREVIEWED_PER_FILE = 3;
const LINES_PER_TEST_FILE = 4;
const CHARACTERS = { list: 6_500, possible: 2_400, testFiles: 1_400, imports: 400 };

export function findCallers(
  input: PageInput & { symbol: string; possible: boolean },
  context: Context,
): Promise<Callers> {
  return readGraph(context, (graph) => callersOf(graph, findSymbol(graph, input.symbol), input));
}

/** What `find_callers` answers, for a symbol that is already found. */
export function callersOf(graph: Graph, symbol: FoundSymbol, input: PageInput & { possible?: boolean }): Callers {
  const uses = usesOf(graph, callTargets(graph, symbol), ["calls", "implies", "references", "imports"]);
  const { resolved, possible } = sitesOf(graph, symbol, uses);
  const reasons = [
    ...(possible.length > 0 ? [count(possible.length, "possible caller")] : []),
    ...blindSpots(graph, symbol),
    ...unsearchedPlaces(graph),
  ];
  const listed = input.possible ? possible : resolved;
  const { offset, limit } = pageWindow(input);
  const preview = input.possible ? [] : previewOf(possible);
  const inTests = listed.filter(({ is_test }) => is_test);
  const using = new Set([...resolved, ...possible].map(({ file }) => file));
  const imports = uses.filter(({ kind, file }) => kind === "imports" && !using.has(file));
  return {
    symbol: summarize(symbol),
    ...toPage(withSource(graph, listed.slice(offset, offset + limit)), listed.length, input, CHARACTERS.list),
    in_tests: inTests.length,
    test_files: paginate(byFile(inTests), {}, CHARACTERS.testFiles),
    only_imported: paginate(
      imports.map(({ file, line }) => ({ file, line })),
      {},
      CHARACTERS.imports,
    ),
    lower_bound: reasons.length > 0,
    reasons,
    ...(!input.possible && {
      possible: toPage(withSource(graph, preview), possible.length, {}, CHARACTERS.possible),
    }),
  };
}

/** Where constructors are overloaded, a construction's edge ends at one of them and not at the class. */
function callTargets(graph: Graph, symbol: FoundSymbol): number[] {
  const members = languageNamed(symbol.language).overloads && isClassLike(symbol.kind) ? membersOf(graph, symbol) : [];
  return idsOf([...symbol.definitions, ...members.filter(({ kind }) => kind === "constructor")]);
}

function sitesOf(graph: Graph, symbol: FoundSymbol, uses: Use[]): Record<"resolved" | "possible", CallSite[]> {
  const calls = uses.filter(({ kind }) => kind === "calls" || kind === "implies").map(toCallSite);
  const references = uses.filter(({ kind }) => kind === "references").map(toCallSite);
  // A function that is passed on may never be called. For anything else, naming it is the use.
  const isRun = isCallable(symbol.kind) || isTitled(symbol.kind);
  const resolved = distinct([
    ...calls,
    ...(isRun ? [] : references.map((site): CallSite => ({ ...site, is_use: true }))),
  ]);
  const accounted = new Set([...resolved, ...uses.filter(({ kind }) => kind === "imports")].map(placeOf));
  const possible = distinct([
    ...(isRun ? references.map((site): CallSite => ({ ...site, reason: "reference" })) : []),
    ...possibleUses(graph, symbol).map((use): CallSite => ({ ...toCallSite(use), reason: use.reason })),
  ]).filter((site) => !accounted.has(placeOf(site)));
  return {
    resolved: productFirst(resolved.sort((a, b) => Number(a.is_use ?? 0) - Number(b.is_use ?? 0))),
    possible: productFirst(possible.sort((a, b) => Number(b.reason === "dispatch") - Number(a.reason === "dispatch"))),
  };
}

const placeOf = ({ file, line }: Pick<Use, "file" | "line">): string => `${file}:${line}`;

function toCallSite({ user, file, line, name }: Pick<Use, "user" | "file" | "line" | "name">): CallSite {
  return { caller: user, file, line, name };
}

function distinct(sites: CallSite[]): CallSite[] {
  const seen = new Set<string>();
  return sites.filter(({ file, line, name }) => {
    const id = `${file}:${line} ${name}`;
    return !seen.has(id) && seen.add(id);
  });
}

/** Then examples, tools and migrations, then tests, which are marked. */
function productFirst(sites: CallSite[]): CallSite[] {
  const files = [...new Set(sites.map(({ file }) => file))];
  const tests = new Set(files.filter(isTestOrSupport));
  const aside = new Set(files.filter((file) => liesIn(file, "samples", "docs", "tools", "migrations")));
  const others = sites.filter(({ file }) => !tests.has(file));
  return [
    ...others.filter(({ file }) => !aside.has(file)),
    ...others.filter(({ file }) => aside.has(file)),
    ...sites.filter(({ file }) => tests.has(file)).map((site): CallSite => ({ ...site, is_test: true })),
  ];
}

/** No one file fills it while others wait. */
function previewOf(possible: CallSite[]): CallSite[] {
  if (possible.length <= PREVIEWED_POSSIBLE) return possible;
  const early = new Set(
    [...groupBy(possible, ({ file }) => file).values()].flatMap((sites) => sites.slice(0, PREVIEWED_PER_FILE)),
  );
  return possible.filter((site) => early.has(site)).slice(0, PREVIEWED_POSSIBLE);
}

function byFile(sites: CallSite[]): TestSites[] {
  const files = [...groupBy(sites, ({ file }) => file)].map(([file, inFile]) => {
    const lines = inFile.map(({ line }) => line).sort((a, b) => a - b);
    return { file, count: inFile.length, lines: lines.slice(0, LINES_PER_TEST_FILE) };
  });
  return files.sort((a, b) => b.count - a.count);
}
