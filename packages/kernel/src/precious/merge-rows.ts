import { RedactionLog } from "../redaction/redaction-log.js";
import { scrubCell } from "../redaction/scrub-writes.js";
import { CHECKOUT_COLUMNS, type PreciousTable, type Row, type TableRows } from "./section.js";

/** What became of the incoming rows. The parts of a row are not counted. */
export interface MergeCounts {
  added: number;
  replaced: number;
  unchanged: number;
  /** Rows that differ and stay as they are here, each as `table key`. */
  kept: string[];
}

/** What to do to the local rows: remove some, then insert others. */
export interface Merge {
  counts: MergeCounts;
  removed: TableRows;
  inserted: TableRows;
}

/** Whether an incoming row takes the place of a local one that differs. */
export type MergeRule = (table: PreciousTable, incoming: Row, local: Row) => boolean;

/** Adds what is missing, and replaces what the rule says. A row's parts come and go with it. */
export function mergeRows(
  tables: readonly PreciousTable[],
  local: TableRows,
  incoming: TableRows,
  replaces: MergeRule,
): Merge {
  const counts: MergeCounts = { added: 0, replaced: 0, unchanged: 0, kept: [] };
  const removed: TableRows = new Map();
  const inserted: TableRows = new Map();
  const takenIds = new Map<string, Set<unknown>>();
  for (const table of tables) {
    const { name, partOf } = table;
    const ours = local.get(name) ?? [];
    const theirs = incoming.get(name) ?? [];
    if (partOf) {
      const isOfTakenRow = (row: Row): boolean => takenIds.get(partOf.table)?.has(row[partOf.column]) === true;
      removed.set(name, ours.filter(isOfTakenRow));
      inserted.set(name, theirs.filter(isOfTakenRow));
      continue;
    }
    const stored = byKey(table, ours);
    const taken: Row[] = [];
    for (const row of theirs) {
      const own = stored.get(keyOf(table, row));
      if (own && isSameRow(row, own)) counts.unchanged++;
      else if (own && !replaces(table, row, own)) counts.kept.push(nameRow(table, row));
      else taken.push(row);
    }
    const displaced = taken.map((row) => stored.get(keyOf(table, row))).filter((own) => own !== undefined);
    counts.replaced += displaced.length;
    counts.added += taken.length - displaced.length;
    removed.set(name, displaced);
    inserted.set(name, taken);
    takenIds.set(name, new Set(taken.map((row) => row[table.key[0] as string])));
  }
  return { counts, removed, inserted };
}

/** Whether a row is known to come after the other, and is not just as late. */
export function isLater({ supersedes }: PreciousTable, row: Row, other: Row): boolean {
  return supersedes?.(row, other) === true && !supersedes(other, row);
}

export function keyOf({ key }: PreciousTable, row: Row): string {
  return JSON.stringify(key.map((column) => row[column]));
}

export function byKey(table: PreciousTable, rows: readonly Row[]): Map<string, Row> {
  return new Map(rows.map((row) => [keyOf(table, row), row]));
}

export function nameRow({ name, key }: PreciousTable, row: Row): string {
  return [name, ...key.map((column) => row[column])].join(" ");
}

/** A repository's move changes no row, and neither does taking out a credential that an earlier release stored. */
function isSameRow(row: Row, other: Row): boolean {
  const scrubbed = (value: unknown, column: string): unknown => scrubCell(new RedactionLog(), value, column);
  return Object.entries(row).every(
    ([column, value]) =>
      value === other[column] ||
      CHECKOUT_COLUMNS.includes(column) ||
      scrubbed(value, column) === scrubbed(other[column], column),
  );
}
