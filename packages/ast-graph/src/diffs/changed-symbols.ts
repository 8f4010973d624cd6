import { byPlace, type Context, isDamage } from "@worklore/kernel";
import { FactsSource } from "../indexing/facts-source.js";
import { outlineVersions, type VersionOutline } from "../indexing/outline-versions.js";
import { type ChangedFile, changedFiles, type DiffChoice, oncePerDiff } from "./changed-files.js";
import { compareVersions, type FileVersions, type SymbolChange } from "./compare-versions.js";

/** What a set of changes touches. */
export interface Diff {
  /** Every path that differs, source or not. */
  files: string[];
  symbols: SymbolChange[];
}

/** One file of a diff. It has outlines only if the graph reads its language. */
export interface ComparedFile extends FileVersions {
  versions: ChangedFile;
  symbols: SymbolChange[];
}

const comparisons = new WeakMap<Context, Map<string, Promise<ComparedFile[]>>>();

/** The files and the symbols that differ. A symbol has not changed if only one inside it has, or if it only moved. */
export async function changedSymbols(choice: DiffChoice, context: Context): Promise<Diff> {
  const files = await compareFiles(choice, context);
  return { files: files.map(({ path }) => path), symbols: files.flatMap(({ symbols }) => symbols).sort(byPlace) };
}

/** By path. A call that asks for both the symbols and the lines of a diff reads it once. */
export function compareFiles(choice: DiffChoice, context: Context): Promise<ComparedFile[]> {
  return oncePerDiff(comparisons, choice, context, () =>
    // Damaged facts have been thrown away by the time that the error arrives.
    readDiff(choice, context).catch((error) => {
      if (!isDamage(error)) throw error;
      return readDiff(choice, context);
    }),
  );
}

async function readDiff(choice: DiffChoice, context: Context): Promise<ComparedFile[]> {
  const changes = await changedFiles(choice, context);
  const outlinesOf = async (side: "before" | "after"): Promise<Map<string, VersionOutline>> => {
    const versions = changes.flatMap((change) => change[side] ?? []);
    const outlines = new Map<string, VersionOutline>();
    for await (const outline of outlineVersions(versions, context)) outlines.set(outline.path, outline);
    return outlines;
  };
  const before = await outlinesOf("before");
  const after = await outlinesOf("after");
  const { cache } = await FactsSource.of(context);
  return changes.map((versions) => {
    const { path } = versions;
    const outlines = { path, before: before.get(path), after: after.get(path) };
    return { ...outlines, versions, symbols: compareVersions(outlines, cache) };
  });
}
