import { sql } from "kysely";
import { TICKET_SOURCES, type TicketLink } from "../tickets/read-message.js";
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

export function summariseCommit(history: History, id: number): CommitSummary {
  return summariseCommits(history, [id])[0] as CommitSummary;
}

export function summariseCommits(history: History, ids: number[]): CommitSummary[] {
  const { store } = history;
  const commits = store.build.selectFrom("commits").select(["id", "sha", "time", "author", "subject", "phase"]);
  const summaries = new Map<number, CommitSummary>();
  for (const { id, sha, time, ...rest } of store.all(commits.where("id", "in", anyOf(ids)))) {
    const date = new Date(time * 1000).toJSON()?.replace(".000", "") ?? "";
    summaries.set(id, { sha, date, ...rest, tickets: [] });
  }
  const links = store
    .all(store.build.selectFrom("commit_tickets").selectAll().where("commit_id", "in", anyOf(ids)).orderBy("ticket"))
    .filter((link) => link.source_id === link.commit_id || history.includes(link.source_id))
    .map((link) => ({ ...link, via: link.via as TicketLink["via"] }));
  const rank = (link: (typeof links)[number]): number =>
    TICKET_SOURCES.indexOf(link.via) + (link.ticket.startsWith("#") ? TICKET_SOURCES.length : 0);
  for (const { commit_id, ticket, via } of links.sort((a, b) => rank(a) - rank(b))) {
    const tickets = summaries.get(commit_id)?.tickets;
    if (!tickets?.some((known) => known.id === ticket)) tickets?.push({ id: ticket, via });
  }
  return ids.map((id) => summaries.get(id) as CommitSummary);
}

/** The files that each commit changed. A merge has only those that it did not take from a parent. */
export function changedFiles({ store }: History, ids: number[]): Map<number, FileChange[]> {
  const files = new Map(ids.map((id): [number, FileChange[]] => [id, []]));
  const changes = store.build.selectFrom("file_changes").selectAll().where("parent", "=", 0);
  for (const { commit_id, path, old_path, blob } of store.all(changes.where("commit_id", "in", anyOf(ids)))) {
    const change = blob === null ? "removed" : old_path === null ? "added" : old_path === path ? "modified" : "moved";
    files.get(commit_id)?.push({ path, change, ...(change === "moved" && { old_path: old_path as string }) });
  }
  return files;
}
