import { type Context, shorten } from "@worklore/kernel";
import { changePlan, planTables, refuseFinished } from "../store/stored-plans.js";

const MAX_NOTES = 50;
const MAX_NOTE_CHARACTERS = 4_000;
const MAX_SOURCE_CHARACTERS = 300;

/** Adds a query's result to a plan's context. The oldest notes give way, since they can be asked for again. */
export function addNote(context: Context, id: string, query: string, result: string): Promise<void> {
  return changePlan(context, id, async ({ row: { ticket_id }, ticket }, ledger) => {
    refuseFinished(ticket);
    const db = planTables(ledger);
    const source = shorten(query, MAX_SOURCE_CHARACTERS);
    const note = { noted_at: ledger.now, text: shorten(result.replaceAll("\0", ""), MAX_NOTE_CHARACTERS) };
    await db
      .insertInto("plan_notes")
      .values({ ticket_id, source, ...note })
      .onConflict((conflict) => conflict.columns(["ticket_id", "source"]).doUpdateSet(note))
      .execute();
    const own = db.selectFrom("plan_notes").select("source").where("ticket_id", "=", ticket_id);
    await db
      .deleteFrom("plan_notes")
      .where("ticket_id", "=", ticket_id)
      .where("source", "not in", own.orderBy("noted_at", "desc").limit(MAX_NOTES))
      .execute();
  });
}
