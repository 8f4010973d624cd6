import { PatternTimer } from "@worklore/kernel";
import { isForgeId, type TicketIds } from "./ticket-ids.js";

/** How a commit is known to belong to a ticket, the surest first. */
export const TICKET_SOURCES = ["trailer", "subject", "branch", "body", "comment"] as const;
type TicketSource = (typeof TICKET_SOURCES)[number];

export interface TicketLink {
  id: string;
  via: TicketSource;
}

export interface MessageFacts {
  tickets: TicketLink[];
  phase: string | null;
  /** For a merge: the tickets in the name of the merged branch, and the request that merged it. */
  merged: { tickets: string[]; request: string | undefined };
}

const PHASE_PREFIX =
  /^(design|impl|implementation|review|prototype|test|docs|feat|fix|refactor|perf|chore|build|ci|style)(?:\([^)]*\))?!?:/i;
const MERGED_BRANCH =
  /^Merge(?: pull request (#\d+) from [^/\s]+\/(\S+)| (?:remote-tracking )?branch '([^']+)'|d in (\S+))/;
const CLAIMING_LINE = /^\W*(?:refs?|issues?|jira|bug|part of)\b|\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +\S*\d/i;

/** Gives a function that adds the facts of their messages to a batch of commits, under the config's time limits. */
export function messageReader(ids: TicketIds, phasePattern: string | undefined) {
  const pattern = phasePattern ? new RegExp(phasePattern) : undefined;
  const timer = new PatternTimer("traceability.phase_pattern");
  return <Commit extends { subject: string; body: string }>(commits: Commit[]): (Commit & MessageFacts)[] => {
    // Starting a timer is slow, so each setting has one for the batch. Run apart, the right one gets the blame.
    const phases = pattern && timer.run(() => commits.map(({ subject }) => timer.run(() => pattern.exec(subject))));
    return ids.searching(() =>
      commits.map((commit, at) => ({ ...commit, ...readMessage(commit.subject, commit.body, ids, phases?.[at]) })),
    );
  };
}

/** What a commit message says about the work that the commit belongs to. */
export function readMessage(
  subject: string,
  body: string,
  ids: TicketIds,
  prefix: RegExpExecArray | null = PHASE_PREFIX.exec(subject),
): MessageFacts {
  const tickets = new Map<string, TicketLink>();
  const add = (found: string[], via: TicketSource): void => {
    for (const id of found) if (!tickets.has(id.toLowerCase())) tickets.set(id.toLowerCase(), { id, via });
  };
  const lines = body.split("\n");
  for (const value of trailers(lines, /^Tickets?:(.*)/i)) add(trailerTickets(value, ids), "trailer");
  add(ids.inLine(subject), "subject");
  // Once a commit has named its own ticket, another in its prose is only a mention.
  const hasOwnTicket = [...tickets.keys()].some((id) => !isForgeId(id));
  // The body of a squashed pull request lists the subjects of its commits.
  const isSquash = /\(#\d+\)$/.test(subject);
  for (const line of lines) {
    if (!hasOwnTicket || CLAIMING_LINE.test(line) || (isSquash && line.startsWith("* "))) add(ids.inLine(line), "body");
  }

  const [, request, ...branch] = MERGED_BRANCH.exec(subject) ?? [];
  const merged = { tickets: ids.inBranch(branch.find(Boolean) ?? ""), request: ids.inLine(request ?? "")[0] };
  add(merged.tickets, "branch");

  const named = (prefix?.[1] ?? prefix?.[0])?.toLowerCase();
  const phase = trailers(lines, /^Phase:(.*)/i).at(-1) ?? (named === "impl" ? "implementation" : named);
  return { tickets: [...tickets.values()], phase: phase || null, merged };
}

function trailers(lines: string[], label: RegExp): string[] {
  return lines.flatMap((line) => label.exec(line)?.[1]?.trim() || []);
}

/** A single word is the id, whatever its form, except that `0042_retry` is ticket 0042. */
function trailerTickets(value: string, ids: TicketIds): string[] {
  return value.split(",").flatMap((part) => {
    const text = part.trim();
    if (/\s|:\/\//.test(text)) return ids.inLine(text);
    if (/^(?:none|n\/a|-|)$/i.test(text)) return [];
    return [/(?:^|\/)(\d{3,}(?:[a-z]\d{0,2})?)[_-][a-z]{2}/i.exec(text)?.[1] ?? text];
  });
}
