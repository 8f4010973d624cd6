import { byScore, Search, TextCollection } from "@worklore/kernel";
import { type Decision, isBinding } from "./decision.js";
import { decisionKey, keysOf } from "./decision-ids.js";

export interface RankedDecision {
  decision: Decision;
  score: number;
}

/** The decisions of a worktree, ready to be searched alone or together with other texts. */
export class DecisionTexts extends TextCollection<Decision> {
  static readonly #prepared = new WeakMap<readonly Decision[], DecisionTexts>();

  static of(decisions: readonly Decision[]): DecisionTexts {
    const texts =
      DecisionTexts.#prepared.get(decisions) ??
      new DecisionTexts(decisions, ({ terms }) => FIELDS.map(([name, weight]) => ({ terms: terms[name], weight })));
    DecisionTexts.#prepared.set(decisions, texts);
    return texts;
  }

  /** Best first. One that binds nobody counts for less. */
  rank(search: Search, limit?: number): RankedDecision[] {
    return search
      .rank(this, limit)
      .map(({ item, score }) => ({ decision: item, score: score * (isBinding(item) ? 1 : NOT_BINDING_WEIGHT) }))
      .sort(byScore);
  }
}

const FIELDS = [
  ["title", 3],
  ["names", 1.5],
  ["reasons", 1],
  ["rest", 0.5],
] as const;
const NOT_BINDING_WEIGHT = 0.6;

/** The decisions that match any word of a text, best first. Mined ones come after all that were recorded as such. */
export function rankDecisions(decisions: readonly Decision[], text: string): RankedDecision[] {
  const texts = DecisionTexts.of(decisions);
  const key = decisionKey(text);
  const tier = ({ decision }: RankedDecision): number =>
    keysOf(decision).includes(key) ? 0 : decision.extraction_method === "heuristic" ? 2 : 1;
  return texts.rank(new Search(text, [texts])).sort((a, b) => tier(a) - tier(b));
}
