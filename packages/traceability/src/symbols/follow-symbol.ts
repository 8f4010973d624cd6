import {
  type FileEdit,
  type FileLineage,
  type FileRow,
  newestEditFirst,
  oldVersion,
  withLineage,
} from "../commits/file-lineage.js";
import type { History } from "../commits/history.js";
import { compareCommits, notCompared } from "./compare-commits.js";
import { type ChangeRow, describeSymbol, type Origin, originOf, type Step } from "./describe-changes.js";
import type { FileVersion, SymbolVersion } from "./file-version.js";
import { findByText } from "./find-by-text.js";
import { matchInPlace } from "./match-symbols.js";
import { readVersions, type VersionName, versionId } from "./read-versions.js";

/** A symbol in a version of its file, as the commit `at` has it. */
export interface Position {
  path: string;
  blob: string;
  key: string;
  at: number;
  /** The symbol as last parsed. That may be in a later version of the file, if it has not changed in between. */
  known?: SymbolVersion;
}

type Change = Pick<Step, "commit_id" | "parent" | "old_path" | "old_blob" | "old_key">;

interface Link {
  row?: ChangeRow;
  earlier?: Position;
}

/** The changes that made a symbol what it is, in no set order. Worked out once, and kept. */
export function followSymbol(history: History, start: Position): Promise<Step[]> {
  return withLineage(history, (lineage) => follow(history, lineage, start));
}

async function follow(history: History, lineage: FileLineage, start: Position): Promise<Step[]> {
  const { store } = history;
  const first = lineage.editThatMade(start, start.at);
  if (!first) return [];
  const trails = store.build.selectFrom("symbol_trails").select("steps").where("commit_id", "=", 0);
  const storedTrail = store.prepare(trails.where("path", "=", "").where("key", "=", ""));
  const kept = storedTrail.get(first.commit, start.path, start.key);
  if (kept) return JSON.parse(kept.steps);

  const steps = new Map<string, Step>();
  const visited = new Set<string>();
  const queue = [{ position: start, edit: first }];
  for (let next = queue.pop(); next; next = queue.pop()) {
    const { position, edit } = next;
    const id = `${edit.commit} ${position.path} ${position.key}`;
    if (visited.has(id)) continue;
    visited.add(id);
    history.context.signal.throwIfAborted();
    const rest = storedTrail.get(edit.commit, position.path, position.key);
    const earlierSteps: Step[] = JSON.parse(rest?.steps ?? "[]");
    for (const step of earlierSteps) steps.set(`${step.commit_id} ${step.path} ${step.key}`, step);
    if (rest) continue;

    const links =
      (await linksInFile(history, lineage, position, edit)) ?? (await linksInCommit(history, position, edit));
    for (const { row, earlier } of links) {
      if (row?.changes && !steps.has(id)) steps.set(id, { ...row, commit_id: edit.commit });
      const before = earlier && lineage.editThatMade(earlier, earlier.at);
      if (before) queue.push({ position: earlier, edit: before });
    }
    queue.sort((a, b) => newestEditFirst(b.edit, a.edit));
  }
  const found = [...steps.values()];
  const trail = { commit_id: first.commit, path: start.path, key: start.key, steps: JSON.stringify(found) };
  await history.write(() => store.run(store.build.replaceInto("symbol_trails").values(trail)));
  return found;
}

/** The quick way: most commits can be explained from the symbol's own file, and most of those without parsing it. */
async function linksInFile(history: History, lineage: FileLineage, position: Position, { commit, rows }: FileEdit) {
  if (notCompared(history, [commit]).length === 0) return undefined;
  let symbol = position.known ?? (await parseAt(history, position));
  const origins: Origin[] = [];
  for (const row of rows) {
    const name = oldVersion(row);
    if (!symbol) return undefined;
    const bytes = name && (await lineage.bytes(name));
    const text = name?.path === position.path ? bytes?.toString().replaceAll("\r\n", "\n") : undefined;
    let old = name && text ? findByText(symbol, text, name.blob) : undefined;
    if (old === symbol) return [unchangedLink(history, { ...position, known: symbol }, row)];
    const before = old ? undefined : name && (await parse(history, { ...name, bytes }));
    if (before) {
      const twins = twinsIn(before, symbol);
      if (twins.length === 1 && twinsIn(symbol.file, symbol).length === 1) [old] = twins;
      else {
        if (symbol.file.blob !== position.blob || !symbol.file.isParsed) symbol = await parseAt(history, position);
        if (!symbol) return undefined;
        old = matchInPlace(before, symbol.file).get(symbol);
      }
    }
    origins.push(originOf(old, symbol));
    if (origins.at(-1)?.kinds.length === 0) break;
  }
  const isSettled = origins.at(-1)?.kinds.length === 0 || origins.every((origin) => origin.old);
  if (!symbol || !(isSettled || onlyAddsFiles(history, commit))) return undefined;
  const links = toLinks(history, position, rows, describeSymbol(symbol, origins));
  for (const { row, earlier } of links) if (earlier) earlier.known = origins[row?.parent ?? 0]?.old;
  return links;
}

async function linksInCommit(history: History, position: Position, { commit, rows }: FileEdit): Promise<Link[]> {
  const { store } = history;
  await compareCommits(history, [commit]);
  const changes = store.build.selectFrom("symbol_changes").selectAll().where("commit_id", "=", commit);
  const own = changes.where("path", "=", position.path).where("key", "=", position.key);
  return toLinks(history, position, rows, store.all(own.where("changes", "<>", "removed").orderBy("parent")));
}

function toLinks(history: History, position: Position, files: FileRow[], changes: ChangeRow[]): Link[] {
  const [first] = files as [FileRow];
  if (changes.length === 0) return [unchangedLink(history, position, first)];
  return changes.map((row) => ({ row, earlier: positionBefore(history, { ...row, commit_id: first.commit_id }) }));
}

function unchangedLink(history: History, { key, known }: Position, row: FileRow): Link {
  const earlier = positionBefore(history, { ...row, old_key: key });
  return { earlier: earlier && { ...earlier, known } };
}

/** Where a symbol was in the parent that a change was made against. */
export function positionBefore({ graph }: History, change: Change): Position | undefined {
  const { old_path: path, old_blob: blob, old_key: key } = change;
  const at = graph.parents(change.commit_id)[change.parent];
  return path && blob && key && at ? { path, blob, key, at } : undefined;
}

function twinsIn(file: FileVersion, { overload }: SymbolVersion): SymbolVersion[] {
  return file.symbols.filter((other) => other.overload === overload);
}

function onlyAddsFiles({ store }: History, commit: number): boolean {
  const files = store.build.selectFrom("file_changes").select("path").where("commit_id", "=", commit);
  return !store.get(files.where("old_blob", "is not", null));
}

async function parse({ context }: History, name: VersionName): Promise<FileVersion | undefined> {
  return (await readVersions(context, [name])).get(versionId(name));
}

async function parseAt(history: History, { path, blob, key }: Position): Promise<SymbolVersion | undefined> {
  return (await parse(history, { path, blob }))?.symbols.find((symbol) => symbol.key === key);
}
