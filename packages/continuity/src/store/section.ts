import { randomUUID } from "node:crypto";
import { type AnyTables, createTable, laterBy, type PreciousSection } from "@worklore/kernel";
import type { Kysely } from "kysely";

async function createFirstSchema(db: Kysely<AnyTables>): Promise<void> {
  await createTable(db, "memories", {
    key: ["id"],
    columns: {
      id: "text",
      kind: "text",
      worktree: "text",
      written_at: "text",
      text: "text",
      branch: "text?",
      ticket_id: "text?",
      details: "text?",
      revision: "integer",
    },
    indexes: [["kind", "written_at", "revision"], ["revision"]],
  });
  await createTable(db, "memory_links", {
    key: ["memory_id", "kind", "name"],
    columns: {
      memory_id: "text",
      kind: "text",
      name: "text",
      path: "text?",
      local_name: "text?",
      symbol_hash: "text?",
      file_hash: "text?",
      commit_sha: "text?",
    },
    indexes: [["name"], ["path"], ["symbol_hash"], ["file_hash"]],
  });
  await createTable(db, "rulings", {
    key: ["key"],
    columns: {
      key: "text",
      id: "text",
      status: "text",
      worktree: "text",
      created_at: "text",
      updated_at: "text",
      ruling: "text",
      branch: "text?",
      file: "text?",
      reason: "text?",
      number: "integer",
    },
    indexes: [["status", "branch"]],
  });
  await createTable(db, "memory_epoch", { key: ["epoch"], columns: { epoch: "text" } });
  await startEpoch(db);
}

async function indexByTicket(db: Kysely<AnyTables>): Promise<void> {
  await db.schema.createIndex("memories_by_ticket_id").on("memories").column("ticket_id").execute();
}

async function startEpoch(db: Kysely<AnyTables>): Promise<void> {
  await db.deleteFrom("memory_epoch").execute();
  await db.insertInto("memory_epoch").values({ epoch: randomUUID() }).execute();
}

export const continuitySection: PreciousSection = {
  name: "continuity",
  migrations: [createFirstSchema, indexByTicket],
  tables: [
    {
      name: "memories",
      key: ["id"],
      jsonColumns: ["details"],
      supersedes: laterBy("written_at"),
    },
    { name: "memory_links", key: ["memory_id", "kind", "name"], partOf: { table: "memories", column: "memory_id" } },
    {
      name: "rulings",
      key: ["key"],
      jsonColumns: ["ruling"],
      supersedes: laterBy("updated_at"),
    },
  ],
  derivedTables: ["memory_epoch"],
  afterImport: startEpoch,
};
