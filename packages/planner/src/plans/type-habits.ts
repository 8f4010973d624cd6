import { groupBy } from "@worklore/kernel";
import { countEach } from "../arithmetic.js";

const MIN_EXAMPLES = 30;
/** Naive Bayes is too sure of itself, so its odds are taken at a discount, and never outweigh plain wording. */
const DISCOUNT = 0.5;
const MOST = 2.5;
const SMOOTHING = 6;

/** How much a request's features speak for each type. Empty where the history has too few labels, or none of them. */
export type TypeHabits = (features: string[]) => [type: string, amount: number][];

/** Learns how a repository's own labelled commits use words. */
export function learnHabits(examples: readonly { type: string; features: string[] }[]): TypeHabits {
  const overall = countEach(examples.flatMap(({ features }) => features));
  const types = [...groupBy(examples, ({ type }) => type)].map(([type, own]) => ({
    type,
    prior: own.length / examples.length,
    seen: countEach(own.flatMap(({ features }) => features)),
  }));
  return (features) => {
    const known = features.filter((feature) => overall.has(feature));
    if (examples.length < MIN_EXAMPLES || known.length === 0) return [];
    const odds = types.map(({ type, prior, seen }): [string, number] => {
      const lift = (feature: string): number =>
        ((seen.get(feature) ?? 0) / prior + SMOOTHING) / ((overall.get(feature) ?? 0) + SMOOTHING);
      return [type, known.reduce((sum, feature) => sum + Math.log(lift(feature)), Math.log(prior))];
    });
    const best = Math.max(...odds.map(([, each]) => each));
    return odds.map(([type, each]) => [type, Math.max(0, MOST - DISCOUNT * (best - each))]);
  };
}
