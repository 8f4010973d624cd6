import { groupBy } from "@worklore/kernel";
import { type CommitSummary, changedFiles, newestFirst, summariseCommits } from "../commits/commit-summaries.js";
import { formerPaths } from "../commits/file-moves.js";
import type { History } from "../commits/history.js";
import { selectCommits } from "../commits/list-commits.js";
import { type ChangeKind, joinKinds } from "./change-kinds.js";
import type { Step } from "./describe-changes.js";
import type { LocatedSymbol } from "./locate-symbol.js";
import type { Position } from "./step-back.js";
import type { Trail } from "./trails.js";
import { followInTime } from "./unfinished-trails.js";

export interface HistoryEntry extends CommitSummary {
  changes: ChangeKind[];
  /** The symbol as this commit left it. */
  qualified_name: string;
  file: string;
  signature: string;
  previous_name?: string;
  previous_file?: string;
  /** Where a name has several overloads: today's signature of the one that this entry is about. */
  overload?: string;
}

const FILE_CHANGES = { added: "added", removed: "removed", moved: "moved", modified: "body" } as const;

/** What is known of the past of a symbol. */
export interface SymbolCommits {
  /** Every commit that changed it, newest first for each overload. */
  entries: HistoryEntry[];
  /** Every name and path that it has had. */
  names: string[];
  paths: string[];
  /** Time ran out, so these are only of the recent part. */
  isPartial: boolean;
}

/** The pasts of symbols, which are read together and within one time limit. */
export async function readSymbolCommits(history: History, symbols: LocatedSymbol[]): Promise<SymbolCommits[]> {
  const starts = symbols.flatMap(({ definitions }) => definitions.flatMap(({ position }) => position ?? []));
  const found = await followInTime(history, starts);
  const trails = new Map(starts.map((start, index) => [start, found[index] as Trail]));
  return Promise.all(symbols.map((symbol) => joinTrails(history, symbol, trails)));
}

async function joinTrails(history: History, symbol: LocatedSymbol, trails: Map<Position, Trail>) {
  const overloads = groupBy(symbol.definitions, ({ overload }) => overload);
  const entries = overloads.size === 0 ? await fileEntries(history, symbol) : [];
  const names = new Set([symbol.qualified_name]);
  const paths = new Set([symbol, ...symbol.definitions, ...entries].map(({ file }) => file));
  let isPartial = false;
  for (const definitions of overloads.values()) {
    const own = definitions.flatMap(({ position }) => (position && trails.get(position)) ?? []);
    const isUnfinished = own.some(({ pending }) => pending.length > 0);
    isPartial ||= isUnfinished;
    const departures = definitions.flatMap(({ departure }) => departure ?? []);
    // What looks like its start on one branch may have an older one on another that has not been read.
    const steps = [...departures, ...own.flatMap(({ steps }) => steps)].filter(
      ({ changes }) => !(isUnfinished && changes === "added"),
    );
    for (const { qualified_name, old_qualified_name, path } of steps) {
      names.add(qualified_name).add(old_qualified_name ?? qualified_name);
      paths.add(path);
    }
    const label = overloads.size > 1 ? { overload: definitions[0]?.signature } : {};
    entries.push(...toEntries(history, steps).map((entry) => ({ ...entry, ...label })));
  }
  return { entries, names: [...names], paths: [...paths], isPartial };
}

function toEntries(history: History, steps: Step[]): HistoryEntry[] {
  const sorted = steps.toSorted((a, b) => (a.path + a.key < b.path + b.key ? -1 : 1));
  const byCommit = groupBy(sorted, (step) => step.commit_id);
  return [...summariseCommits(history, newestFirst(history, byCommit.keys()))].map(([id, commit]) => {
    const group = byCommit.get(id) as [Step, ...Step[]];
    const { qualified_name, path, signature, old_path, old_qualified_name } = group[0];
    const entry: HistoryEntry = { ...commit, changes: joinKinds(group), qualified_name, file: path, signature };
    if (old_qualified_name && old_qualified_name !== qualified_name) entry.previous_name = old_qualified_name;
    if (old_path && old_path !== path) entry.previous_file = old_path;
    return entry;
  });
}

async function fileEntries(history: History, { file, qualified_name }: LocatedSymbol): Promise<HistoryEntry[]> {
  const ids = await selectCommits(history, { path: file });
  const paths = await formerPaths(history, file);
  const files = changedFiles(history, ids);
  return [...summariseCommits(history, ids)].flatMap(([id, commit]) => {
    const own = files.get(id)?.find(({ path }) => paths.includes(path));
    if (!own) return [];
    const entry = { ...commit, changes: [FILE_CHANGES[own.change]], qualified_name, file: own.path, signature: "" };
    return own.old_path ? { ...entry, previous_file: own.old_path } : entry;
  });
}
