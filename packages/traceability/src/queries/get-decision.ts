import { type Context, WorkloreError } from "@worklore/kernel";
import { type CommitSummary, summariseCommits } from "../commits/commit-summaries.js";
import { withHistory } from "../commits/history.js";
import type { Decision, DecisionLookup } from "../decisions/decision.js";
import { type CommitLink, commitsOfDecision } from "../decisions/decision-commits.js";
import { decisionKey } from "../decisions/decision-ids.js";
import { loadDecisions } from "../decisions/load-decisions.js";
import { type AffectedCode, resolveTargets } from "../decisions/resolve-targets.js";
import { withTitles } from "../tickets/ticket-titles.js";

export interface DecisionDetail extends Omit<Decision, keyof DecisionLookup> {
  ticket_title: string | null;
  affected_code: AffectedCode[];
  commits: (CommitSummary & { link: CommitLink })[];
  commit_count: number;
}

const COMMITS_SHOWN = 10;
const MAX_CANDIDATES = 20;

export async function getDecision(input: { dd_id: string }, context: Context): Promise<DecisionDetail> {
  const decision = findDecision(await loadDecisions(context), input.dd_id);
  const [ticket] = await withTitles(context, decision.ticket ? [{ id: decision.ticket }] : []);
  return withHistory(context, async (history) => {
    const links = await commitsOfDecision(history, decision);
    const commits = summariseCommits(history, [...links.keys()].slice(0, COMMITS_SHOWN));
    const { keys, terms, targets, ...stated } = decision;
    return {
      ...structuredClone(stated),
      ticket_title: ticket?.title ?? null,
      affected_code: await resolveTargets(history, decision.affects),
      commits: [...commits].map(([id, commit]) => ({ ...commit, link: links.get(id) as CommitLink })),
      commit_count: links.size,
    };
  });
}

/** The decision that a caller names by id, number, file or `file:line`. */
function findDecision(decisions: readonly Decision[], given: string): Decision {
  const text = given.trim();
  const keys = /^\d+$/.test(text) ? [`adr-${text}`, `dr-${text}`].map(decisionKey) : [decisionKey(text)];
  const exact = decisions.filter(({ id, source_file, line }) => [id, `${source_file}:${line}`].includes(text));
  const loose = (decision: Decision): boolean =>
    decision.source_file === text || decision.keys.some((key) => keys.includes(key));
  const found = exact.length > 0 ? exact : decisions.filter(loose);
  if (found.length === 1) return found[0] as Decision;
  if (found.length === 0) {
    throw new WorkloreError("decision_not_found", `There is no decision "${given}".`, "Find it with search_decisions.");
  }
  const places = found.slice(0, MAX_CANDIDATES).map(({ source_file, line }) => `${source_file}:${line}`);
  throw new WorkloreError("ambiguous_decision", `"${given}" names several decisions.`, `Use: ${places.join(", ")}`);
}
