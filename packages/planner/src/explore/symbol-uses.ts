import {
  type Callers,
  callersOf,
  type Graph,
  isTitled,
  reportTests,
  type StoredSymbol,
  startsAt,
  testsToRun,
  withItsDefinitions,
} from "@worklore/ast-graph/engine";
import type { Question } from "./read-question.js";
import type { Outlines } from "./spot.js";

/** The main callers and the tests of one symbol. `find_callers` and `get_impact` have all of them. */
export interface SymbolUses {
  symbol: string;
  /** The first few of the product's. */
  callers: { caller: string; file: string; line: number }[];
  /** Absent where the question is about a route or the tests. */
  totals?: { callers: number; in_tests: number; possible: number };
  /** Why there may be more callers. */
  reasons: string[];
  /** The likeliest few. They are looked for only near the symbol, unless the question is about them. */
  tests: { file: string; tests: string[]; is_possible?: true }[];
  test_total?: number;
  test_commands?: string[];
}

const SHOWN = { callers: 3, askedCallers: 60, tests: 2, askedTests: 8, titles: 1, askedTitles: 3 };
const MAX_WALKED = 20;
const LEAST_TEST_LIKELIHOOD = 0.3;
const LEAST_OF_BEST = 0.4;
const COMMAND_CHARACTERS = 1_000;

/** Also gives the places of its callers, for a question that is about them. */
export function usesOfSymbol(
  graph: Graph,
  outlines: Outlines,
  symbol: StoredSymbol,
  { asksFor, routes }: Question,
): { uses: SymbolUses; sites: Pick<Callers, "items" | "possible"> } {
  const found = withItsDefinitions(graph, symbol);
  const sites = callersOf(graph, found, { limit: asksFor.callers ? SHOWN.askedCallers : SHOWN.callers });
  const starts = asksFor.callers && !asksFor.tests ? [] : found.definitions;
  const { files } = testsToRun(graph, startsAt(starts), asksFor.tests ? undefined : MAX_WALKED);
  const likely = asksFor.tests
    ? files
        .filter(({ likelihood }) => likelihood >= (files[0]?.likelihood ?? 0) * LEAST_OF_BEST)
        .slice(0, SHOWN.askedTests)
    : files
        .filter(({ likelihood, tests }) => likelihood >= LEAST_TEST_LIKELIHOOD && tests.length > 0)
        .slice(0, SHOWN.tests);
  const countsCallers = asksFor.callers || (!asksFor.tests && routes.length === 0);
  const callers = (asksFor.callers || !countsCallers ? [] : sites.items.filter(({ is_test }) => !is_test)).map(
    ({ file, line, caller }) => {
      const outline = outlines.of(file);
      const holder =
        outline.all.findLast((each) => each.line <= line && line <= each.end_line && isTitled(each.kind)) ??
        outline.around(line);
      return { caller: holder ? outline.nameOf(holder) : caller, file, line };
    },
  );
  const uses: SymbolUses = {
    symbol: outlines.of(symbol.file).nameOf(symbol),
    callers,
    ...(countsCallers && {
      totals: { callers: sites.total - sites.in_tests, in_tests: sites.in_tests, possible: sites.possible?.total ?? 0 },
    }),
    reasons: sites.reasons,
    tests: likely.map(({ file, tests, is_possible }, rank) => ({
      file,
      tests: tests.slice(0, asksFor.tests && rank === 0 ? SHOWN.askedTitles : SHOWN.titles),
      is_possible,
    })),
    ...(asksFor.tests && {
      test_total: files.length,
      test_commands: reportTests(graph, likely, { limit: SHOWN.askedTests }, COMMAND_CHARACTERS).test_commands,
    }),
  };
  return { uses, sites: { ...sites, items: withFewTests(sites.items) } };
}

/** Where the product calls it, one call from each test file is enough. The others are counted. */
function withFewTests(sites: Callers["items"]): Callers["items"] {
  if (sites.every(({ is_test }) => is_test)) return sites;
  return sites.filter(
    (site) => !site.is_test || site === sites.find(({ file, is_test }) => is_test && file === site.file),
  );
}
