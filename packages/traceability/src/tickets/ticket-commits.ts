import { newestFirst } from "../commits/commit-summaries.js";
import type { History } from "../commits/history.js";
import { ticketSpellings } from "./ticket-ids.js";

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
