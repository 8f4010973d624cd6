import { type Context, type Page, type PageInput, paginate, shorten } from "@worklore/kernel";
import { type CommitSummary, changedFiles, type FileChange, summariseCommits } from "../commits/commit-summaries.js";
import { laterPaths } from "../commits/file-moves.js";
import { ensureIndexed, requireCommit, withHistory } from "../commits/history.js";
import { type Decision, type DecisionSummary, summariseDecision } from "../decisions/decision.js";
import { citedKeys } from "../decisions/decision-commits.js";
import { isCited } from "../decisions/decision-ids.js";
import { loadDecisions } from "../decisions/load-decisions.js";
import { linkToCode } from "../decisions/match-code.js";
import { type ChangedSymbol, changedSymbols } from "../symbols/changed-symbols.js";
import type { TicketLink } from "../tickets/read-message.js";
import { addCommentTickets } from "../tickets/ticket-comments.js";
import { withTitles } from "../tickets/ticket-titles.js";

/** The message cites the decision, the commit changes a symbol that it lists or its record, or they share a ticket. */
const LINKS = ["cites", "affects", "record", "ticket"] as const;

export interface CommitContext extends Omit<CommitSummary, "tickets"> {
  body: string;
  parents: string[];
  /** Whether it is the caller's HEAD or one of its ancestors. */
  is_in_head: boolean;
  tickets: (TicketLink & { title: string | null })[];
  decisions: Page<DecisionSummary & { link: (typeof LINKS)[number] }>;
  symbols: Page<ChangedSymbol>;
  files: Page<FileChange>;
}

/** The characters that each part of a reply may take, unless the caller sets a limit. */
const ROOM = { body: 2_000, decisions: 1_800, symbols: 5_000, files: 2_000 };

type Input = PageInput & { commit_sha: string };

export async function getCommitContext(input: Input, context: Context): Promise<CommitContext> {
  const decisions = await loadDecisions(context);
  return withHistory(context, async (history) => {
    const { store } = history;
    const id = await ensureIndexed(history, await requireCommit(input.commit_sha, history.git));
    const rows = store.prepare(store.build.selectFrom("commits").select(["sha", "body"]).where("id", "=", 0));
    const commit = summariseCommits(history, [id]).get(id) as CommitSummary;
    await addCommentTickets(history, [commit]);
    const files = changedFiles(history, [id]).get(id) ?? [];
    const symbols = await changedSymbols(history, [id]);

    const later = await laterPaths(history);
    const paths = new Set(files.flatMap(({ path }) => [path, later.get(path) ?? path]));
    const names = symbols.flatMap((symbol) => [symbol.qualified_name, symbol.previous_name ?? []].flat());
    const code = { names, paths: [...paths] };
    const cited = citedKeys(history, [commit]);
    const tests: Record<(typeof LINKS)[number], (decision: Decision) => boolean> = {
      cites: (decision) => isCited(decision, cited),
      affects: (decision) => linkToCode(decision, code)?.startsWith("affects") === true,
      record: (decision) => decision.extraction_method === "adr" && paths.has(decision.source_file),
      ticket: (decision) => commit.tickets.some((ticket) => ticket.id.toLowerCase() === decision.ticket?.toLowerCase()),
    };
    const linked = decisions.flatMap((decision) => {
      const link = LINKS.find((candidate) => tests[candidate](decision));
      return link ? [{ ...summariseDecision(decision), link }] : [];
    });
    linked.sort((a, b) => LINKS.indexOf(a.link) - LINKS.indexOf(b.link));
    const body = rows.get(id)?.body ?? "";
    return {
      ...commit,
      body: input.limit === undefined ? shorten(body, ROOM.body) : body,
      parents: history.graph.parents(id).flatMap((parent) => rows.get(parent)?.sha ?? []),
      is_in_head: history.includes(id),
      tickets: await withTitles(context, commit.tickets),
      decisions: paginate(linked, input, ROOM.decisions),
      symbols: paginate(symbols, input, ROOM.symbols),
      files: paginate(files, input, ROOM.files),
    };
  });
}
