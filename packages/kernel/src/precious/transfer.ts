import type { Kysely } from "kysely";
import { RedactionLog } from "../redaction/redaction-log.js";
import { scrubCell } from "../redaction/scrub-writes.js";
import { noteRestored } from "./backup-folder.js";
import { insertRows } from "./batches.js";
import { isExport, writeExportFolder } from "./export-folder.js";
import { exportStamp, forgetExportVerdicts, keepExportVerdict } from "./export-verdicts.js";
import { loadRows } from "./load-rows.js";
import { byKey, isLater, type MergeCounts, type MergeRule, mergeRows, nameRow } from "./merge-rows.js";
import { openPrecious, type Place } from "./open-precious.js";
import type { AnyTables, PreciousSection, PreciousTable, Row, TableRows } from "./section.js";
import { readTables, takeSnapshot } from "./snapshot.js";

/** What an export's folder holds after `exportPrecious`. */
export interface ExportCounts {
  /** The number of rows of each table. */
  rows: Record<string, number>;
  /** How many rows it had that are missing here, or are later than the ones here. */
  unimported: number;
  /** Rows that both sides changed and that stay as they were in the folder, each as `table key`. */
  conflicts: string[];
}

/** Merges all precious data into a folder. With `overwrite`, a row that both sides changed is written as it is here. */
export async function exportPrecious(
  place: Place,
  sections: readonly PreciousSection[],
  folder: string,
  { overwrite = false } = {},
): Promise<ExportCounts> {
  const theirs = isExport(folder) ? await loadRows(folder, sections, place.session) : new Map<string, Row[]>();
  const { versions, tables: ours } = await takeSnapshot(await openPrecious<AnyTables>(place, sections), sections);
  scrubRows(ours, place.redactions ?? new RedactionLog());
  const tables = sections.flatMap((section) => section.tables);
  const conflicts: string[] = [];
  const { counts, removed, inserted } = mergeRows(tables, ours, theirs, (table, exported, own) => {
    if (table.supersedes?.(own, exported)) return false;
    if (isLater(table, exported, own)) return true;
    if (!overwrite) conflicts.push(nameRow(table, own));
    return !overwrite;
  });
  const merged: TableRows = new Map();
  for (const table of tables) {
    const gone = new Set(removed.get(table.name));
    const staying = ours.get(table.name)?.filter((row) => !gone.has(row)) ?? [];
    merged.set(table.name, inKeyOrder(table, staying.concat(inserted.get(table.name) ?? [])));
  }
  await writeExportFolder(folder, { versions, tables: merged });
  const unimported = counts.added + counts.replaced - conflicts.length;
  keepExportVerdict(place.project, exportStamp(folder), unimported > 0 ? "unimported" : "imported");
  return { rows: Object.fromEntries([...merged].map(([name, rows]) => [name, rows.length])), unimported, conflicts };
}

/** Merges an export's folder, or a backup's file, into the precious database, in one transaction. */
export async function importPrecious(
  place: Place,
  sections: readonly PreciousSection[],
  source: string,
  { overwrite = false } = {},
): Promise<MergeCounts> {
  const stamp = isExport(source) ? exportStamp(source) : undefined;
  const incoming = await loadRows(source, sections, place.session);
  const tables = sections.flatMap((section) => section.tables);
  const replaces: MergeRule = (table, row, own) => overwrite || table.supersedes?.(row, own) === true;
  const database = await openPrecious<AnyTables>(place, sections);
  const counts = await database.write(async (db, now) => {
    database.store.backUp?.("before-import");
    const merge = mergeRows(tables, await readTables(db, tables), incoming, replaces);
    for (const table of tables) {
      for (const row of merge.removed.get(table.name) ?? []) await deleteRow(db, table, row);
      await insertRows(db, table.name, merge.inserted.get(table.name) ?? []);
    }
    for (const section of sections) await section.afterImport?.(db, now);
    return merge.counts;
  }, place);
  forgetExportVerdicts(place.project);
  if (stamp) keepExportVerdict(place.project, stamp, "imported");
  else noteRestored(place.project, source);
  return counts;
}

/** An earlier release stored some credentials, and an export is committed. */
function scrubRows(tables: TableRows, log: RedactionLog): void {
  for (const row of [...tables.values()].flat()) {
    for (const [column, value] of Object.entries(row)) row[column] = scrubCell(log, value, column);
  }
}

function inKeyOrder(table: PreciousTable, rows: Row[]): Row[] {
  return [...byKey(table, rows).values()].sort((a, b) => {
    const column = table.key.find((name) => a[name] !== b[name]) ?? "";
    return (a[column] ?? "") < (b[column] ?? "") ? -1 : 1;
  });
}

async function deleteRow(db: Kysely<AnyTables>, { name, key }: PreciousTable, row: Row): Promise<void> {
  await key.reduce((query, column) => query.where(column, "=", row[column] ?? null), db.deleteFrom(name)).execute();
}
