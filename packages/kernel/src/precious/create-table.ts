import type { CreateTableBuilder, Kysely } from "kysely";
import type { AnyTables } from "./section.js";

type ColumnType = "text" | "integer" | "real";

export interface TableDefinition {
  key: string[];
  /** A type that ends in `?` may be null. */
  columns: Record<string, ColumnType | `${ColumnType}?`>;
  /** The columns of each index, which is named for its first. */
  indexes?: string[][];
}

/** Creates a table with its key and indexes, in a section's migration. */
export async function createTable(
  db: Kysely<AnyTables>,
  name: string,
  { key, columns, indexes = [] }: TableDefinition,
): Promise<void> {
  let table: CreateTableBuilder<string, string> = db.schema.createTable(name);
  for (const [column, type] of Object.entries(columns)) {
    table = table.addColumn(column, type.replace("?", "") as ColumnType, (definition) =>
      type.endsWith("?") ? definition : definition.notNull(),
    );
  }
  await table.addPrimaryKeyConstraint(`${name}_key`, key).execute();
  for (const index of indexes) await db.schema.createIndex(`${name}_by_${index[0]}`).on(name).columns(index).execute();
}
