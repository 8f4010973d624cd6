export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function addAt(sums: Float32Array | Float64Array | Uint32Array, index: number, amount: number): void {
  sums[index] = (sums[index] as number) + amount;
}

/** Scaled so that the highest is 1. */
export function relativeToBest<Scores extends Float32Array | Float64Array>(scores: Scores): Scores {
  let best = 0;
  for (const score of scores) best = Math.max(best, score);
  return scores.map((score) => score / (best || 1)) as Scores;
}

/** The indexes of the highest positive scores, best first. */
export function leading(scores: readonly number[], limit: number): number[] {
  const indexes = [...scores.keys()].filter((index) => (scores[index] as number) > 0);
  return indexes.sort((a, b) => (scores[b] as number) - (scores[a] as number)).slice(0, limit);
}

export function countEach<Item>(items: Iterable<Item>): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** The items that occur more than once, the most frequent first. */
export function repeated<Item>(items: Iterable<Item>): [item: Item, times: number][] {
  return [...countEach(items)].filter(([, times]) => times > 1).sort((a, b) => b[1] - a[1]);
}

/** For each key, the indexes of the items that have it. */
export function invert<Item, Key>(items: readonly Item[], keysOf: (item: Item) => Key[]): Map<Key, number[]> {
  const indexes = new Map<Key, number[]>();
  for (const [index, item] of items.entries()) {
    for (const key of keysOf(item)) {
      const known = indexes.get(key);
      if (known) known.push(index);
      else indexes.set(key, [index]);
    }
  }
  return indexes;
}

export function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}

/** The whole numbers from `first` to `last`. */
export function between(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, offset) => first + offset);
}

/** Zero where there is nothing above it. */
export function highest(scores: readonly number[]): number {
  return scores.reduce((most, score) => Math.max(most, score), 0);
}
