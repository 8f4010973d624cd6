import type { Insertable, Kysely } from "kysely";

const BATCH_SIZE = 250;

/** Slices that keep a statement below every server's limit on parameters. */
export function* batches<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += BATCH_SIZE) yield items.slice(start, start + BATCH_SIZE);
}

/** Inserts any number of rows, also none. */
export async function insertRows<Tables, Name extends keyof Tables & string>(
  db: Kysely<Tables>,
  table: Name,
  rows: readonly Insertable<Tables[Name]>[],
): Promise<void> {
  for (const batch of batches(rows)) await db.insertInto(table).values(batch).execute();
}
