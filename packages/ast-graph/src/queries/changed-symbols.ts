import { resolve, sep } from "node:path";
import {
  byPlace,
  type Context,
  gitFields,
  gitText,
  groupBy,
  isDamage,
  listFiles,
  requireGit,
  resolveCommit,
  WorkloreError,
} from "@worklore/kernel";
import type { SymbolKind } from "../facts/outline.js";
import { INSTALLED_FOLDERS, withoutExcluded } from "../indexing/exclusions.js";
import {
  type FileVersion,
  outlineVersions,
  type VersionOutline,
  type VersionSymbol,
} from "../indexing/outline-versions.js";
import { isSourceFile } from "../languages/classify-file.js";
import { readSettings } from "../settings.js";

/** Which changes to look at. With neither field, all uncommitted work. */
export interface DiffChoice {
  staged?: boolean;
  /** As `git diff` takes it: `a..b`, `a...b`, or one commit to compare the working tree with. */
  range?: string;
}

/** A definition whose own text differs between two versions of its file. */
export interface ChangedSymbol {
  qualified_name: string;
  kind: SymbolKind;
  file: string;
  /** In the newer version, unless it was removed. */
  line: number;
  change: "added" | "removed" | "signature" | "body";
}

/** What a set of changes touches. */
export interface Diff {
  /** Every path that differs, source or not. */
  files: string[];
  symbols: (ChangedSymbol & Pick<VersionSymbol, "name">)[];
}

interface ChangedFile {
  path: string;
  before?: FileVersion;
  after?: FileVersion;
}

/** A symbol with its text, less that of the symbols inside it. */
interface OwnText {
  symbol: VersionSymbol;
  text: string;
}

const REGULAR_FILE = /^:?100/;
const RAW_DIFF = ["diff", "--raw", "-z", "--no-abbrev", "--no-renames", "--no-ext-diff", "--ignore-submodules"];
const NAMES_BOTH_ENDS = /\.\.|\^[!-]/;

/** The files and the symbols that differ. A symbol has not changed if only one inside it has, or if it only moved. */
export function changedSymbols(choice: DiffChoice, context: Context): Promise<Diff> {
  // Damaged facts have been thrown away by the time that the error arrives.
  return readDiff(choice, context).catch((error) => {
    if (!isDamage(error)) throw error;
    return readDiff(choice, context);
  });
}

async function readDiff(choice: DiffChoice, context: Context): Promise<Diff> {
  const changes = await changedFiles(choice, context);
  const outlinesOf = async (side: "before" | "after"): Promise<Map<string, VersionOutline>> => {
    const versions = changes.flatMap((change) => change[side] ?? []);
    const outlines = new Map<string, VersionOutline>();
    for await (const outline of outlineVersions(versions, context)) outlines.set(outline.path, outline);
    return outlines;
  };
  const before = await outlinesOf("before");
  const after = await outlinesOf("after");
  const files = changes.map(({ path }) => path).sort();
  const symbols = files.filter(isSourceFile).flatMap((path) => compare(path, before.get(path), after.get(path)));
  return { files, symbols: symbols.sort(byPlace) };
}

async function changedFiles({ staged, range }: DiffChoice, context: Context): Promise<ChangedFile[]> {
  const { project, signal } = context;
  const git = requireGit(project);
  if (staged && range !== undefined) {
    const nextStep = "Give one of them, or neither for the working tree.";
    throw new WorkloreError("invalid_input", "staged and range are both given.", nextStep);
  }
  // In the hooks of `git commit -a`, what is about to be committed is in an index of its own.
  const hookIndex = resolve(process.env.GIT_INDEX_FILE ?? "");
  const env = hookIndex.startsWith(git.directory + sep) ? { GIT_INDEX_FILE: hookIndex } : undefined;
  const options = { cwd: project.root, signal, env };
  const emptyTree = async (): Promise<string> =>
    (await gitText(["hash-object", "-t", "tree", "--stdin"], options)).trim();
  const base = range ?? (await resolveCommit("HEAD", options)) ?? (await emptyTree());
  const args = [...RAW_DIFF, ...(staged ? ["--cached"] : []), "--end-of-options", base, "--"];
  const fields = await gitFields(args, options).catch((error: unknown) => {
    if (!(error instanceof WorkloreError) || range === undefined) throw error;
    const cause = `git does not know the range ${range}: ${error.message}`;
    throw new WorkloreError("invalid_range", cause, "Give a commit, a..b or a...b.");
  });

  const changes = new Map<string, ChangedFile>();
  for (let index = 0; index < fields.length; index += 2) {
    const [oldMode = "", newMode = "", oldBlob, newBlob = ""] = (fields[index] as string).split(" ");
    const path = fields[index + 1] as string;
    const before = REGULAR_FILE.test(oldMode) ? { path, blob: oldBlob } : undefined;
    const after = REGULAR_FILE.test(newMode) ? { path, blob: /^0+$/.test(newBlob) ? undefined : newBlob } : undefined;
    changes.set(path, { path, before, after });
  }
  if (!staged && !NAMES_BOTH_ENDS.test(range ?? "")) {
    const untracked = await listFiles({ ...options, only: "untracked", ignore: INSTALLED_FOLDERS });
    for (const path of untracked) changes.set(path, { ...changes.get(path), path, after: { path } });
  }
  const { exclude } = await readSettings(context);
  return withoutExcluded([...changes.keys()], exclude).flatMap((path) => changes.get(path) ?? []);
}

function compare(file: string, before: VersionOutline | undefined, after: VersionOutline | undefined): Diff["symbols"] {
  const unmatched = groupBy(ownTexts(before), ({ symbol }) => symbol.local_name);
  const take = ({ local_name }: VersionSymbol, isMatch: (old: OwnText) => boolean): boolean => {
    const index = unmatched.get(local_name)?.findIndex(isMatch) ?? -1;
    if (index !== -1) unmatched.get(local_name)?.splice(index, 1);
    return index !== -1;
  };
  const describe = ({ symbol }: OwnText, change: ChangedSymbol["change"]): Diff["symbols"][number] => {
    const { qualified_name, kind, line, name } = symbol;
    return { qualified_name, kind, file, line, change, name };
  };

  // Overloads share a name, so the unchanged ones are paired first, then those with the same signature.
  const differing = ownTexts(after).filter(({ symbol, text }) => !take(symbol, (old) => old.text === text));
  const inBody = new Set(
    differing.filter(({ symbol }) => take(symbol, (old) => old.symbol.signature === symbol.signature)),
  );
  const changed = differing.map((entry) => {
    if (inBody.has(entry)) return describe(entry, "body");
    return describe(entry, take(entry.symbol, () => true) ? "signature" : "added");
  });
  return [...changed, ...[...unmatched.values()].flat().map((entry) => describe(entry, "removed"))];
}

/** Blank lines and the spaces at the ends of lines are left out. */
function ownTexts(outline: VersionOutline | undefined): OwnText[] {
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
    const lines = (text + source.slice(position, symbol.end)).split("\n").map((line) => line.trimEnd());
    return { symbol, text: lines.filter(Boolean).join("\n") };
  });
}
