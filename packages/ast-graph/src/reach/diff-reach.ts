import type { Diff } from "../diffs/changed-symbols.js";
import { groupValues } from "../group-values.js";
import type { Graph } from "../indexing/live-graph.js";
import { classifyFile } from "../languages/classify-file.js";
import { fileAt, symbolsAt } from "../queries/files.js";
import { type StoredSymbol, symbolsById } from "../queries/symbols.js";
import { type UnplacedUse, unplacedUses } from "../queries/unplaced-uses.js";
import { symbolId } from "../store/symbol-ids.js";
import { startsAt, type TestSelection, testsToRun } from "./tests-to-run.js";
import type { Start } from "./walk.js";

/** Where a diff lies in the graph. */
export interface DiffPlaces {
  /** The symbols whose code has changed, and that the working tree has. */
  symbols: StoredSymbol[];
  /** A use of what was removed no longer resolves, so its name is all that is left to find it by. */
  orphans: UnplacedUse[];
  /** Changed files that have no symbols and are not prose, such as templates and config. */
  unparsed: string[];
}

const ORPHAN_CHANCE = { code: 0.85, text: 0.3 };

/** One diff is often asked about several times: for its impact, for a check, and with a proposal. */
const lastSelections = new WeakMap<object, { key: string; selection: TestSelection }>();

/** Finds the symbols and files of a diff in the graph of the working tree. */
export function placesOfDiff(graph: Graph, diff: Diff): DiffPlaces {
  const altered = diff.symbols.filter(({ change }) => change !== "comment");
  // A range's last version may be older than the working tree, so they are matched by name.
  const byFile = groupValues(altered, ({ file, qualified_name }) => [file, qualified_name]);
  const symbols = [...byFile].flatMap(([path, names]) =>
    symbolsAt(graph, path).filter(({ qualified_name }) => names.has(qualified_name)),
  );
  const removed = altered.filter(({ change }) => change === "removed");
  const named = removed.map((symbol) => ({ ...symbol, language: classifyFile(symbol.file).language ?? "" }));
  const orphans = unplacedUses(graph, named).flatMap((uses, index) =>
    uses.filter(({ language }) => language === undefined || language === named[index]?.language),
  );
  const compared = new Set(diff.symbols.map(({ file }) => file));
  const unparsed = diff.files.filter((path) => !compared.has(path) && !fileAt(graph, path)?.facts && !isProse(path));
  return { symbols, orphans, unparsed };
}

function isProse(path: string): boolean {
  const { content, isSample, isTestSupport } = classifyFile(path);
  return content === "document" && !isSample && !isTestSupport;
}

/** The code that called what was removed. */
export function formerCallers(graph: Graph, { orphans }: DiffPlaces): StoredSymbol[] {
  return symbolsById(graph, new Set(orphans.flatMap(({ language, source_id }) => (language ? source_id : []))));
}

/** The tests that may run what a diff changes, and anything in `files`. */
export function testsOfDiff(
  graph: Graph,
  { symbols, orphans, unparsed }: DiffPlaces,
  files: string[] = [],
): TestSelection {
  const texts = [...unparsed, ...files]
    .flatMap((path) => fileAt(graph, path) ?? [])
    .map(({ id }) => ({ id: symbolId(id, 0) }));
  const former = orphans.map(
    ({ source_id, language }): Start => ({
      id: source_id,
      chance: ORPHAN_CHANCE[language ? "code" : "text"],
      isSure: false,
    }),
  );
  const starts = [
    ...former.sort((a, b) => a.chance - b.chance),
    ...startsAt([...texts, ...symbols, ...files.flatMap((path) => symbolsAt(graph, path))]),
  ];
  const key = JSON.stringify(starts);
  const last = lastSelections.get(graph.state);
  const selection = last?.key === key ? last.selection : testsToRun(graph, starts);
  lastSelections.set(graph.state, { key, selection });
  return selection;
}
