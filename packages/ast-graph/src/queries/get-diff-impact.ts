import { type Context, count, listSome, type Page, type PageInput, paginate } from "@worklore/kernel";
import type { DiffChoice } from "../diffs/changed-files.js";
import { changedSymbols } from "../diffs/changed-symbols.js";
import type { ChangedSymbol } from "../diffs/compare-versions.js";
import { readGraph } from "../indexing/live-graph.js";
import { type Dependent, dependentsOf, toDependent } from "../reach/dependents.js";
import { formerCallers, placesOfDiff, testsOfDiff } from "../reach/diff-reach.js";
import { openEnds } from "../reach/open-ends.js";
import { reportTests, type TestReport } from "../reach/test-report.js";
import type { CallSite } from "./find-callers.js";
import { previewPossible } from "./get-impact.js";
import { unplacedUses } from "./unplaced-uses.js";

export interface DiffImpact extends TestReport {
  /** Every changed path, source or not. */
  files: Page<string>;
  changed: Page<ChangedSymbol>;
  dependents: Page<Dependent>;
  /** The first places that may use what changed or was removed, though no edge shows it. */
  possible: Page<CallSite>;
  /** True if only comments, layout and prose have changed, which no test can tell. */
  is_inert: boolean;
  lower_bound: boolean;
  reasons: string[];
}

const CHARACTERS = { files: 1_000, changed: 2_400, dependents: 2_700, tests: 3_500 };
const MAX_SEARCHED_SYMBOLS = 200;
const NAMED_FILES = 3;

/** `limit` and `cursor` apply to each of the lists. */
export async function getDiffImpact(
  input: PageInput & DiffChoice & { depth: number },
  context: Context,
): Promise<DiffImpact> {
  const diff = await changedSymbols(input, context);
  return readGraph(context, (graph) => {
    const places = placesOfDiff(graph, diff);
    const { symbols, orphans, unparsed } = places;
    const reached = dependentsOf(graph, symbols, input.depth, formerCallers(graph, places));
    const known = new Set([...symbols, ...reached.map(({ symbol }) => symbol)].map(({ id }) => id));
    const unplaced = [...orphans, ...unplacedUses(graph, symbols.slice(0, MAX_SEARCHED_SYMBOLS)).flat()];
    const possible = [...new Set(unplaced)].filter(({ source_id }) => !known.has(source_id));
    const tests = testsOfDiff(graph, places);
    const is_inert = unparsed.length === 0 && diff.symbols.every(({ change }) => change === "comment");
    const reasons = [
      ...(unparsed.length > 0
        ? [
            `${count(unparsed.length, "changed file")} not parsed (${listSome(unparsed, NAMED_FILES)}), and followed only where its name is written`,
          ]
        : []),
      ...(possible.length > 0 ? [count(possible.length, "possible use")] : []),
      ...(reached.at(-1)?.depth === input.depth
        ? [`dependents stop at depth ${input.depth}, though tests do not`]
        : []),
      ...(is_inert ? [] : openEnds(graph, [...symbols, ...reached.map(({ symbol }) => symbol)])),
      ...tests.reasons,
    ];
    return {
      files: paginate(diff.files, input, CHARACTERS.files),
      changed: paginate(
        diff.symbols.map(({ name, end_line, ...symbol }) => symbol),
        input,
        CHARACTERS.changed,
      ),
      dependents: paginate(reached.map(toDependent), input, CHARACTERS.dependents),
      possible: previewPossible(graph, possible),
      ...reportTests(graph, tests.files, input, CHARACTERS.tests),
      is_inert,
      lower_bound: reasons.length > 0,
      reasons,
    };
  });
}
