import { type AnyTables, createTable, type PreciousSection } from "@worklore/kernel";
import type { Kysely } from "kysely";

async function createFirstSchema(db: Kysely<AnyTables>): Promise<void> {
  await createTable(db, "tickets", {
    key: ["id"],
    columns: {
      id: "text",
      title: "text",
      status: "text",
      priority: "text",
      urgency: "integer",
      components: "text",
      labels: "text",
      metadata: "text",
      parent_id: "text?",
      reserved_for: "text?",
      own_phases: "integer",
      branch: "text?",
      pull_request: "integer?",
      source: "text?",
      imported: "text?",
      created_by: "text?",
      created_at: "text",
      updated_at: "text",
      started_at: "text?",
      finished_at: "text?",
      sequence: "integer",
      rank: "text",
      lineage: "text",
      description: "text",
    },
    indexes: [["rank"], ["status", "rank"], ["updated_at"], ["parent_id"]],
  });
  await createTable(db, "phases", {
    key: ["ticket_id", "id"],
    columns: {
      id: "text",
      ticket_id: "text",
      position: "integer",
      name: "text",
      agent_type: "text?",
      needs: "text",
      instructions: "text?",
      status: "text",
      skipped_by: "text?",
      queue: "text?",
      rank: "text",
      agent_id: "text?",
      worktree: "text?",
      files: "text?",
      attempts: "integer",
      claimed_at: "text?",
      started_at: "text?",
      finished_at: "text?",
      summary: "text?",
      artifacts: "text?",
      commit_sha: "text?",
      feedback: "text?",
    },
    indexes: [
      ["status", "queue", "rank"],
      ["agent_id", "status"],
    ],
  });
  await createTable(db, "gates", {
    key: ["ticket_id", "id"],
    columns: {
      id: "text",
      ticket_id: "text",
      phase_id: "text",
      status: "text",
      question: "text",
      resumes: "integer",
      requested_by: "text?",
      requested_at: "text",
      decided_by: "text?",
      decided_at: "text?",
      notes: "text?",
    },
    indexes: [["id"]],
  });
  await createTable(db, "dependencies", {
    key: ["ticket_id", "depends_on"],
    columns: { ticket_id: "text", depends_on: "text", implied: "integer" },
    indexes: [["depends_on"]],
  });
  await createTable(db, "agents", {
    key: ["id"],
    columns: {
      id: "text",
      agent_type: "text?",
      worktree: "text",
      connected: "integer",
      lease_seconds: "integer",
      registered_at: "text",
      last_seen_at: "text",
      expires_at: "text",
      lost_phase_id: "text?",
      clone_id: "text?",
    },
    indexes: [["lost_phase_id"]],
  });
  await createTable(db, "audit", {
    key: ["sequence", "origin"],
    columns: {
      sequence: "integer",
      origin: "text",
      at: "text",
      actor: "text?",
      action: "text",
      ticket_id: "text?",
      phase_id: "text?",
      details: "text?",
    },
    indexes: [["ticket_id", "sequence"]],
  });
}

async function keepGateContents(db: Kysely<AnyTables>): Promise<void> {
  await createTable(db, "gate_contents", {
    key: ["ticket_id", "gate_id"],
    columns: { ticket_id: "text", gate_id: "text", content: "text" },
  });
  // The first version stored these as if a person had refused the gate.
  const withdrawals = [
    "The ticket was closed.",
    "The ticket was cancelled.",
    "The phase was replaced.",
    "An earlier phase is being done again.",
  ];
  const refused = db.updateTable("gates").where("status", "!=", "approved");
  await refused.set({ status: "withdrawn" }).where("notes", "in", withdrawals).execute();
}

async function addDiscussion(db: Kysely<AnyTables>): Promise<void> {
  const tickets = db.schema.alterTable("tickets");
  await tickets.addColumn("criteria", "text", (column) => column.notNull().defaultTo("[]")).execute();
  await tickets.addColumn("defer_until", "text").execute();
  const deferred = db.schema.createIndex("tickets_by_defer_until").on("tickets").columns(["status", "defer_until"]);
  await deferred.where("defer_until", "is not", null).execute();
  await createTable(db, "comments", {
    key: ["ticket_id", "id"],
    columns: { ticket_id: "text", id: "text", author: "text", written_at: "text", edited_at: "text", text: "text" },
  });
}

export const migrations: PreciousSection["migrations"] = [createFirstSchema, keepGateContents, addDiscussion];
