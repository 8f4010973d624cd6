import { type SelectQueryBuilder, sql } from "kysely";
import { ANY_AGENT, FINISHED, HELD } from "../model/statuses.js";
import type { AgentRow, WorkflowTables } from "../store/tables.js";
import type { Db } from "../store/ticket-rows.js";

type PhaseQuery = SelectQueryBuilder<WorkflowTables, "phases", { id: string; rank: string }>;

/** The queues from which an agent may claim. */
export function queuesOf(agent: Pick<AgentRow, "id" | "agent_type">): string[] {
  return [...new Set([ANY_AGENT, agent.agent_type?.toLowerCase() ?? ANY_AGENT, `@${agent.id}`])];
}

export function availableWork(db: Db): PhaseQuery {
  return db.selectFrom("phases").select(["id", "rank"]).where("status", "=", "available");
}

export function expiredClaims(db: Db, now: string): PhaseQuery {
  const leaseEnd = sql`(select expires_at from agents where agents.id = phases.agent_id)`;
  return db.selectFrom("phases").select(["id", "rank"]).where("status", "in", HELD).where(leaseEnd, "<=", now);
}

/** Expired claims on phases that would be offered if they were given back now. */
export function abandonedWork(db: Db, now: string): PhaseQuery {
  const ticketStatus = sql`(select tickets.status from tickets where tickets.id = phases.ticket_id)`;
  const waitsForNothing = sql<boolean>`not exists (
    select 1 from dependencies join tickets on tickets.id = dependencies.depends_on
    where dependencies.ticket_id = phases.ticket_id and tickets.status not in (${sql.join(FINISHED)}))`;
  return expiredClaims(db, now).where(ticketStatus, "!=", "deferred").where(waitsForNothing);
}

/** The id of the most urgent phase that the agent may take. The head of each queue is one look-up in an index. */
export async function nextPhaseId(db: Db, now: string, agent: AgentRow): Promise<string | undefined> {
  const queues = queuesOf(agent);
  const sources = [
    ...queues.map((queue) => availableWork(db).where("queue", "=", queue)),
    abandonedWork(db, now).where("queue", "in", queues).where("agent_id", "!=", agent.id),
  ];
  let best: { id: string; rank: string } | undefined;
  for (const source of sources) {
    const head = await source.orderBy("rank").limit(1).executeTakeFirst();
    if (head && (!best || head.rank < best.rank)) best = head;
  }
  return best?.id;
}

/** How many phases are offered to each type of agent. */
export async function queueLengths(db: Db): Promise<Record<string, number>> {
  const rows = await db
    .selectFrom("phases")
    .select((eb) => ["queue", eb.fn.countAll().as("length")])
    .where("status", "=", "available")
    .where("queue", "not like", "@%")
    .groupBy("queue")
    .orderBy("queue")
    .execute();
  return Object.fromEntries(rows.map(({ queue, length }) => [queue, Number(length)]));
}
