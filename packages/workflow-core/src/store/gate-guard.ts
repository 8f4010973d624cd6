import { evadedPhase, finishes, unapprovedPhases } from "../model/gates.js";
import { FINISHED, HELD } from "../model/statuses.js";
import type { PhaseRow, Ticket } from "./tables.js";
import { type Db, dependencyIds, loadTickets } from "./ticket-rows.js";

/** Why an agent may not make this change to a ticket. Undefined if it passes no gate. */
export async function gateObjection(db: Db, before: Ticket, after: Ticket): Promise<string | undefined> {
  const { id } = after.row;
  const own = evadedPhase(before, after);
  if (own) return `That would take ${id} past ${describe(own)}.`;

  // A holder may finish the work that it began before the ticket came to wait.
  const completesClaim = before.phases.some(
    (phase, index) => HELD.includes(phase.status) && after.phases[index]?.status === "completed",
  );
  const kept = finishes(before, after) && !completesClaim ? [] : dependencyIds(after);
  const dropped = dependencyIds(before).filter((other) => !kept.includes(other));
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
    frontier = tickets.flatMap(dependencyIds).filter((id) => !seen.has(id));
    for (const id of frontier) seen.add(id);
  }
  return undefined;
}

function describe({ id, name }: PhaseRow): string {
  return `${id} (${name}), which a person has to approve`;
}
