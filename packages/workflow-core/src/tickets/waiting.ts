import { batches } from "@worklore/kernel";
import { FINISHED } from "../model/statuses.js";
import type { Ticket } from "../store/tables.js";
import type { Db } from "../store/ticket-rows.js";

export interface Wait {
  /** The unfinished tickets that it depends on. */
  blocked_by: string[];
  reasons: string[];
}

/** For each ticket, what keeps it from moving. */
export async function explainWait(db: Db, tickets: Ticket[]): Promise<Wait[]> {
  const unfinished = new Set<string>();
  for (const batch of batches(tickets.flatMap((ticket) => ticket.dependencies.map((link) => link.depends_on)))) {
    const rows = await db.selectFrom("tickets").select(["id", "status"]).where("id", "in", batch).execute();
    for (const { id, status } of rows) if (!FINISHED.includes(status)) unfinished.add(id);
  }
  return tickets.map(({ row, phases, gates, dependencies }) => {
    if (FINISHED.includes(row.status)) return { blocked_by: [], reasons: [] };
    const blocked_by = dependencies.map((link) => link.depends_on).filter((id) => unfinished.has(id));
    const reasons = [
      ...(row.status === "deferred" ? ["it is deferred"] : []),
      ...(blocked_by.length > 0 ? [`it waits for ${blocked_by.join(", ")}`] : []),
      ...gates.filter(({ status }) => status === "pending").map(({ id }) => `a person has to decide ${id}`),
      ...phases
        .filter(({ status }) => status === "failed")
        .map(({ id, agent_type }) =>
          agent_type === null
            ? `${id} was rejected, and needs retry_phase on ${row.id}`
            : `${id} failed and needs retry_phase`,
        ),
    ];
    return { blocked_by, reasons };
  });
}
