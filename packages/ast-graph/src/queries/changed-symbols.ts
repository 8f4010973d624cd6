import { resolve, sep } from "node:path";
import { type Context, gitFields, gitText, isDamage, requireGit, WorkloreError } from "@worklore/kernel";
import type { SymbolKind } from "../facts/outline.js";
import {
  type FileVersion,
  outlineVersions,
  type VersionOutline,
  type VersionSymbol,
} from "../indexing/outline-versions.js";
import { pathspecs } from "../indexing/scan-files.js";
import { isSourceFile } from "../languages/classify-file.js";
import { readSettings } from "../settings.js";
import { byPlace } from "./symbols.js";

export interface DiffChoice {
  staged?: boolean | undefined;
  /** As `git diff` takes it: `a..b`, `a...b`, or one commit to compare the working tree with. */
  range?: string | undefined;
}

export interface ChangedSymbol {
  qualified_name: string;
  kind: SymbolKind;
  file: string;
  /** In the newer version, unless it was removed. */
  line: number;
  change: "added" | "removed" | "signature" | "body";
}

export interface Diff {
  /** Every path that differs, source or not. */
  files: string[];
  symbols: (ChangedSymbol & Pick<VersionSymbol, "name">)[];
}

const REGULAR_FILE = /^:?100/;

export function changedSymbols(choice: DiffChoice, context: Context): Promise<Diff> {
  // Damaged facts have been thrown away by the time that the error arrives.
  return readDiff(choice, context).catch((error) =>
    isDamage(error) ? readDiff(choice, context) : Promise.reject(error),
  );
}

async function readDiff(choice: DiffChoice, context: Context): Promise<Diff> {
  const changes = await changedFiles(choice, context);
  const before = new Map<string, VersionOutline>();
  const after = new Map<string, VersionOutline>();
  for (const [outlines, side] of [
    [before, "before"],
    [after, "after"],
  ] as const) {
    const versions = changes.flatMap((change) => change[side] ?? []);
    for await (const outline of outlineVersions(versions, context)) outlines.set(outline.path, outline);
  }
  const files = changes.map(({ path }) => path).sort();
  const symbols = files.filter(isSourceFile).flatMap((path) => compare(path, before.get(path), after.get(path)));
  return { files, symbols: symbols.sort(byPlace) };
}

async function changedFiles(
  { staged, range }: DiffChoice,
  context: Context,
): Promise<{ path: string; before?: FileVersion; after?: FileVersion }[]> {
  const { project, signal } = context;
  const git = requireGit(project);
  if (staged && range !== undefined) {
    throw new WorkloreError(
      "invalid_input",
      "staged and range are both given.",
      "Give one of them, or neither for the working tree.",
    );
  }
  // In the hooks of `git commit -a`, what is about to be committed is in an index of its own.
  const hookIndex = resolve(process.env.GIT_INDEX_FILE ?? "");
  const options = {
    cwd: project.root,
    signal,
    ...(hookIndex.startsWith(git.directory + sep) && { env: { GIT_INDEX_FILE: hookIndex } }),
  };
  const head = await gitText(["rev-parse", "--quiet", "--verify", "HEAD"], { ...options, allowedExitCodes: [1] });
  const base = range ?? (head || (await gitText(["hash-object", "-t", "tree", "--stdin"], options))).trim();
  const limits = pathspecs((await readSettings(context)).exclude);
  const flags = [
    "--raw",
    "-z",
    "--no-abbrev",
    "--no-renames",
    "--no-ext-diff",
    "--ignore-submodules",
    ...(staged ? ["--cached"] : []),
  ];
  const fields = await gitFields(["diff", ...flags, "--end-of-options", base, "--", ...limits], options).catch(
    (error: unknown) => {
      if (!(error instanceof WorkloreError) || range === undefined) throw error;
      throw new WorkloreError(
        "invalid_range",
        `git does not know the range ${range}: ${error.message}`,
        "Give a commit, a..b or a...b.",
      );
    },
  );

  const changes = new Map<string, { path: string; before?: FileVersion; after?: FileVersion }>();
  for (let index = 0; index < fields.length; index += 2) {
    const [oldMode = "", newMode = "", oldBlob, newBlob = ""] = (fields[index] as string).split(" ");
    const path = fields[index + 1] as string;
    changes.set(path, {
      path,
      ...(REGULAR_FILE.test(oldMode) && { before: { path, blob: oldBlob } }),
      ...(REGULAR_FILE.test(newMode) && { after: { path, blob: /^0+$/.test(newBlob) ? undefined : newBlob } }),
    });
  }
  if (!staged && !/\.\.|\^[!-]/.test(range ?? "")) {
    const untracked = await gitFields(["ls-files", "-z", "--others", "--exclude-standard", "--", ...limits], options);
    for (const path of untracked) changes.set(path, { ...changes.get(path), path, after: { path } });
  }
  return [...changes.values()];
}

function compare(file: string, before: VersionOutline | undefined, after: VersionOutline | undefined): Diff["symbols"] {
  const unmatched = new Map<string, { symbol: VersionSymbol; text: string }[]>();
  for (const entry of ownTexts(before))
    unmatched.set(entry.symbol.local_name, [...(unmatched.get(entry.symbol.local_name) ?? []), entry]);
  const take = (
    name: string,
    isMatch: (entry: { symbol: VersionSymbol; text: string }) => boolean,
  ): VersionSymbol | undefined => {
    const entries = unmatched.get(name) ?? [];
    const index = entries.findIndex(isMatch);
    return index === -1 ? undefined : entries.splice(index, 1)[0]?.symbol;
  };
  const describe = (
    { qualified_name, kind, line, name }: VersionSymbol,
    change: ChangedSymbol["change"],
  ): Diff["symbols"][number] => ({ qualified_name, kind, file, line, change, name });

  // Overloads share a name, so the unchanged ones are paired first, then those with the same signature.
  const differing = ownTexts(after).filter(({ symbol, text }) => !take(symbol.local_name, (old) => old.text === text));
  const inBody = new Set(
    differing.filter(({ symbol }) => take(symbol.local_name, (old) => old.symbol.signature === symbol.signature)),
  );
  const changed = differing.map((entry) =>
    describe(
      entry.symbol,
      inBody.has(entry) ? "body" : take(entry.symbol.local_name, () => true) ? "signature" : "added",
    ),
  );
  return [...changed, ...[...unmatched.values()].flat().map(({ symbol }) => describe(symbol, "removed"))];
}

/** Each symbol's text without that of the symbols inside it, and without blank lines. */
function ownTexts(outline: VersionOutline | undefined): { symbol: VersionSymbol; text: string }[] {
  if (!outline) return [];
  const { source, symbols } = outline;
  const parts = symbols.map(({ start }) => ({ text: "", position: start }));
  for (const { parent, start, end } of symbols.toSorted((a, b) => a.start - b.start)) {
    const outer = parts[parent];
    // A field that is assigned in a method belongs to the class, and its text to the method.
    if (!outer || start < outer.position) continue;
    outer.text += source.slice(outer.position, start);
    outer.position = end;
  }
  return symbols.map((symbol, index) => {
    const { text, position } = parts[index] as (typeof parts)[number];
    return {
      symbol,
      text: (text + source.slice(position, symbol.end))
        .split("\n")
        .map((line) => line.trimEnd())
        .filter(Boolean)
        .join("\n"),
    };
  });
}
