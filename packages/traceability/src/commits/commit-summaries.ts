import { groupBy } from "@worklore/kernel";
import { sql } from "kysely";
import type { Tables } from "../store/schema.js";
import { TICKET_SOURCES, type TicketLink } from "../tickets/read-message.js";
import { isForgeId } from "../tickets/ticket-ids.js";
import type { History } from "./history.js";

export interface CommitSummary {
  sha: string;
  /** When it was authored, in UTC. */
  date: string;
  author: string;
  subject: string;
  phase: string | null;
  tickets: TicketLink[];
}

export interface FileChange {
  path: string;
  change: "added" | "modified" | "removed" | "moved";
  old_path?: string;
}

/** A list as one parameter, for `in`, however long it is. */
export function anyOf<Value extends string | number>(values: readonly Value[]) {
  return sql<Value>`(select value from json_each(${JSON.stringify(values)}))`;
}

/** The commits, each before its ancestors, in an order that does not depend on when they were indexed. */
export function newestFirst({ store }: History, ids: Iterable<number>): number[] {
  const commits = store.build.selectFrom("commits").select("id");
  const ordered = commits.orderBy("generation", "desc").orderBy("time", "desc").orderBy("sha");
  return store.all(ordered.where("id", "in", anyOf([...ids]))).map((commit) => commit.id);
}

/** The commits by id, in the order given. */
export function summariseCommits({ store, includes }: History, ids: number[]): Map<number, CommitSummary> {
  const commits = store.build.selectFrom("commits").select(["id", "sha", "time", "author", "subject", "phase"]);
  const rows = new Map(store.all(commits.where("id", "in", anyOf(ids))).map((row) => [row.id, row]));
  const tickets = store.build.selectFrom("commit_tickets").selectAll().where("commit_id", "in", anyOf(ids));
  const isInHead = (link: Tables["commit_tickets"]) => link.source_id === link.commit_id || includes(link.source_id);
  const links = store.all(tickets.orderBy("ticket")).filter(isInHead);
  const linksOf = groupBy(links, (link) => link.commit_id);
  const summaries = new Map<number, CommitSummary>();
  for (const { id, sha, time, ...rest } of ids.flatMap((id) => rows.get(id) ?? [])) {
    const date = new Date(time * 1000).toJSON()?.replace(".000", "") ?? "";
    summaries.set(id, { sha, date, ...rest, tickets: surestFirst(linksOf.get(id) ?? []) });
  }
  return summaries;
}

/** Each ticket once. Pull requests and issues come after the tickets of a tracker. */
function surestFirst(links: { ticket: string; via: TicketLink["via"] }[]): TicketLink[] {
  const rank = ({ id, via }: TicketLink) => TICKET_SOURCES.indexOf(via) + (isForgeId(id) ? TICKET_SOURCES.length : 0);
  const sorted = links.map(({ ticket, via }) => ({ id: ticket, via })).sort((a, b) => rank(a) - rank(b));
  return sorted.filter((link) => link === sorted.find(({ id }) => id === link.id));
}

/** The files that each commit changed. A merge has only those that it did not take from a parent. */
export function changedFiles({ store }: History, ids: number[]): Map<number, FileChange[]> {
  const files = new Map(ids.map((id): [number, FileChange[]] => [id, []]));
  const changes = store.build.selectFrom("file_changes").selectAll().where("commit_id", "in", anyOf(ids));
  for (const row of store.all(changes.where("parent", "=", 0))) files.get(row.commit_id)?.push(toChange(row));
  return files;
}

function toChange({ path, old_path, blob }: Tables["file_changes"]): FileChange {
  if (blob === null) return { path, change: "removed" };
  if (old_path === null) return { path, change: "added" };
  return old_path === path ? { path, change: "modified" } : { path, change: "moved", old_path };
}
