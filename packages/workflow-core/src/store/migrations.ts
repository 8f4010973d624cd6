import type { AnyTables, PreciousSection } from "@worklore/kernel";
import type { ColumnDataType, CreateTableBuilder, Kysely } from "kysely";

type Columns = Record<string, "text" | "text?" | "integer" | "integer?">;

/** A type that ends in `?` may be null. */
async function createTable(db: Kysely<AnyTables>, name: string, key: string[], columns: Columns): Promise<void> {
  let table: CreateTableBuilder<string, string> = db.schema.createTable(name);
  for (const [column, type] of Object.entries(columns)) {
    table = table.addColumn(column, type.replace("?", "") as ColumnDataType, (definition) =>
      type.endsWith("?") ? definition : definition.notNull(),
    );
  }
  await table.addPrimaryKeyConstraint(`${name}_key`, key).execute();
}

async function createFirstSchema(db: Kysely<AnyTables>): Promise<void> {
  await createTable(db, "tickets", ["id"], {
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
  });
  await createTable(db, "phases", ["ticket_id", "id"], {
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
  });
  await createTable(db, "gates", ["ticket_id", "id"], {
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
  });
  await createTable(db, "dependencies", ["ticket_id", "depends_on"], {
    ticket_id: "text",
    depends_on: "text",
    implied: "integer",
  });
  await createTable(db, "agents", ["id"], {
    id: "text",
    agent_type: "text?",
    worktree: "text",
    connected: "integer",
    lease_seconds: "integer",
    registered_at: "text",
    last_seen_at: "text",
    expires_at: "text",
    lost_phase_id: "text?",
  });
  await createTable(db, "audit", ["sequence", "origin"], {
    sequence: "integer",
    origin: "text",
    at: "text",
    actor: "text?",
    action: "text",
    ticket_id: "text?",
    phase_id: "text?",
    details: "text?",
  });
  const indexes: [table: string, ...columns: string[]][] = [
    ["tickets", "rank"],
    ["tickets", "status", "rank"],
    ["tickets", "updated_at"],
    ["tickets", "parent_id"],
    ["phases", "status", "queue", "rank"],
    ["phases", "agent_id", "status"],
    ["gates", "id"],
    ["dependencies", "depends_on"],
    ["agents", "lost_phase_id"],
    ["audit", "ticket_id", "sequence"],
  ];
  for (const [table, ...columns] of indexes) {
    await db.schema.createIndex(`${table}_by_${columns[0]}`).on(table).columns(columns).execute();
  }
}

function addCloneToAgents(db: Kysely<AnyTables>): Promise<void> {
  return db.schema.alterTable("agents").addColumn("clone_id", "text").execute();
}

export const migrations: PreciousSection["migrations"] = [createFirstSchema, addCloneToAgents];
