import { isSourceFile } from "@worklore/ast-graph";
import { anyOf, type CommitSummary, summariseCommits } from "../commits/commit-summaries.js";
import type { History } from "../commits/history.js";
import { selectCommits } from "../commits/list-commits.js";
import { searchCommits } from "../commits/search-commits.js";
import { filesContaining, readText } from "../documents/working-files.js";
import { isForgeId } from "./ticket-ids.js";

export interface TicketComment {
  ticket: string;
  file: string;
  line: number;
}

/** The comments, such as `// Ticket: 0042`, in a file of the working tree. */
export function commentsInFile({ context, ticketIds }: History, file: string): TicketComment[] {
  const lines = readText(context, file).split("\n");
  return lines.flatMap((text, index) =>
    /ticket/i.test(text) ? ticketIds.inComment(text).map((ticket) => ({ ticket, file, line: index + 1 })) : [],
  );
}

export async function commentsInSource(history: History): Promise<TicketComment[]> {
  const files = (await filesContaining(history.context, ["ticket"])).filter(isSourceFile);
  return files.flatMap((file) => commentsInFile(history, file));
}

/** For each of the commits, the tickets in the comments that it adds to source files. Worked out once, and kept. */
async function ticketsByComment(history: History, shas: string[]): Promise<Map<string, string[]>> {
  const { store } = history;
  const kept = store.all(store.build.selectFrom("comment_tickets").selectAll().where("sha", "in", anyOf(shas)));
  const found = new Map(kept.map(({ sha, tickets }): [string, string[]] => [sha, JSON.parse(tickets)]));
  const unread = shas.filter((sha) => !found.has(sha));
  const flags = ["-M", "-p", "-U0", "--no-prefix", "--format=%x00%H", "-G[Tt]icket|TICKET"];
  const { log, hasGaps } = await searchCommits(history, unread, flags);
  for (const [sha, tickets] of ticketsInPatches(history, log)) found.set(sha, tickets);
  if (unread.length === 0 || hasGaps) return found;
  const rowOf = (sha: string) => ({ sha, tickets: JSON.stringify(found.get(sha) ?? []) });
  await history.write(() => {
    for (const sha of unread) store.run(store.build.replaceInto("comment_tickets").values(rowOf(sha)));
  });
  return found;
}

function ticketsInPatches({ ticketIds }: History, log: string): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (const commit of log.split(/^\0/m).slice(1)) {
    const [header = "", ...patches] = commit.split(/^diff --git /m);
    const lines = patches
      .filter((patch) => isSourceFile(patch.slice(0, patch.indexOf("\n")).replace(/"$/, "")))
      .flatMap((patch) => patch.split("\n").filter((line) => /ticket/i.test(line)));
    const named = (sign: string): string[] =>
      lines.flatMap((line) => (line.startsWith(sign) ? ticketIds.inComment(line.slice(1)) : []));
    // A comment that was only moved or reworded says nothing about this commit.
    const moved = new Set(named("-"));
    const written = named("+").filter((ticket) => !moved.has(ticket));
    found.set(header.trim(), [...new Set(written)]);
  }
  return found;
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
