import { hasSection } from "@worklore/kernel";
import type { TicketNote } from "@worklore/workflow-core";
import type { WorkflowState } from "@worklore/workflow-core/ledger";
import { continuitySection } from "../store/section.js";
import type { ContinuityTables } from "../store/tables.js";

const NOTES_SHOWN = 5;

/** The latest notes and retros that are about a ticket, or were written during work on it. */
export async function ticketNotes(state: WorkflowState, id: string): Promise<TicketNote[]> {
  const db = state.ownTables<ContinuityTables>();
  if (!hasSection(db, continuitySection)) return [];
  const linked = db.selectFrom("memory_links").select("memory_id").where("name", "=", id).where("kind", "=", "ticket");
  const during = db.selectFrom("memories").select("id as memory_id").where("ticket_id", "=", id);
  return db
    .selectFrom("memories")
    .select(["id", "text", "written_at"])
    .where("id", "in", linked.unionAll(during))
    .where("kind", "<>", "handoff")
    .orderBy("written_at", "desc")
    .limit(NOTES_SHOWN)
    .execute();
}
