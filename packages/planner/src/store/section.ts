import { createTable, laterBy, type PreciousSection } from "@worklore/kernel";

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
      await createTable(db, "plans", {
        key: ["ticket_id"],
        columns: {
          ticket_id: "text",
          request_type: "text",
          complexity: "integer",
          pattern_id: "text?",
          outline: "text",
          predicted_files: "text",
          worktree: "text",
          base_commit: "text?",
          dirty_files: "text",
          changed_files: "text?",
          rating: "integer?",
          minutes_saved: "real?",
          comments: "text?",
          updated_at: "text",
        },
      });
      await createTable(db, "plan_notes", {
        key: ["ticket_id", "source"],
        columns: { ticket_id: "text", source: "text", noted_at: "text", text: "text" },
      });
    },
  ],
  tables: [
    {
      name: "plans",
      key: ["ticket_id"],
      jsonColumns: ["outline", "predicted_files", "dirty_files", "changed_files"],
      supersedes: laterBy("updated_at"),
    },
    {
      name: "plan_notes",
      key: ["ticket_id", "source"],
      supersedes: laterBy("noted_at"),
    },
  ],
};
