import type { HistoryEntry, SymbolReasons } from "@worklore/traceability";

export type Moment =
  | { kind: "commit"; commit: HistoryEntry }
  | { kind: "ticket"; id: string; title: string | null }
  | { kind: "decision"; decision: SymbolReasons["decisions"][number] };

/**
 * Newest first. A ticket stands above its newest commit, with its decisions.
 * Other decisions, and tickets that only a comment names, come first, since they bear on the code as it is.
 */
export function tellTimeline(
  commits: HistoryEntry[],
  { decisions, tickets }: Pick<SymbolReasons, "decisions" | "tickets">,
): Moment[] {
  const told = new Set<string>();
  const tellTicket = (id: string): Moment[] => {
    if (told.has(id)) return [];
    told.add(id);
    const own = decisions.filter((decision) => decision.ticket === id);
    const title = tickets.find((ticket) => ticket.id === id)?.title ?? null;
    // A bare id tells no more than its commit's line does.
    if (title === null && own.length === 0 && commits.some((commit) => commit.tickets.some((each) => each.id === id)))
      return [];
    return [{ kind: "ticket", id, title }, ...own.map((decision): Moment => ({ kind: "decision", decision }))];
  };
  const history = commits
    .toSorted((a, b) => b.date.localeCompare(a.date))
    .flatMap((commit): Moment[] => [...commit.tickets.flatMap(({ id }) => tellTicket(id)), { kind: "commit", commit }]);
  const inComments = tickets.filter(({ link }) => link.endsWith("comment")).flatMap(({ id }) => tellTicket(id));
  const origins = tickets.filter(({ link }) => link === "added").flatMap(({ id }) => tellTicket(id));
  const standing = decisions.filter(({ ticket }) => ticket === null || !told.has(ticket));
  return [
    ...standing.map((decision): Moment => ({ kind: "decision", decision })),
    ...inComments,
    ...history,
    ...origins,
  ];
}
