import { isSourceFile } from "@worklore/ast-graph";
import { groupBy } from "@worklore/kernel";
import { anyOf } from "../commits/commit-summaries.js";
import { type FileRow, oldVersion, type StoredFile } from "../commits/file-lineage.js";
import type { History } from "../commits/history.js";
import type { Config } from "../config.js";
import { type ChangeRow, describeCommit } from "./describe-changes.js";
import type { FileVersion } from "./file-version.js";
import type { FilePair } from "./match-symbols.js";
import { hasSymbols, readVersions, type VersionName, versionId } from "./read-versions.js";

/** For each commit its source files, each with one row a parent. */
type CommitFiles = Map<number, FileRow[][]>;

const VERSIONS_PER_BATCH = 600;

/** Works out and stores the symbol changes of those of the commits that lack them. Returns how many those were. */
export async function compareCommits(history: History, ids: number[]): Promise<number> {
  const { context, config } = history;
  if (!config.tree_sitter) return 0;
  const pending = notCompared(history, ids).sort((a, b) => a - b);

  // The next batch is parsed while this one is compared.
  const batches = inBatches(history, pending);
  let finished = 0;
  for (let batch = batches.next().value; batch; ) {
    const { commits } = batch;
    const versions = await batch.reading;
    batch = batches.next().value;
    const changes = new Map<number, ChangeRow[]>();
    for (const [id, files] of commits) {
      changes.set(id, compareFiles(files, versions));
      await new Promise(setImmediate);
    }
    await history.write(() => storeChanges(history, changes));
    finished += commits.size;
    context.progress({ message: "Comparing symbols", done: finished, total: pending.length });
  }
  return pending.length;
}

export function notCompared({ store }: History, ids: number[]): number[] {
  const compared = store.build.selectFrom("compared_commits").select("commit_id").where("commit_id", "in", anyOf(ids));
  const done = new Set(store.all(compared).map((row) => row.commit_id));
  return ids.filter((id) => !done.has(id));
}

function newVersion({ path, blob }: FileRow): StoredFile | undefined {
  return blob ? { path, blob } : undefined;
}

export function isOfSource({ path, old_path }: FileRow, config: Config): boolean {
  return hasSymbols(path, config) || hasSymbols(old_path, config);
}

export function versionsOf(row: FileRow): StoredFile[] {
  return [oldVersion(row), newVersion(row)].filter((name) => name !== undefined);
}

/** Each batch starts to be parsed when it is taken. */
function* inBatches({ store, config, context }: History, ids: number[]) {
  const changes = store.build.selectFrom("file_changes").selectAll().orderBy("path").orderBy("parent");
  const changesOf = store.prepare(changes.where("commit_id", "=", 0));
  const isSource = (row: FileRow): boolean => isOfSource(row, config);
  for (let next = 0; next < ids.length; ) {
    const commits: CommitFiles = new Map();
    const versions: VersionName[] = [];
    while (next < ids.length && versions.length < VERSIONS_PER_BATCH) {
      const id = ids[next++] as number;
      const files = [...groupBy(changesOf.all(id), (row) => row.path).values()].filter((rows) => rows.some(isSource));
      commits.set(id, files);
      for (const row of files.flat()) versions.push(...versionsOf(row));
    }
    const reading = readVersions(context, versions);
    // It may fail before it is awaited.
    reading.catch(() => {});
    yield { commits, reading };
  }
}

/** A file before and after a change. Of one that could not be read, nothing is known to have changed. */
export function filePair(row: FileRow, versions: Map<string, FileVersion>): FilePair | undefined {
  const read = (name: VersionName | undefined): FileVersion | undefined => name && versions.get(versionId(name));
  const isRead = versionsOf(row).every((name) => !isSourceFile(name.path) || read(name));
  return isRead ? { before: read(oldVersion(row)), after: read(newVersion(row)) } : undefined;
}

function compareFiles(files: FileRow[][], versions: Map<string, FileVersion>): ChangeRow[] {
  const pairs = files.map((rows) => rows.map((row) => filePair(row, versions))).filter((all) => all.every(Boolean));
  return describeCommit((pairs[0] ?? []).map((_, parent) => pairs.flatMap((file) => file[parent] ?? [])));
}

function storeChanges({ store: { connection } }: History, changes: Map<number, ChangeRow[]>): void {
  const mark = connection.prepare("INSERT OR IGNORE INTO compared_commits VALUES (?)");
  const insert = connection.prepare(`INSERT INTO symbol_changes VALUES (?, @path, @key, @parent, @name, @qualified_name,
    @kind, @line, @signature, @changes, @old_path, @old_blob, @old_key, @old_name, @old_qualified_name)`);
  for (const [id, rows] of changes) if (mark.run(id).changes > 0) for (const row of rows) insert.run(id, row);
}
