import { isSourceFile } from "@worklore/ast-graph";
import { type Context, groupBy, type Page, type PageInput, paginate } from "@worklore/kernel";
import type { CommitSummary, FileChange } from "../commits/commit-summaries.js";
import { changedFiles, newestFirst, summariseCommits } from "../commits/commit-summaries.js";
import { withHistory } from "../commits/history.js";
import { type DecisionSummary, summariseDecision } from "../decisions/decision.js";
import { citedKeys } from "../decisions/decision-commits.js";
import { isCited } from "../decisions/decision-ids.js";
import { loadDecisions } from "../decisions/load-decisions.js";
import { type ChangedSymbol, changedSymbols } from "../symbols/changed-symbols.js";
import {
  addCommentTickets,
  commentsInSource,
  commitsByComment,
  type TicketComment,
} from "../tickets/ticket-comments.js";
import { commitsOfTicket, resolveTicket } from "../tickets/ticket-commits.js";
import { withTitles } from "../tickets/ticket-titles.js";

export interface TicketImpact {
  ticket: string;
  title: string | null;
  commits: Page<CommitSummary>;
  decisions: Page<DecisionSummary>;
  symbols: Page<ChangedSymbol>;
  files: Page<FileChange>;
  /** Comments in today's source that name the ticket. */
  comments: Page<Omit<TicketComment, "ticket">>;
}

/** The characters that each part of a reply may take, unless the caller sets a limit. */
const ROOM = { commits: 3_000, decisions: 1_800, symbols: 4_200, files: 1_600, comments: 600 };

type Input = PageInput & { ticket_number: string };

export async function getTicketImpact(input: Input, context: Context): Promise<TicketImpact> {
  const decisions = await loadDecisions(context);
  return withHistory(context, async (history) => {
    const allComments = await commentsInSource(history);
    const otherIds = [...decisions, ...allComments].map((item) => item.ticket);
    const ticket = resolveTicket(history, input.ticket_number, otherIds);
    const isOurs = (id: string | null): boolean => id?.toLowerCase() === ticket.toLowerCase();
    const comments = allComments.filter((comment) => isOurs(comment.ticket));
    const byComment = await commitsByComment(history, ticket, comments);
    const ids = newestFirst(history, [...commitsOfTicket(history, ticket), ...byComment]);
    const commits = [...summariseCommits(history, ids).values()];
    const unnamed = commits.filter(({ tickets }) => !tickets.some(({ id }) => isOurs(id)));
    await addCommentTickets(history, unnamed);
    const cited = citedKeys(history, commits);
    const linked = decisions.filter((decision) => isOurs(decision.ticket) || isCited(decision, cited));
    const changesByPath = groupBy([...changedFiles(history, ids).values()].flat(), ({ path }) => path);
    const files = [...changesByPath.values()].map(netChange);
    files.sort((a, b) => Number(isSourceFile(b.path)) - Number(isSourceFile(a.path)) || (a.path < b.path ? -1 : 1));
    const places = comments.map(({ file, line }) => ({ file, line }));
    return {
      ticket,
      title: (await withTitles(context, [{ id: ticket }]))[0]?.title ?? null,
      commits: paginate(commits, input, ROOM.commits),
      decisions: paginate(linked.map(summariseDecision), input, ROOM.decisions),
      symbols: paginate(await changedSymbols(history, ids), input, ROOM.symbols),
      files: paginate(files, input, ROOM.files),
      comments: paginate(places, input, ROOM.comments),
    };
  });
}

/** What a file's changes, newest first, come to. */
function netChange(changes: FileChange[]): FileChange {
  const [newest] = changes as [FileChange];
  return newest.change === "modified" ? (changes.find(({ change }) => change !== "modified") ?? newest) : newest;
}
