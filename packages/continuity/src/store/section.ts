import { randomUUID } from "node:crypto";
import type { AnyTables, PreciousSection } from "@worklore/kernel";
import type { ColumnDefinitionBuilder, CreateTableBuilder, Kysely } from "kysely";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

async function createFirstSchema(db: Kysely<AnyTables>): Promise<void> {
  const withTexts = (table: string, always: string[], sometimes: string[] = []) =>
    [...always, ...sometimes].reduce(
      (built, name) => built.addColumn(name, "text", always.includes(name) ? required : undefined),
      db.schema.createTable(table) as CreateTableBuilder<string, string>,
    );
  await withTexts("memories", ["id", "kind", "worktree", "written_at", "text"], ["branch", "ticket_id", "details"])
    .addColumn("revision", "integer", required)
    .addPrimaryKeyConstraint("memories_key", ["id"])
    .execute();
  await withTexts(
    "memory_links",
    ["memory_id", "kind", "name"],
    ["path", "local_name", "symbol_hash", "file_hash", "commit_sha"],
  )
    .addPrimaryKeyConstraint("memory_links_key", ["memory_id", "kind", "name"])
    .execute();
  await withTexts(
    "rulings",
    ["key", "id", "status", "worktree", "created_at", "updated_at", "ruling"],
    ["branch", "file", "reason"],
  )
    .addColumn("number", "integer", required)
    .addPrimaryKeyConstraint("rulings_key", ["key"])
    .execute();
  await withTexts("memory_epoch", ["epoch"]).execute();
  const indexes: [table: string, ...columns: string[]][] = [
    ["memories", "kind", "written_at", "revision"],
    ["memories", "revision"],
    ["memory_links", "name"],
    ["memory_links", "path"],
    ["memory_links", "symbol_hash"],
    ["memory_links", "file_hash"],
    ["rulings", "status", "branch"],
  ];
  for (const [table, ...columns] of indexes) {
    await db.schema.createIndex(`${table}_by_${columns[0]}`).on(table).columns(columns).execute();
  }
  await startEpoch(db);
}

async function startEpoch(db: Kysely<AnyTables>): Promise<void> {
  await db.deleteFrom("memory_epoch").execute();
  await db.insertInto("memory_epoch").values({ epoch: randomUUID() }).execute();
}

export const continuitySection: PreciousSection = {
  name: "continuity",
  migrations: [createFirstSchema],
  tables: [
    {
      name: "memories",
      key: ["id"],
      supersedes: (theirs, ours) => String(theirs.written_at) > String(ours.written_at),
    },
    { name: "memory_links", key: ["memory_id", "kind", "name"], partOf: { table: "memories", column: "memory_id" } },
    {
      name: "rulings",
      key: ["key"],
      supersedes: (theirs, ours) => String(theirs.updated_at) > String(ours.updated_at),
    },
  ],
  derivedTables: ["memory_epoch"],
  afterImport: startEpoch,
};
