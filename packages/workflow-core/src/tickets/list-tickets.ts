import { type Context, type Page, type PageInput, pageWindow, toPage, WorkloreError } from "@worklore/kernel";
import { type Expression, type SqlBool, sql } from "kysely";
import { splitList } from "../model/metadata.js";
import type { TicketStatus } from "../model/statuses.js";
import { countTickets } from "../reads/tickets.js";
import { selectPage, statedDependents } from "../store/queries.js";
import { type Db, loadTickets, storedTicketId } from "../store/ticket-rows.js";
import { readCurrent, readWorkflow } from "../store/transactions.js";
import { summarize, type TicketSummary } from "./ticket-view.js";
import { parseSince } from "./times.js";

export interface ListTicketsInput extends PageInput {
  status?: TicketStatus[];
  since?: string;
  recent?: number;
  label?: string[];
  depends_on?: string;
  parent?: string;
  query?: string;
  fields?: string[];
  ids_only?: boolean;
}

export type ListedTicket = Pick<TicketSummary, "id"> & Partial<TicketSummary>;
export type BlockedTicket = Pick<TicketSummary, "id" | (typeof BLOCKED_FIELDS)[number]>;

const BLOCKED_FIELDS = ["title", "priority", "blocked_by", "reasons"] as const;
const DEFAULT_FIELDS = ["title", "status", "priority", "labels", "current"];
const FIELDS = [
  "id",
  ...DEFAULT_FIELDS,
  ...splitList("components, parent, depends_on, blocked_by, metadata, reserved_for, branch, pull_request, source"),
  ...splitList("created_by, created_at, updated_at, finished_at, description, defer_until"),
];

export async function listTickets(
  input: ListTicketsInput,
  context: Context,
): Promise<Page<ListedTicket> & { none_exist?: true }> {
  const page = await findTickets(input, context);
  return page.total > 0 || (await readWorkflow(context, countTickets)) > 0 ? page : { ...page, none_exist: true };
}

function findTickets(input: ListTicketsInput, context: Context): Promise<Page<ListedTicket>> {
  const fields = input.fields?.flatMap(splitList) ?? DEFAULT_FIELDS;
  const unknown = fields.find((field) => !FIELDS.includes(field));
  if (unknown) {
    throw new WorkloreError(
      "invalid_input",
      `A ticket has no field "${unknown}".`,
      `Use any of: ${FIELDS.join(", ")}.`,
    );
  }
  return readCurrent(context, async ({ db, now }) => {
    let query = db.selectFrom("tickets").select("id");
    if (input.status?.length) query = query.where("status", "in", input.status);
    if (input.since !== undefined) query = query.where("updated_at", ">=", parseSince(input.since, now));
    if (input.parent !== undefined) query = query.where("parent_id", "=", await storedTicketId(db, input.parent));
    if (input.depends_on !== undefined) {
      query = query.where("id", "in", statedDependents(db, await storedTicketId(db, input.depends_on)));
    }
    for (const label of input.label ?? [])
      query = query.where(contains(sql.ref("labels"), JSON.stringify(label.trim())));
    for (const condition of wordConditions(input.query)) query = query.where(condition);

    const toItems = async (rows: { id: string }[]): Promise<ListedTicket[]> =>
      input.ids_only
        ? rows
        : (await summarizeRows(db, rows)).map((ticket) => pick(ticket, fields as (keyof TicketSummary)[]));
    const newestFirst = query.orderBy("updated_at", "desc").orderBy("sequence", "desc");
    if (input.recent === undefined)
      return selectPage(input.since ? newestFirst : query.orderBy("rank"), input, toItems);
    const recent = await newestFirst.limit(input.recent).execute();
    const { offset, limit } = pageWindow(input);
    return toPage(await toItems(recent.slice(offset, offset + limit)), recent.length, input);
  });
}

export function listBlocked(input: PageInput, context: Context): Promise<Page<BlockedTicket>> {
  return readCurrent(context, ({ db }) => {
    const stuck = db.selectFrom("phases").select("ticket_id").where("status", "in", ["blocked", "failed"]);
    const tickets = db.selectFrom("tickets").select("id").where("id", "in", stuck).where("status", "!=", "deferred");
    return selectPage(tickets.orderBy("rank"), input, async (rows) =>
      (await summarizeRows(db, rows)).map((ticket) => pick(ticket, BLOCKED_FIELDS)),
    );
  });
}

async function summarizeRows(db: Db, rows: { id: string }[]): Promise<TicketSummary[]> {
  const ids = rows.map((row) => row.id);
  return summarize(db, await loadTickets(db, ids));
}

/** For each word of a search, that a ticket's id, title or description holds it. */
export function wordConditions(query: string | undefined): Expression<SqlBool>[] {
  const words = query?.split(/\s+/).filter(Boolean) ?? [];
  return words.map((word) => contains(sql`id || ' ' || title || ' ' || description`, word));
}

/** Whether the text holds the words, in any case. What the user typed is never a pattern. */
function contains(text: Expression<unknown>, words: string): Expression<SqlBool> {
  const pattern = `%${words.toLowerCase().replace(/[!%_]/g, "!$&")}%`;
  return sql`lower(${text}) like ${pattern} escape '!'`;
}

/** The ticket's id and the given fields. */
export function pick<Field extends keyof TicketSummary>(
  ticket: TicketSummary,
  fields: readonly Field[],
): Pick<TicketSummary, "id" | Field> {
  const entries = ["id" as const, ...fields].map((field) => [field, ticket[field]]);
  return Object.fromEntries(entries);
}
