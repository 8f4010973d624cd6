import { batches, type Page, type PageInput, pageWindow, toPage } from "@worklore/kernel";
import { type SelectQueryBuilder, sql } from "kysely";
import { FINISHED, HELD } from "../model/statuses.js";
import type { AuditRow, WorkflowTables } from "./tables.js";
import type { Db } from "./ticket-rows.js";

/** The rows of a query for any number of ids, which it is given a batch at a time. */
export async function selectByIds<Row>(
  ids: readonly string[],
  query: (batch: readonly string[]) => { execute(): Promise<Row[]> },
): Promise<Row[]> {
  const rows: Row[][] = [];
  for (const batch of batches(ids)) rows.push(await query(batch).execute());
  return rows.flat();
}

export async function countRows<Tables, Name extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, Name, Row>,
): Promise<number> {
  const counting = query.clearSelect().clearOrderBy().select(sql`count(*)`.as("total"));
  return Number((await counting.$castTo<{ total: unknown }>().executeTakeFirstOrThrow()).total);
}

/** One page of an ordered query, with the count of all that it matches. */
export async function selectPage<Tables, Name extends keyof Tables, Row, Item>(
  query: SelectQueryBuilder<Tables, Name, Row>,
  input: PageInput,
  toItems: (rows: Row[]) => Item[] | Promise<Item[]>,
): Promise<Page<Item>> {
  const { offset, limit } = pageWindow(input);
  const rows = await query.limit(limit).offset(offset).execute();
  const isLastPage = rows.length < limit && (rows.length > 0 || offset === 0);
  const total = isLastPage ? offset + rows.length : await countRows(query);
  return toPage(await toItems(rows as Row[]), total, input);
}

/** The phases that are held, joined with their holders. */
export function selectClaims(db: Db): SelectQueryBuilder<WorkflowTables, "phases" | "agents", object> {
  return db.selectFrom("phases").innerJoin("agents", "agents.id", "phases.agent_id").where("phases.status", "in", HELD);
}

/** Those of the ids whose tickets are not finished. */
export async function unfinishedAmong(db: Db, ids: readonly string[]): Promise<Set<string>> {
  const rows = await selectByIds(ids, (batch) =>
    db.selectFrom("tickets").select(["id", "status"]).where("id", "in", batch),
  );
  return new Set(rows.filter(({ status }) => !FINISHED.includes(status)).map(({ id }) => id));
}

/** The details of a ticket's audit entries of these actions, oldest first. */
export async function loggedDetails<Details>(
  db: Db,
  ticketId: string,
  actions: string[],
): Promise<(Details & Pick<AuditRow, "action" | "phase_id">)[]> {
  const entries = db.selectFrom("audit").select(["action", "phase_id", "details"]).where("ticket_id", "=", ticketId);
  const rows = await entries.where("action", "in", actions).orderBy("sequence").execute();
  return rows.map(({ details, ...entry }) => ({ ...entry, ...JSON.parse(details ?? "{}") }));
}

/** The tickets that are said to depend on one, without those for which an imported tracker implies it. */
export function statedDependents(
  db: Db,
  id: string,
): SelectQueryBuilder<WorkflowTables, "dependencies", { ticket_id: string }> {
  return db.selectFrom("dependencies").select("ticket_id").where("depends_on", "=", id).where("implied", "=", 0);
}
