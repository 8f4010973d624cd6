import { type Context, WorkloreError } from "@worklore/kernel";
import { type CommitSummary, summariseCommits } from "../commits/commit-summaries.js";
import { withHistory } from "../commits/history.js";
import { type CitingPlace, placesCiting } from "../decisions/citation-links.js";
import type { Decision, DecisionLookup } from "../decisions/decision.js";
import { type CommitLink, commitsOfDecision } from "../decisions/decision-commits.js";
import { decisionKey } from "../decisions/decision-ids.js";
import { loadDecisions } from "../decisions/load-decisions.js";
import { type AffectedCode, resolveTargets } from "../decisions/resolve-targets.js";
import { withTitles } from "../tickets/ticket-titles.js";

export interface DecisionDetail extends Omit<Decision, keyof DecisionLookup> {
  ticket_title: string | null;
  affected_code: AffectedCode[];
  /** The comments and annotations that name it. */
  cited_in: CitingPlace[];
  /** The line of the file from which the reply shows `text`. */
  from_line: number;
  commits: (CommitSummary & { link: CommitLink })[];
  commit_count: number;
}

const COMMITS_SHOWN = 10;
const MAX_CANDIDATES = 20;

export async function getDecision(
  input: { dd_id: string; from_line?: number },
  context: Context,
): Promise<DecisionDetail> {
  const all = await loadDecisions(context);
  const decision = findDecision(all, input.dd_id);
  const [ticket] = await withTitles(context, decision.ticket ? [{ id: decision.ticket }] : []);
  return withHistory(context, async (history) => {
    const links = await commitsOfDecision(history, decision);
    const commits = summariseCommits(history, [...links.keys()].slice(0, COMMITS_SHOWN));
    const { keys, terms, targets, ...stated } = decision;
    return {
      ...structuredClone(stated),
      ticket_title: ticket?.title ?? null,
      affected_code: await resolveTargets(history, decision.affects),
      cited_in: await placesCiting(context, all, decision),
      from_line: Math.max(decision.text_line, input.from_line ?? 0),
      commits: [...commits].map(([id, commit]) => ({ ...commit, link: links.get(id) as CommitLink })),
      commit_count: links.size,
    };
  });
}

/** The decision that a caller names by id, number, file or `file:line`. */
function findDecision(decisions: readonly Decision[], given: string): Decision {
  const text = given.trim();
  const exact = decisions.filter(({ id, source_file, line }) => [id, `${source_file}:${line}`].includes(text));
  const named = (...ids: string[]): Decision[] => {
    const keys = ids.map(decisionKey);
    return decisions.filter((each) => each.source_file === text || each.keys.some((key) => keys.includes(key)));
  };
  // A bare number is a decision's before it is a proposal's.
  const spellings = /^\d+$/.test(text)
    ? [
        [`adr-${text}`, `dr-${text}`],
        [`rfc-${text}`, `kep-${text}`],
      ]
    : [[text]];
  const found = [exact, ...spellings.map((ids) => named(...ids))].find((some) => some.length > 0) ?? [];
  if (found.length === 1) return found[0] as Decision;
  if (found.length === 0) {
    throw new WorkloreError("decision_not_found", `There is no decision "${given}".`, "Find it with search_decisions.");
  }
  const places = found.slice(0, MAX_CANDIDATES).map(({ source_file, line }) => `${source_file}:${line}`);
  throw new WorkloreError("ambiguous_decision", `"${given}" names several decisions.`, `Use: ${places.join(", ")}`);
}
