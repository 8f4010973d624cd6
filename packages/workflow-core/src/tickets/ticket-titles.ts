import { batches, hasPreciousData } from "@worklore/kernel";
import { type Place, readWorkflow } from "../store/transactions.js";

export async function ticketTitles(place: Place, ids: readonly string[]): Promise<Map<string, string>> {
  const titles = new Map<string, string>();
  if (!hasPreciousData(place.project)) return titles;
  await readWorkflow(place, async (db) => {
    for (const batch of batches(ids)) {
      const rows = await db.selectFrom("tickets").select(["id", "title"]).where("id", "in", batch).execute();
      for (const { id, title } of rows) titles.set(id, title);
    }
  }).catch((error: Error) => {
    // Trouble with tickets must not stop a query about code.
    place.session.warn(`Ticket titles are left out: ${error.message}`);
  });
  return titles;
}
