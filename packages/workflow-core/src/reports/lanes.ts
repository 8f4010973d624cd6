import type { Context } from "@worklore/kernel";
import { sql } from "kysely";
import { FINISHED, HELD, type PhaseStatus } from "../model/statuses.js";
import type { Ticket } from "../store/tables.js";
import { type Db, loadTickets } from "../store/ticket-rows.js";
import { readWorkflow } from "../store/transactions.js";
import { wordConditions } from "../tickets/list-tickets.js";
import { summarize, type TicketSummary } from "../tickets/ticket-view.js";

const LANES = ["blocked", "ready", "working", "review", "deferred", "done"] as const;
export type Lane = (typeof LANES)[number];

export interface Card
  extends Pick<TicketSummary, "id" | "title" | "status" | "priority" | "labels" | "blocked_by" | "updated_at"> {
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

export function getLanes(input: { query?: string | undefined; limit: number }, context: Context): Promise<Lanes> {
  return readWorkflow(context, async ({ db }) => {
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
  const loaded = new Map((await loadTickets(db, ids)).map((ticket) => [ticket.row.id, ticket]));
  const tickets = ids.map((id) => loaded.get(id) as Ticket);
  return (await summarize(db, tickets)).map(({ id, title, status, priority, labels, blocked_by, updated_at }) => {
    const { phases, gates } = loaded.get(id) as Ticket;
    return {
      ...{ id, title, status, priority, labels, blocked_by, updated_at },
      phases: phases
        .filter((phase) => !["pending", "completed", "skipped"].includes(phase.status))
        .map((phase) => ({ name: phase.name, status: phase.status, agent_id: phase.agent_id })),
      gate_id: gates.find((gate) => gate.status === "pending")?.id ?? null,
    };
  });
}
