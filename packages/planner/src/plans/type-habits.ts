const MIN_EXAMPLES = 30;
/** Naive Bayes is too sure of itself, so its odds are taken at a discount, and never outweigh plain wording. */
const DISCOUNT = 0.5;
const MOST = 2.5;
const SMOOTHING = 6;

/** How a repository's own labelled commits use words. */
export class TypeHabits {
  readonly #total: number;
  readonly #byType = new Map<string, { examples: number; features: Map<string, number> }>();
  readonly #overall = new Map<string, number>();

  constructor(examples: readonly { type: string; features: string[] }[]) {
    this.#total = examples.length;
    for (const { type, features } of examples) {
      const seen = this.#byType.get(type) ?? { examples: 0, features: new Map<string, number>() };
      this.#byType.set(type, seen);
      seen.examples++;
      for (const feature of features) {
        seen.features.set(feature, (seen.features.get(feature) ?? 0) + 1);
        this.#overall.set(feature, (this.#overall.get(feature) ?? 0) + 1);
      }
    }
  }

  /** How much the features speak for each type. Empty where the history has too few labels, or none of the features. */
  weigh(features: string[]): [type: string, amount: number][] {
    const known = features.filter((feature) => this.#overall.has(feature));
    if (this.#total < MIN_EXAMPLES || known.length === 0) return [];
    const odds = [...this.#byType].map(([type, seen]): [string, number] => {
      const prior = seen.examples / this.#total;
      const lift = (feature: string): number =>
        ((seen.features.get(feature) ?? 0) / prior + SMOOTHING) / ((this.#overall.get(feature) ?? 0) + SMOOTHING);
      return [type, known.reduce((sum, feature) => sum + Math.log(lift(feature)), Math.log(prior))];
    });
    const best = Math.max(...odds.map(([, each]) => each));
    return odds.map(([type, each]) => [type, Math.max(0, MOST - DISCOUNT * (best - each))]);
  }
}
