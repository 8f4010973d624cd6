import type { Context } from "@worklore/kernel";
import { type CommitSummary, summariseCommits } from "../commits/commit-summaries.js";
import { withHistory } from "../commits/history.js";
import type { Decision } from "../decisions/decision.js";
import { type CommitLink, commitsOfDecision } from "../decisions/decision-commits.js";
import { findDecision, loadDecisions } from "../decisions/load-decisions.js";
import { type AffectedCode, resolveTargets } from "../decisions/resolve-targets.js";
import { ticketTitles } from "../tickets/ticket-titles.js";

export interface DecisionDetail extends Omit<Decision, "terms"> {
  ticket_title: string | null;
  affected_code: AffectedCode[];
  commits: (CommitSummary & { link: CommitLink })[];
  commit_count: number;
}

const COMMITS_SHOWN = 10;

export async function getDecision(input: { dd_id: string }, context: Context): Promise<DecisionDetail> {
  const decision = findDecision(await loadDecisions(context), input.dd_id);
  const titles = await ticketTitles(context, decision.ticket ? [decision.ticket] : []);
  return withHistory(context, async (history) => {
    const links = [...(await commitsOfDecision(history, decision))];
    const commits = summariseCommits(
      history,
      links.slice(0, COMMITS_SHOWN).map(([id]) => id),
    );
    const { terms: _, ...stated } = decision;
    return {
      ...structuredClone(stated),
      ticket_title: titles.get(decision.ticket ?? "") ?? null,
      affected_code: await resolveTargets(history, decision.affects),
      commits: commits.map((commit, index) => ({ ...commit, link: links[index]?.[1] as CommitLink })),
      commit_count: links.length,
    };
  });
}
