import { byScore, memoize, Search, TextCollection } from "@worklore/kernel";
import { type Decision, isBinding } from "./decision.js";
import { decisionKey } from "./decision-ids.js";

export interface RankedDecision {
  decision: Decision;
  score: number;
}

const FIELDS = ["title", "names", "reasons", "rest", "other"] as const;
const FIELD_WEIGHTS = { title: 3, names: 1.5, reasons: 1, rest: 0.5, other: 0.3 };
const NOT_BINDING_WEIGHT = 0.6;

/** The decisions of a worktree, ready to be searched alone or together with other texts. */
export class DecisionTexts extends TextCollection<Decision> {
  static readonly of = memoize((decisions: readonly Decision[]) => new DecisionTexts(decisions, fieldsOf));

  /** Best first. One that binds nobody counts for less. */
  rank(search: Search, limit?: number): RankedDecision[] {
    return search
      .rank(this, limit)
      .map(({ item, score }) => ({ decision: item, score: score * this.weightOf(item) }))
      .sort(byScore);
  }

  /** What a decision's score is multiplied by. */
  weightOf(decision: Decision): number {
    return isBinding(decision) ? 1 : NOT_BINDING_WEIGHT;
  }
}

function fieldsOf({ terms }: Decision) {
  return FIELDS.map((name) => ({ terms: terms[name], weight: FIELD_WEIGHTS[name] }));
}

/** The decisions that match any word of a text, best first. The one whose id it is comes before all. */
export function rankDecisions(decisions: readonly Decision[], text: string): RankedDecision[] {
  const texts = DecisionTexts.of(decisions);
  const key = decisionKey(text);
  const isNamed = ({ decision }: RankedDecision): number => Number(decision.keys.includes(key));
  return texts.rank(new Search(text, [texts])).sort((a, b) => isNamed(b) - isNamed(a));
}
