import type { PreciousSection } from "@worklore/kernel";

type Json = string;

/** What a ticket lacks to be a plan. Its state is the ticket's alone. */
export interface PlanRow {
  ticket_id: string;
  request_type: string;
  complexity: number;
  /** The plan whose steps it started from. */
  pattern_id: string | null;
  /** The definitions of its steps, and the code and precedent that they are filled with. */
  outline: Json;
  predicted_files: Json;
  worktree: string;
  base_commit: string | null;
  /** The content hash of each file that was already changed at the start. */
  dirty_files: Json;
  /** Null until the plan is complete. */
  changed_files: Json | null;
  rating: number | null;
  minutes_saved: number | null;
  comments: string | null;
  updated_at: string;
}

/** The result of a query that was asked for a plan. */
export interface NoteRow {
  ticket_id: string;
  /** The query and its arguments. Asking again replaces the note. */
  source: string;
  noted_at: string;
  text: string;
}

export interface PlanTables {
  plans: PlanRow;
  plan_notes: NoteRow;
}

export const plansSection: PreciousSection = {
  name: "plans",
  migrations: [
    async (db) => {
      await db.schema
        .createTable("plans")
        .addColumn("ticket_id", "text", (column) => column.primaryKey().notNull())
        .addColumn("request_type", "text", (column) => column.notNull())
        .addColumn("complexity", "integer", (column) => column.notNull())
        .addColumn("pattern_id", "text")
        .addColumn("outline", "text", (column) => column.notNull())
        .addColumn("predicted_files", "text", (column) => column.notNull())
        .addColumn("worktree", "text", (column) => column.notNull())
        .addColumn("base_commit", "text")
        .addColumn("dirty_files", "text", (column) => column.notNull())
        .addColumn("changed_files", "text")
        .addColumn("rating", "integer")
        .addColumn("minutes_saved", "double precision")
        .addColumn("comments", "text")
        .addColumn("updated_at", "text", (column) => column.notNull())
        .execute();
      await db.schema
        .createTable("plan_notes")
        .addColumn("ticket_id", "text", (column) => column.notNull())
        .addColumn("source", "text", (column) => column.notNull())
        .addColumn("noted_at", "text", (column) => column.notNull())
        .addColumn("text", "text", (column) => column.notNull())
        .addPrimaryKeyConstraint("plan_notes_key", ["ticket_id", "source"])
        .execute();
    },
  ],
  tables: [
    {
      name: "plans",
      key: ["ticket_id"],
      supersedes: (incoming, local) => String(incoming.updated_at) > String(local.updated_at),
    },
    {
      name: "plan_notes",
      key: ["ticket_id", "source"],
      supersedes: (incoming, local) => String(incoming.noted_at) > String(local.noted_at),
    },
  ],
};
