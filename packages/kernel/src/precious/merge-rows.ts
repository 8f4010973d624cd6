import type { Kysely } from "kysely";
import { batches, insertRows } from "./batches.js";
import type { AnyTables, PreciousTable, Row, TableRows } from "./section.js";

export interface MergeCounts {
  added: number;
  replaced: number;
  unchanged: number;
  /** Rows that differ and stay as they are here, each as `table key`. */
  kept: string[];
}

/** Adds what is missing and takes what is known to be later. It removes no row but the parts of one that it replaces. */
export async function mergeRows(
  db: Kysely<AnyTables>,
  tables: readonly PreciousTable[],
  imported: TableRows,
  overwrite: boolean,
): Promise<MergeCounts> {
  const counts: MergeCounts = { added: 0, replaced: 0, unchanged: 0, kept: [] };
  const takenKeys = new Map<string, Set<Row[string]>>();
  for (const table of tables) {
    const rows = imported.get(table.name) ?? [];
    if (table.partOf) {
      const { column } = table.partOf;
      const owners = takenKeys.get(table.partOf.table) ?? new Set();
      for (const batch of batches([...owners])) await db.deleteFrom(table.name).where(column, "in", batch).execute();
      const parts = rows.filter((row) => owners.has(row[column] ?? null));
      await insertRows(db, table.name, parts);
    } else {
      const taken = await mergeTable(db, table, rows, overwrite ? () => true : table.supersedes, counts);
      takenKeys.set(table.name, new Set(taken.map((row) => row[table.key[0] as string] ?? null)));
    }
  }
  return counts;
}

async function mergeTable(
  db: Kysely<AnyTables>,
  { name, key }: PreciousTable,
  rows: Row[],
  supersedes: ((incoming: Row, local: Row) => boolean) | undefined,
  counts: MergeCounts,
): Promise<Row[]> {
  const keyOf = (row: Row): string => JSON.stringify(key.map((column) => row[column]));
  const localRows = new Map((await db.selectFrom(name).selectAll().execute()).map((row) => [keyOf(row), row]));
  const taken: Row[] = [];
  for (const row of rows) {
    const local = localRows.get(keyOf(row));
    if (!local) {
      counts.added++;
      taken.push(row);
    } else if (Object.entries(local).every(([column, value]) => value === (row[column] ?? null))) {
      counts.unchanged++;
    } else if (supersedes?.(row, local)) {
      await key.reduce((query, column) => query.where(column, "=", row[column] ?? null), db.deleteFrom(name)).execute();
      counts.replaced++;
      taken.push(row);
    } else {
      counts.kept.push([name, ...key.map((column) => row[column])].join(" "));
    }
  }
  await insertRows(db, name, taken);
  return taken;
}
