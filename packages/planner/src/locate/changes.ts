import { addAt, sum } from "../arithmetic.js";
import type { PastCommits } from "../search/past-commits.js";
import type { Evidence } from "./evidence.js";

/** The age in commits at which a commit tells half as much about what is usually changed. */
export const HABIT_HALF_LIFE = 600;
/** The least weight of a commit, and of a source file that no commit changed. */
const LEAST_WEIGHT = 0.05;

/** A commit's weight falls with its age in commits. */
export function recency(age: number, halfLife: number): number {
  return 1 / (1 + (age / halfLife) ** 2);
}

/** The past commits, as changes to the files that exist now. */
export class Changes {
  readonly past: PastCommits;
  /** By a commit's age, the files that it was about: its source files, or its others if it has none. */
  readonly files: readonly (readonly number[])[];
  /** For each source file, the chance that a change is to it, before anything is known of the request. */
  readonly chances: Float64Array;
  readonly #fileCount: number;

  constructor(past: PastCommits, evidence: Evidence) {
    const { documents } = evidence;
    const isSource = (index: number): boolean => documents[index]?.kind === "source";
    this.past = past;
    this.#fileCount = documents.length;
    this.files = past.commits.map(({ files }) => {
      const present = files.map((path) => evidence.indexOfPath(path)).filter((index) => index !== undefined);
      return present.some(isSource) ? present.filter(isSource) : present;
    });
    const changed = this.tally((age) => LEAST_WEIGHT + recency(age, HABIT_HALF_LIFE));
    const amounts = changed.map((each, index) => (isSource(index) ? each + LEAST_WEIGHT : 0));
    const total = sum(amounts) || 1;
    this.chances = amounts.map((each) => each / total);
  }

  /** Shares out each commit's weight among its files. */
  tally(weightOf: (age: number) => number, ages: Iterable<number> = this.files.keys()): Float64Array {
    const sums = new Float64Array(this.#fileCount);
    for (const age of ages) {
      const files = this.files[age] as number[];
      const share = weightOf(age) / files.length;
      for (const index of files) addAt(sums, index, share);
    }
    return sums;
  }
}
