import { hasPreciousData } from "@worklore/kernel";
import { ticketsById } from "../reads/tickets.js";
import { type Place, readWorkflow } from "../store/transactions.js";

/** The titles by id. Trouble with the store is only a warning, since it must not stop a query about code. */
export async function ticketTitles(place: Place, ids: readonly string[]): Promise<Map<string, string>> {
  if (!hasPreciousData(place.project)) return new Map();
  const tickets = await readWorkflow(place, (state) => ticketsById(state, ids)).catch((error: Error) => {
    place.session.warn(`Ticket titles are left out: ${error.message}`);
    return [];
  });
  return new Map(tickets.map(({ id, title }) => [id, title]));
}
