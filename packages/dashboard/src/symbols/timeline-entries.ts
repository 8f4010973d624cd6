import type { HistoryEntry, SymbolReasons } from "@worklore/traceability";

export type Entry =
  | { kind: "commit"; commit: HistoryEntry }
  | { kind: "ticket"; id: string; title: string | null }
  | { kind: "decision"; decision: SymbolReasons["decisions"][number] };

const decisionEntry = (decision: SymbolReasons["decisions"][number]): Entry => ({ kind: "decision", decision });

/**
 * Newest first. A ticket stands above its newest commit, with its decisions.
 * Other decisions, and tickets that only a comment names, come first, since they bear on the code as it is.
 */
export function timelineEntries(commits: HistoryEntry[], { decisions, tickets }: SymbolReasons): Entry[] {
  const listed = new Set<string>();
  const ticketEntries = (id: string): Entry[] => {
    if (listed.has(id)) return [];
    listed.add(id);
    const own = decisions.filter((decision) => decision.ticket === id);
    const title = tickets.find((ticket) => ticket.id === id)?.title ?? null;
    // A bare id tells no more than its commit's line does.
    if (title === null && own.length === 0 && commits.some((commit) => commit.tickets.some((each) => each.id === id)))
      return [];
    return [{ kind: "ticket", id, title }, ...own.map(decisionEntry)];
  };
  const history = commits
    .toSorted((a, b) => b.date.localeCompare(a.date))
    .flatMap((commit): Entry[] => [
      ...commit.tickets.flatMap(({ id }) => ticketEntries(id)),
      { kind: "commit", commit },
    ]);
  const inComments = tickets.filter(({ link }) => link.endsWith("comment")).flatMap(({ id }) => ticketEntries(id));
  const origins = tickets.filter(({ link }) => link === "added").flatMap(({ id }) => ticketEntries(id));
  const standing = decisions.filter(({ ticket }) => ticket === null || !listed.has(ticket));
  return [...standing.map(decisionEntry), ...inComments, ...history, ...origins];
}
