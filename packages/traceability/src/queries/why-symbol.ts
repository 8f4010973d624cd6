import { byScore, type Context, errorCode, projectPath } from "@worklore/kernel";
import { bodyReader, explainCommit, proseOf } from "../commits/explain-commit.js";
import { type History, withHistory } from "../commits/history.js";
import { isRoutine } from "../commits/routine-commit.js";
import { linksByCitation } from "../decisions/citation-links.js";
import { linksToCode, orderByLinks } from "../decisions/decision-links.js";
import type { DecisionLink } from "../decisions/link-kinds.js";
import { loadDecisions } from "../decisions/load-decisions.js";
import { nameParts } from "../decisions/match-code.js";
import { statFile } from "../documents/working-files.js";
import type { ChangeKind } from "../symbols/change-kinds.js";
import { type LocatedSymbol, locateSymbol } from "../symbols/locate-symbol.js";
import { type OutsideDocumentation, outsideDocumentation } from "../symbols/outside-documentation.js";
import { type HistoryEntry, readSymbolCommits, type SymbolCommits } from "../symbols/symbol-commits.js";
import { type SymbolTicket, traceSymbol } from "../symbols/trace-symbol.js";
import { withTitles } from "../tickets/ticket-titles.js";
import { type FoundDecision, withGist } from "./find-decisions.js";
import { isCutOff } from "./symbol-history.js";
import { explainLine, type FileLine, type LineReasons } from "./why-line.js";

export interface SymbolReasons {
  /** Only for a `path:line`. */
  statement?: LineReasons;
  symbol: Omit<LocatedSymbol, "definitions">;
  documentation: OutsideDocumentation[];
  decisions: (FoundDecision & { link: DecisionLink })[];
  tickets: SymbolTicket[];
  /** Newest first. `explanation` is what the message's body says of the symbol, or else its start. */
  commits: (HistoryEntry & { explanation: string })[];
  /** How many there are of each; the lists hold those that matter most. */
  totals: { decisions: number; tickets: number; commits: number };
  is_cut_off: boolean;
  /** Time ran out, so all of this rests on the recent part of its history. A later call has more. */
  is_partial: boolean;
}

const SHOWN = { decisions: 6, tickets: 8, commits: 8 };
const GIST_LENGTH = 240;
const LATEST_CHANGE_BONUS = 10;
const ROUTINE_PENALTY = 2.5;
const WEIGHTS: Record<ChangeKind, number> = {
  added: 20,
  removed: 20,
  renamed: 4,
  signature: 4,
  body: 3,
  moved: 1,
  documentation: 0.5,
  formatting: 0,
};

export async function whySymbol(input: { qualified_name: string }, context: Context): Promise<SymbolReasons> {
  const decisions = await loadDecisions(context);
  return withHistory(context, async (history) => {
    const place = lineNamed(context, input.qualified_name);
    const statement = place && (await explainLine(history, place));
    const located = await locateSymbol(history, input.qualified_name).catch((error) => wholeFile(error, statement));
    const [past] = (await readSymbolCommits(history, [located])) as [SymbolCommits];
    const { entries, tickets, code } = await traceSymbol(history, input.qualified_name, located, past);
    const linked = orderByLinks(decisions, [
      ...(await linksToCode(context, decisions, [code])),
      ...(await linksByCitation(context, decisions, [code], false)),
    ]);
    const closest = linked.slice(0, SHOWN.decisions);
    const { definitions: _, ...symbol } = located;
    return {
      ...(statement && { statement }),
      symbol,
      documentation: outsideDocumentation(context, history.config, symbol.qualified_name),
      decisions: closest.map(({ decision, link }) => ({ ...withGist(decision, GIST_LENGTH), link })),
      tickets: await withTitles(context, tickets.slice(0, SHOWN.tickets)),
      commits: chooseCommits(history, entries),
      totals: { decisions: linked.length, tickets: tickets.length, commits: entries.length },
      is_cut_off: isCutOff(history, entries),
      is_partial: past.isPartial,
    };
  });
}

/** A route or a title may end in a colon and a number too, so the file must exist. */
function lineNamed(context: Context, text: string): FileLine | undefined {
  const [, path, line] = /^(.+?):(\d+)(?::\d+)?$/s.exec(text) ?? [];
  const file = path && projectPath(context.project, path);
  return file && statFile(context, file) ? { file, line: Number(line) } : undefined;
}

/** A line of a file that the graph does not parse has that file as its symbol. */
function wholeFile(error: unknown, statement: LineReasons | undefined): LocatedSymbol {
  if (!statement || !/^(?:file_not_found|file_skipped)$/.test(errorCode(error))) throw error;
  const { file, nested_repository } = statement;
  const nested = nested_repository && { nested_repository };
  return { qualified_name: file, kind: "file", file, line: 1, ...nested, exists: true, definitions: [] };
}

/** The commit that made the symbol, the last that changed what it does, and those between that say the most. */
function chooseCommits(history: History, entries: HistoryEntry[]): SymbolReasons["commits"] {
  const bodyOf = bodyReader(history);
  const latest = entries.find(({ changes }) => changes.includes("body") || changes.includes("signature"));
  const scored = entries.map((entry, age) => {
    const weight = entry.changes.reduce((sum, kind) => sum + WEIGHTS[kind], 0);
    const evidence = Number(proseOf(bodyOf(entry.sha)) !== "") + Number(entry.tickets.length > 0);
    const adjustment = (entry === latest ? LATEST_CHANGE_BONUS : 0) - (isRoutine(entry.subject) ? ROUTINE_PENALTY : 0);
    return { entry, age, weight, score: weight + evidence + adjustment };
  });
  const best = scored.filter(({ weight }) => weight > 0).sort(byScore);
  const shown = best.slice(0, SHOWN.commits);
  return shown
    .sort((a, b) => a.age - b.age)
    .map(({ entry }) => {
      const names = [entry.qualified_name, entry.previous_name ?? ""].flatMap((name) => nameParts(name).slice(-1));
      return { ...entry, explanation: explainCommit(bodyOf(entry.sha), { names }) };
    });
}
