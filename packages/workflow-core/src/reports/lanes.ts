import type { Context } from "@worklore/kernel";
import { sql } from "kysely";
import { CURRENT, FINISHED, HELD, type PhaseStatus } from "../model/statuses.js";
import { type Db, loadTickets } from "../store/ticket-rows.js";
import { readCurrent } from "../store/transactions.js";
import { pick, wordConditions } from "../tickets/list-tickets.js";
import { summarize, type TicketSummary } from "../tickets/ticket-view.js";

const LANES = ["blocked", "ready", "working", "review", "deferred", "done"] as const;
export type Lane = (typeof LANES)[number];

const CARD_FIELDS = ["title", "status", "priority", "labels", "blocked_by", "updated_at"] as const;

export interface Card extends Pick<TicketSummary, "id" | (typeof CARD_FIELDS)[number]> {
  /** The phases that are offered, held, blocked or failed. */
  phases: { name: string; status: PhaseStatus; agent_id: string | null }[];
  /** The gate that waits for a person. */
  gate_id: string | null;
}

export type Lanes = Record<Lane, { total: number; items: Card[] }>;

const hasPhase = (statuses: readonly PhaseStatus[]) =>
  sql`tickets.id in (select ticket_id from phases where status in (${sql.join(statuses)}))`;

/** A ticket's lane. Where its phases differ, what needs a person comes first. */
export const LANE = sql<Lane>`case
  when tickets.status in (${sql.join(FINISHED)}) then 'done'
  when tickets.status = 'deferred' then 'deferred'
  when tickets.id in (select ticket_id from gates where status = 'pending') then 'review'
  when ${hasPhase(["failed"])} then 'blocked'
  when ${hasPhase(HELD)} then 'working'
  when ${hasPhase(["available"])} then 'ready'
  else 'blocked' end`;

export function getLanes(input: { query?: string; limit: number }, context: Context): Promise<Lanes> {
  return readCurrent(context, async ({ db }) => {
    const tickets = await db
      .selectFrom("tickets")
      .select(["id", LANE.as("lane")])
      .where((eb) => eb.and(wordConditions(input.query)))
      .orderBy(sql`coalesce(finished_at, '')`, "desc")
      .orderBy("rank")
      .execute();
    const lanes: Partial<Lanes> = {};
    for (const lane of LANES) {
      const inLane = tickets.filter((ticket) => ticket.lane === lane);
      const shown = inLane.slice(0, input.limit).map(({ id }) => id);
      lanes[lane] = { total: inLane.length, items: await cardsOf(db, shown) };
    }
    return lanes as Lanes;
  });
}

async function cardsOf(db: Db, ids: string[]): Promise<Card[]> {
  const tickets = await loadTickets(db, ids);
  const summaries = await summarize(db, tickets);
  return tickets.map(({ phases, gates }, index) => ({
    ...pick(summaries[index] as TicketSummary, CARD_FIELDS),
    phases: phases
      .filter(({ status }) => CURRENT.includes(status))
      .map(({ name, status, agent_id }) => ({ name, status, agent_id })),
    gate_id: gates.find((gate) => gate.status === "pending")?.id ?? null,
  }));
}
