import { batches, type Context, cloneId } from "@worklore/kernel";
import { candidateClaims, HELD, type TicketRow } from "@worklore/workflow-core/ledger";
import { sql } from "kysely";
import { readTickets, type TicketDb } from "./transactions.js";

export type TicketHead = Pick<TicketRow, "id" | "title" | "status">;

export interface HeldPhase {
  ticket_id: string;
  name: string;
  agent_id: string;
  worktree: string | null;
  clone_id: string | null;
}

/** On a shared database, the same path may be a checkout on another machine. */
export function isHeldIn({ project }: Context, held: HeldPhase, worktree: string = project.root): boolean {
  return held.worktree === worktree && [null, held.clone_id].includes(cloneId(project));
}

export async function ticketsById(db: TicketDb, ids: readonly string[]): Promise<TicketRow[]> {
  const rows: TicketRow[] = [];
  for (const batch of batches(ids))
    rows.push(...(await db.selectFrom("tickets").selectAll().where("id", "in", batch).execute()));
  return rows;
}

/** The claims whose lease still runs. */
export function heldPhases(db: TicketDb, now: string): Promise<HeldPhase[]> {
  return db
    .selectFrom("phases")
    .innerJoin("agents", "agents.id", "phases.agent_id")
    .select(["ticket_id", "name", "agents.id as agent_id", "phases.worktree", "agents.clone_id"])
    .where("status", "in", HELD)
    .where("expires_at", ">", now)
    .execute();
}

/** The ticket that the caller holds, else the one that the branch is named for, else the one claimed in this worktree. */
export function activeTicket(context: Context, branch: string | null): Promise<TicketHead | undefined> {
  return readTickets(context, async (db, now) => {
    const live = await heldPhases(db, now);
    const held = live.length > 0 ? (await candidateClaims(db, now, {}, context)).held : [];
    const here = live.filter((phase) => isHeldIn(context, phase));
    const sole = (claims: { ticket_id: string }[]): string[] => {
      const ids = [...new Set(claims.map(({ ticket_id }) => ticket_id))];
      return ids.length === 1 ? ids : [];
    };
    const words = branch?.split("/").at(-1)?.split("-") ?? [];
    const prefixes = words.map((_, index) => words.slice(0, words.length - index).join("-"));
    const ids = [...sole(held), ...prefixes.flatMap((prefix) => [prefix, prefix.toUpperCase()]), ...sole(here)];
    const [row] = (await ticketsById(db, ids)).sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
    return row && { id: row.id, title: row.title, status: row.status };
  });
}

/** The latest of the tickets that were closed after a time, and how many there are. */
export async function closedSince(
  db: TicketDb,
  since: string,
  limit: number,
): Promise<{ items: TicketHead[]; total: number }> {
  // Closing a ticket updates it, and `updated_at` has an index. The joined text keeps SQLite from choosing another.
  const recent = db.selectFrom("tickets").where(sql`status || ''`, "=", "closed").where("updated_at", ">", since);
  const closed = since === "" ? recent : recent.where("finished_at", ">", since);
  const items = await closed.select(["id", "title", "status"]).orderBy("updated_at", "desc").limit(limit).execute();
  if (items.length < limit) return { items, total: items.length };
  const counted = since === "" ? db.selectFrom("tickets").where("status", "=", "closed") : closed;
  const { total } = await counted.select(db.fn.countAll().as("total")).executeTakeFirstOrThrow();
  return { items, total: Number(total) };
}
