import { type Context, count, type Page, type PageInput, paginate } from "@worklore/kernel";
import type { DiffChoice } from "../diffs/changed-files.js";
import { changedSymbols, type Diff } from "../diffs/changed-symbols.js";
import type { ChangedSymbol } from "../diffs/compare-versions.js";
import { groupValues } from "../group-values.js";
import { type Graph, readGraph } from "../indexing/live-graph.js";
import { isSourceFile } from "../languages/classify-file.js";
import { sourceKind } from "../languages/registry.js";
import { unreadFiles } from "./blind-spots.js";
import { type Dependent, dependentsOf, type Reached, type TestFile, testsAmong, toDependent } from "./dependents.js";
import { symbolsAt } from "./files.js";
import { type StoredSymbol, symbolsById } from "./symbols.js";
import { unresolvedUses } from "./uses.js";

export interface DiffImpact {
  /** Every changed path, source or not. */
  files: Page<string>;
  changed: Page<ChangedSymbol>;
  dependents: Page<Dependent>;
  /** Test files that reach a change, however far away; nearest first. */
  tests: Page<TestFile>;
  lower_bound: boolean;
  reasons: string[];
}

const CHARACTERS = { files: 1_500, changed: 3_200, dependents: 3_500, tests: 2_800 };

/** `limit` and `cursor` apply to each of the lists. */
export async function getDiffImpact(
  input: PageInput & DiffChoice & { depth: number },
  context: Context,
): Promise<DiffImpact> {
  const diff = await changedSymbols(input, context);
  return readGraph(context, (graph) => {
    const reached = reachOfDiff(graph, diff);
    const seen = new Set(reached.map(({ symbol }) => symbol.id));
    const altered = diff.symbols.filter(({ change }) => change === "body" || change === "signature");
    const possible = callersByName(graph, altered).filter(({ id }) => !seen.has(id));
    const unindexed = diff.files.filter((path) => !isSourceFile(path)).length;
    const reasons = [
      ...(possible.length > 0 ? [`${count(possible.length, "symbol")} with unresolved uses of a changed name`] : []),
      ...(unindexed > 0 ? [`${count(unindexed, "changed file")} not in an indexed language`] : []),
      ...(diff.files.length > 0 ? unreadFiles(graph) : []),
    ];
    const changed = diff.symbols.map(({ name, end_line, ...symbol }) => symbol);
    const dependents = reached.filter(({ depth }) => depth > 0 && depth <= input.depth).map(toDependent);
    return {
      files: paginate(diff.files, input, CHARACTERS.files),
      changed: paginate(changed, input, CHARACTERS.changed),
      dependents: paginate(dependents, input, CHARACTERS.dependents),
      tests: paginate(testsAmong(reached), input, CHARACTERS.tests),
      lower_bound: reasons.length > 0,
      reasons,
    };
  });
}

/** The changed symbols, at depth 0, and everything that depends on them or called what was removed. */
export function reachOfDiff(graph: Graph, diff: Diff): Reached[] {
  const seeds = inGraph(graph, diff);
  const removed = diff.symbols.filter(({ change }) => change === "removed");
  return [
    ...seeds.map((symbol): Reached => ({ symbol, depth: 0, link: "references" })),
    ...dependentsOf(graph, seeds, Number.POSITIVE_INFINITY, callersByName(graph, removed)),
  ];
}

/** The changed symbols that the working tree has. A range's last version may be older, so they are matched by name. */
function inGraph(graph: Graph, { symbols }: Diff): StoredSymbol[] {
  const altered = symbols.filter(({ change }) => change !== "comment");
  return [...groupValues(altered, ({ file, qualified_name }) => [file, qualified_name])].flatMap(([path, names]) =>
    symbolsAt(graph, path).filter(({ qualified_name }) => names.has(qualified_name)),
  );
}

/** A call of what was removed no longer resolves, so its name is all that is left to find it by. */
function callersByName(graph: Graph, symbols: Diff["symbols"]): StoredSymbol[] {
  const namesByLanguage = groupValues(symbols, ({ file, name }) => [sourceKind(file)?.language.name ?? "", name]);
  const calls = [...namesByLanguage].flatMap(([language, names]) => unresolvedUses(graph, names, language));
  return symbolsById(graph, new Set(calls.map(({ source_id }) => source_id)));
}
