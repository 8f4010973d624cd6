import type { Context } from "@worklore/kernel";
import { TICKET_STATUSES, type TicketStatus } from "../model/statuses.js";
import { selectClaims } from "../store/queries.js";
import type { Db } from "../store/ticket-rows.js";
import { readCurrent } from "../store/transactions.js";
import { queueLengths } from "../work/queues.js";

export interface Board {
  tickets: Record<TicketStatus, number>;
  /** How many phases wait for each type of agent. */
  available: Record<string, number>;
  blocked: number;
  failed: number;
  pending_gates: number;
  claims_total: number;
  /** The most urgent ones. */
  claims: {
    phase_id: string;
    phase: string;
    title: string;
    agent_id: string;
    lease_expires_at: string;
    expired: boolean;
  }[];
}

const CLAIMS_SHOWN = 30;

export function getBoard(_input: object, context: Context): Promise<Board> {
  return readCurrent(context, async ({ db, now }) => {
    const tickets = await countByStatus(db, "tickets");
    const phases = await countByStatus(db, "phases");
    const gates = await countByStatus(db, "gates");
    const claims = await selectClaims(db)
      .innerJoin("tickets", "tickets.id", "phases.ticket_id")
      .select(["phases.id as phase_id", "name as phase", "title", "agents.id as agent_id"])
      .select("expires_at as lease_expires_at")
      .orderBy("phases.rank")
      .limit(CLAIMS_SHOWN)
      .execute();
    return {
      tickets: Object.fromEntries(TICKET_STATUSES.map((status) => [status, tickets(status)])) as Board["tickets"],
      available: await queueLengths(db),
      blocked: phases("blocked"),
      failed: phases("failed"),
      pending_gates: gates("pending"),
      claims_total: phases("claimed") + phases("running"),
      claims: claims.map((claim) => ({ ...claim, expired: claim.lease_expires_at <= now })),
    };
  });
}

async function countByStatus(db: Db, table: "tickets" | "phases" | "gates"): Promise<(status: string) => number> {
  const rows = await db
    .selectFrom(table)
    .select("status")
    .select(db.fn.countAll().as("total"))
    .groupBy("status")
    .execute();
  return (status) => Number(rows.find((row) => row.status === status)?.total ?? 0);
}
