import { sum } from "../arithmetic.js";
import type { Term } from "../search/terms.js";
import type { Changes } from "./changes.js";

/** How a term goes with the file to change: how often that file holds it, and how often it would by chance. */
export interface TermRecord {
  rate: number;
  chance: number;
}

const COMMITS_READ = 60;
/** What is assumed of a term counts as this many commits. */
const ASSUMPTION = 3;

/**
 * Looks at the commits that had the term in their subjects. A word such as "typo" or "review" is rare in the code, and
 * yet says nothing of the place; only the history can show that.
 */
export function recordOf(term: Term, holders: readonly number[], changes: Changes, assumedLift: number): TermRecord {
  const holding = new Set(holders);
  const chance = sum(holders.map((index) => changes.chances[index] as number));
  let hits = ASSUMPTION * (chance + (1 - chance) * assumedLift);
  let commits = ASSUMPTION;
  for (const age of changes.past.agesWith(term)) {
    const files = changes.files[age] as number[];
    if (!changes.chances[files[0] ?? -1]) continue;
    for (const index of files) if (holding.has(index)) hits += 1 / files.length;
    if (++commits === COMMITS_READ) break;
  }
  return { rate: hits / commits, chance };
}

/** From 0 for a term that the right file holds only by chance, to 1 for one that it always holds. */
export function liftOf({ rate, chance }: TermRecord): number {
  return Math.max(0, (rate - chance) / (1.001 - chance));
}

/** The logarithm of the factor by which holding the term raises a file's odds. */
export function oddsOf({ rate, chance }: TermRecord): number {
  // The margins keep it finite for a term that no file, or every file, holds.
  const logOdds = (share: number): number => Math.log((share + 0.007) / (1.05 - share));
  return Math.max(0, logOdds(rate) - logOdds(chance));
}
