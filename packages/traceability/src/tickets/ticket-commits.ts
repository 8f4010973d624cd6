import { anyOf, type CommitSummary, newestFirst, summariseCommits } from "../commits/commit-summaries.js";
import { formerPaths } from "../commits/file-moves.js";
import type { History } from "../commits/history.js";
import { type TicketComment, ticketsByComment } from "./ticket-comments.js";
import { ticketSpellings } from "./ticket-ids.js";

/** The commits in HEAD's ancestry whose message or branch names the ticket, newest first. */
export function commitsOfTicket(history: History, ticket: string): number[] {
  const { store } = history;
  const links = store.all(store.build.selectFrom("commit_tickets").selectAll().where("ticket", "=", ticket));
  return newestFirst(
    history,
    links.filter((link) => history.includes(link.source_id)).map((link) => link.commit_id),
  );
}

/** The ticket as the repository spells it. `others` are ids known from elsewhere than commits. */
export function resolveTicket(history: History, given: string, others: (string | null)[] = []): string {
  const known = new Set(others.map((id) => id?.toLowerCase()));
  const isUsed = (id: string): boolean => known.has(id.toLowerCase()) || commitsOfTicket(history, id).length > 0;
  return ticketSpellings(given).find(isUsed) ?? given.trim();
}

/** Gives each commit whose message names no ticket those of the ticket comments that it adds. */
export async function addCommentTickets(history: History, commits: CommitSummary[]): Promise<void> {
  const unassigned = commits.filter(({ tickets }) => tickets.every(({ id }) => id.startsWith("#")));
  const shas = unassigned.map(({ sha }) => sha);
  const found = await history.remember(`comments ${shas}`, () => ticketsByComment(history, shas));
  for (const { sha, tickets } of unassigned) {
    const fresh = found.get(sha)?.filter((id) => !tickets.some((known) => known.id === id)) ?? [];
    tickets.unshift(...fresh.map((id) => ({ id, via: "comment" as const })));
  }
}

/** The commits that belong to a ticket only by having written one of its comments. */
export async function commitsByComment(history: History, ticket: string, comments: TicketComment[]): Promise<number[]> {
  const { store } = history;
  const files = [...new Set(comments.map(({ file }) => file))];
  const paths: string[] = [];
  for (const file of files) paths.push(...(await formerPaths(history, file)));
  const touching = store.build
    .selectFrom("file_changes")
    .select("commit_id")
    .distinct()
    .where("path", "in", anyOf(paths));
  const ids = store
    .all(touching)
    .map((row) => row.commit_id)
    .filter(history.includes);
  const commits = summariseCommits(history, ids);
  await addCommentTickets(history, commits);
  const isOurs = (commit?: CommitSummary) =>
    commit?.tickets.some(({ id }) => id.toLowerCase() === ticket.toLowerCase());
  return ids.filter((_, index) => isOurs(commits[index]));
}
