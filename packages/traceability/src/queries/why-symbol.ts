import { byScore, type Context, clip } from "@worklore/kernel";
import { type History, withHistory } from "../commits/history.js";
import { linksByCitation } from "../decisions/citation-links.js";
import { linksToCode, orderByLinks } from "../decisions/decision-links.js";
import type { DecisionLink } from "../decisions/link-kinds.js";
import { loadDecisions } from "../decisions/load-decisions.js";
import type { ChangeKind } from "../symbols/change-kinds.js";
import type { LocatedSymbol } from "../symbols/locate-symbol.js";
import { type OutsideDocumentation, outsideDocumentation } from "../symbols/outside-documentation.js";
import type { HistoryEntry } from "../symbols/symbol-commits.js";
import { type SymbolTicket, traceSymbol } from "../symbols/trace-symbol.js";
import { withTitles } from "../tickets/ticket-titles.js";
import { type FoundDecision, withGist } from "./find-decisions.js";
import { isCutOff } from "./symbol-history.js";

export interface SymbolReasons {
  symbol: Omit<LocatedSymbol, "definitions">;
  documentation: OutsideDocumentation[];
  decisions: (FoundDecision & { link: DecisionLink })[];
  tickets: SymbolTicket[];
  /** Newest first. `explanation` is the start of the message's body. */
  commits: (HistoryEntry & { explanation: string })[];
  /** How many there are of each; the lists hold those that matter most. */
  totals: { decisions: number; tickets: number; commits: number };
  is_cut_off: boolean;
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
const SCAFFOLDING =
  /^(?:[\w-]+: \S.*|git-svn-id.*|🤖.*|#{1,6} .*|[-*] \[[ x]\] .*|(?:closes|fixes|resolves|refs|see)(?: #\d*,?)+\.?)\r?$/gimu;
const ROUTINE =
  /\b(?:typos?|lint\w*|format\w*|whitespace|style|clean ?up|tidy|pep ?8|flake8|checkstyle|warnings?|final)\b/i;

export async function whySymbol(input: { qualified_name: string }, context: Context): Promise<SymbolReasons> {
  const decisions = await loadDecisions(context);
  return withHistory(context, async (history) => {
    const { located, entries, tickets, code } = await traceSymbol(history, input.qualified_name);
    const linked = orderByLinks(decisions, [
      ...(await linksToCode(context, decisions, [code])),
      ...(await linksByCitation(context, decisions, [code], false)),
    ]);
    const closest = linked.slice(0, SHOWN.decisions);
    const { definitions: _, ...symbol } = located;
    return {
      symbol,
      documentation: outsideDocumentation(context, history.config, symbol.qualified_name),
      decisions: closest.map(({ decision, link }) => ({ ...withGist(decision, GIST_LENGTH), link })),
      tickets: await withTitles(context, tickets.slice(0, SHOWN.tickets)),
      commits: chooseCommits(history, entries),
      totals: { decisions: linked.length, tickets: tickets.length, commits: entries.length },
      is_cut_off: isCutOff(history, entries),
    };
  });
}

/** The commit that made the symbol, the last that changed what it does, and those between that say the most. */
function chooseCommits({ store }: History, entries: HistoryEntry[]): SymbolReasons["commits"] {
  const bodyOf = store.prepare(store.build.selectFrom("commits").select("body").where("sha", "=", ""));
  const latest = entries.find(({ changes }) => changes.includes("body") || changes.includes("signature"));
  const scored = entries.map((entry, age) => {
    const explanation = explain(bodyOf.get(entry.sha)?.body ?? "");
    const weight = entry.changes.reduce((sum, kind) => sum + WEIGHTS[kind], 0);
    const evidence = Number(explanation !== "") + Number(entry.tickets.length > 0);
    const adjustment =
      (entry === latest ? LATEST_CHANGE_BONUS : 0) - (ROUTINE.test(entry.subject) ? ROUTINE_PENALTY : 0);
    return { commit: { ...entry, explanation }, age, weight, score: weight + evidence + adjustment };
  });
  const best = scored.filter(({ weight }) => weight > 0).sort(byScore);
  const shown = best.slice(0, SHOWN.commits);
  return shown.sort((a, b) => a.age - b.age).map(({ commit }) => commit);
}

/** The start of what a commit's body says, without trailers, references and a pull request template's scaffolding. */
function explain(body: string): string {
  return clip(body.replace(/<!--[\s\S]*?(?:-->|$)/g, "").replace(SCAFFOLDING, ""), GIST_LENGTH);
}
