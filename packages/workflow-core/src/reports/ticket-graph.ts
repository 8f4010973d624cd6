import { type Context, groupBy } from "@worklore/kernel";
import { storedTicketId } from "../store/ticket-rows.js";
import { readCurrent } from "../store/transactions.js";
import { LANE, type Lane } from "./lanes.js";

export interface TicketGraph {
  /** The ticket itself, then the nearest. `depends_on` names only tickets of this list. */
  tickets: { id: string; title: string; lane: Lane; depends_on: string[] }[];
  is_cut: boolean;
}

export function getTicketGraph(input: { ticket_id: string; limit: number }, context: Context): Promise<TicketGraph> {
  return readCurrent(context, async ({ db }) => {
    const start = await storedTicketId(db, input.ticket_id);
    const found = new Set([start]);
    const step = async (ids: string[], from: "ticket_id" | "depends_on"): Promise<string[]> => {
      if (ids.length === 0 || found.size > input.limit) return [];
      const to = from === "ticket_id" ? "depends_on" : "ticket_id";
      const links = await db.selectFrom("dependencies").select(to).where(from, "in", ids).orderBy(to).execute();
      return links.map((link) => link[to]).filter((id) => !found.has(id) && found.add(id));
    };
    let earlier = [start];
    let later = [start];
    while (earlier.length + later.length > 0) {
      earlier = await step(earlier, "ticket_id");
      later = await step(later, "depends_on");
    }

    const ids = [...found].slice(0, input.limit);
    const rows = await db
      .selectFrom("tickets")
      .select(["id", "title", LANE.as("lane")])
      .where("id", "in", ids)
      .execute();
    const among = db
      .selectFrom("dependencies")
      .selectAll()
      .where("ticket_id", "in", ids)
      .where("depends_on", "in", ids);
    const links = groupBy(await among.orderBy("depends_on").execute(), (link) => link.ticket_id);
    const tickets = rows
      .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
      .map((row) => ({ ...row, depends_on: links.get(row.id)?.map((link) => link.depends_on) ?? [] }));
    return { tickets, is_cut: found.size > ids.length };
  });
}
