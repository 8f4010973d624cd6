import { type CommitSummary, newestFirst, summariseCommits } from "../commits/commit-summaries.js";
import type { History } from "../commits/history.js";
import { selectCommits } from "../commits/list-commits.js";
import { type TicketComment, ticketsByComment } from "./ticket-comments.js";
import { isForgeId, ticketSpellings } from "./ticket-ids.js";

/** The commits in HEAD's ancestry whose message or branch names the ticket, newest first. */
export function commitsOfTicket(history: History, ticket: string): number[] {
  const { store } = history;
  const links = store.all(store.build.selectFrom("commit_tickets").selectAll().where("ticket", "=", ticket));
  const ids = links.flatMap((link) => (history.includes(link.source_id) ? link.commit_id : []));
  return newestFirst(history, ids);
}

/** The ticket as the repository spells it. `others` are ids known from elsewhere than commits. */
export function resolveTicket(history: History, given: string, others: (string | null)[] = []): string {
  const known = new Set(others.map((id) => id?.toLowerCase()));
  const isUsed = (id: string): boolean => known.has(id.toLowerCase()) || commitsOfTicket(history, id).length > 0;
  return ticketSpellings(given).find(isUsed) ?? given.trim();
}

/** Gives each commit whose message names no ticket those of the ticket comments that it adds. */
export async function addCommentTickets(history: History, commits: CommitSummary[]): Promise<void> {
  const unassigned = commits.filter(({ tickets }) => tickets.every(({ id }) => isForgeId(id)));
  const shas = unassigned.map(({ sha }) => sha);
  const found = await history.remember(`comments ${shas}`, () => ticketsByComment(history, shas));
  for (const { sha, tickets } of unassigned) {
    const fresh = found.get(sha)?.filter((id) => !tickets.some((known) => known.id === id)) ?? [];
    tickets.unshift(...fresh.map((id) => ({ id, via: "comment" as const })));
  }
}

/** The commits that belong to a ticket only by having written one of its comments. */
export async function commitsByComment(history: History, ticket: string, comments: TicketComment[]): Promise<number[]> {
  const ids: number[] = [];
  for (const path of new Set(comments.map(({ file }) => file))) {
    ids.push(...(await selectCommits(history, { path, merges: true })));
  }
  const commits = summariseCommits(history, ids);
  await addCommentTickets(history, [...commits.values()]);
  return ids.filter((id) => commits.get(id)?.tickets.some((link) => link.id.toLowerCase() === ticket.toLowerCase()));
}
