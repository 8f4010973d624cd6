import { FINISHED, HELD } from "../model/statuses.js";
import { evadedPhase, finishes, unapprovedPhases } from "../model/verdicts.js";
import type { PhaseRow, Ticket } from "./tables.js";
import { type Db, loadTickets } from "./ticket-rows.js";

/** Why an agent may not make this change to a ticket. Undefined if it passes no gate. */
export async function gateObjection(db: Db, before: Ticket, after: Ticket): Promise<string | undefined> {
  const { id } = after.row;
  const own = evadedPhase(before, after);
  if (own) return `That would take ${id} past ${describe(own)}.`;

  // A holder may finish the work that it began before the ticket came to wait.
  const completesClaim = before.phases.some(
    (phase, index) => HELD.includes(phase.status) && after.phases[index]?.status === "completed",
  );
  const kept = finishes(before, after) && !completesClaim ? [] : after.dependencies.map((link) => link.depends_on);
  const dropped = before.dependencies.map((link) => link.depends_on).filter((other) => !kept.includes(other));
  const awaited = await unapprovedAmong(db, dropped);
  return awaited && `That would end the wait of ${id} for ${describe(awaited)}.`;
}

/** A phase that lacks its approval, in these tickets or in those that they wait for. */
async function unapprovedAmong(db: Db, ids: string[]): Promise<PhaseRow | undefined> {
  const seen = new Set(ids);
  for (let frontier = ids; frontier.length > 0; ) {
    const tickets = (await loadTickets(db, frontier)).filter(({ row }) => !FINISHED.includes(row.status));
    const [phase] = tickets.flatMap(unapprovedPhases);
    if (phase) return phase;
    frontier = [];
    for (const { depends_on } of tickets.flatMap((ticket) => ticket.dependencies)) {
      if (!seen.has(depends_on)) frontier.push(depends_on);
      seen.add(depends_on);
    }
  }
  return undefined;
}

function describe({ id, name }: PhaseRow): string {
  return `${id} (${name}), which a person has to approve`;
}
