import { count } from "@worklore/kernel";
import { addAt, countEach, repeated, sum } from "../arithmetic.js";
import type { Document } from "../search/corpus.js";
import type { PastCommits } from "../search/past-commits.js";
import { openingTerm } from "../search/subject-line.js";
import type { Term } from "../search/terms.js";
import { type Changes, HABIT_HALF_LIFE, recency } from "./changes.js";
import type { Evidence } from "./evidence.js";
import type { TextMatch } from "./match-text.js";
import { wantedKinds } from "./match-traits.js";
import type { Request } from "./read-request.js";
import type { FileSignal } from "./weights.js";
import { SCALES } from "./weights.js";

const SIMILAR_COMMITS = 30;
/** A file is busy if this many of the latest commits changed it. */
const BUSY = { changes: 3, latest: 100 };
const COMMITS_FOR_KINDS = 200;
const COMMITS_FOR_COMPANIONS = 60;
const OLDEST_COMMIT_WEIGHT = 0.1;
/** Counted as if seen, so that a few commits prove little. */
const ASSUMED_COMMITS = { ofFile: 0.3, ofWantedKind: 4, ofOtherKind: 0.3, ofAnyKind: 5, withoutCompanion: 2 };
/** In commits. */
const HALF_LIVES = { inHand: 60, lately: 250, often: 4000 };
/** Activity is counted in changes for this many commits. */
const RATE_COMMITS = 1000;
/** How quickly the work in hand stops counting as the title's words point to a file. */
const IN_HAND_DECAY = 1.5;

/** What similar commits changed, which files go with the title's words, and which change often. */
export function matchHistory(request: Request, { weights }: TextMatch, evidence: Evidence, changes: Changes): void {
  const vote = (signal: FileSignal, query: ReadonlyMap<Term, number>): void => {
    for (const { commit, score } of query.size > 0 ? changes.past.similar(query, SIMILAR_COMMITS) : []) {
      const note = `changed by the similar commit ${commit.sha.slice(0, 8)} "${commit.subject.slice(0, 80)}"`;
      // Cubed, so that one close match outweighs many loose ones.
      const amount = score ** 3 / Math.sqrt(commit.files.length);
      for (const file of commit.files) evidence.add(signal, evidence.indexOfPath(file), amount, note);
    }
    evidence.fill(signal, (_, index) => Math.sqrt(evidence.value(signal, index)));
    evidence.relativeToBest(signal);
  };
  vote("titleCommits", weights.title);
  vote("bodyCommits", new Map([...weights.code, ...weights.prose]));
  const byFolder = folderSummer(evidence.documents);
  matchHabits(request, evidence, changes, byFolder);
  matchActivity(evidence, changes, byFolder);
}

type ByFolder = (amounts: Float64Array) => Float64Array;

/** Gives each file the sum over its folder. */
function folderSummer(documents: readonly Document[]): ByFolder {
  const firsts = new Map(documents.map(({ folder }, index) => [folder, index]));
  const slots = documents.map(({ folder }) => firsts.get(folder) as number);
  return (amounts) => {
    const sums = new Float64Array(slots.length);
    for (let index = 0; index < slots.length; index++) addAt(sums, slots[index] as number, amounts[index] as number);
    return sums.map((_, index) => sums[slots[index] as number] as number);
  };
}

/** Whether commits with the title's words changed a file more than other commits did, or less. */
function matchHabits(request: Request, evidence: Evidence, changes: Changes, byFolder: ByFolder): void {
  const weightOf = (age: number): number => OLDEST_COMMIT_WEIGHT + recency(age, HABIT_HALF_LIFE);
  const usual = changes.tally(weightOf);
  const usualInFolder = byFolder(usual);
  const total = sum(usual);
  if (total === 0) return;
  const compare = (signal: FileSignal, seen: Float64Array, overall: Float64Array, share: number): void => {
    const column = evidence.column(signal);
    for (let index = 0; index < column.length; index++) {
      const expected = (overall[index] as number) * share + ASSUMED_COMMITS.ofFile;
      addAt(column, index, Math.log(((seen[index] as number) + ASSUMED_COMMITS.ofFile) / expected) / SCALES.habit);
    }
  };
  for (const term of request.terms.title.keys()) {
    const seen = changes.tally(weightOf, changes.past.agesWith(term));
    const share = sum(seen) / total;
    compare("wordHabit", seen, usual, share);
    compare("folderHabit", byFolder(seen), usualInFolder, share);
  }
  // What a `fix:`, a `docs:` or an "Add" changes in this repository.
  const ages = changes.past.agesOpeningWith(openingTerm(request));
  const seen = changes.tally(weightOf, ages);
  compare("openingHabit", seen, usual, sum(seen) / total);
  const latest = changes.tally(() => 1, ages.slice(0, COMMITS_FOR_KINDS));
  matchKinds(request, evidence, latest);
}

/** How many of some commits changed each kind of file. */
function matchKinds(request: Request, evidence: Evidence, changed: Float64Array): void {
  const groupOf = ({ kind, isAside }: Document): string => (isAside ? `${kind} aside` : kind);
  const byGroup = new Map<string, number>(wantedKinds(request).map((kind) => [kind, ASSUMED_COMMITS.ofWantedKind]));
  const commitsOf = (document: Document): number => byGroup.get(groupOf(document)) ?? ASSUMED_COMMITS.ofOtherKind;
  for (const [index, document] of evidence.documents.entries()) {
    byGroup.set(groupOf(document), commitsOf(document) + (changed[index] as number));
  }
  const all = sum(changed) + ASSUMED_COMMITS.ofAnyKind;
  evidence.fill("kindHabit", (document) => Math.log(commitsOf(document) / all) / SCALES.kindHabit);
}

function matchActivity(evidence: Evidence, changes: Changes, byFolder: ByFolder): void {
  const activity = (halfLife: number): Float64Array => changes.tally((age) => recency(age, halfLife) / halfLife);
  const fill = (signal: FileSignal, rates: Float64Array, factor = 1): void =>
    evidence.fill(signal, (_, at) => (factor * Math.log1p(RATE_COMMITS * (rates[at] as number))) / SCALES.activity);
  const lately = activity(HALF_LIVES.lately);
  fill("changedLately", lately);
  fill("changedOften", activity(HALF_LIVES.often));
  fill("folderChanged", byFolder(lately));
  // The less a title tells, the likelier it goes on with the work in hand.
  const sourceOdds = evidence.column("titleOdds").filter((_, index) => changes.chances[index]);
  const bestOdds = sourceOdds.reduce((most, odds) => Math.max(most, odds), 0);
  fill("workInHand", activity(HALF_LIVES.inHand), Math.exp(-IN_HAND_DECAY * bestOdds));
  const latest = changes.files.slice(0, BUSY.latest);
  for (const [index, times] of countEach(latest.flat())) {
    const note = `changed in ${times} of the latest ${latest.length} commits`;
    if (times >= BUSY.changes) evidence.add("busy", index, 1, note);
  }
}

/** The files that usually change along with the seeds. */
export function matchCompanions(evidence: Evidence, past: PastCommits, seeds: number[]): void {
  for (const [rank, seed] of seeds.entries()) {
    const { path } = evidence.documents[seed] as Document;
    for (const { file, together, of } of companionsOf(past, path)) {
      const note = `changed with ${path} in ${together} of ${count(of, "commit")}`;
      const share = together / (of + ASSUMED_COMMITS.withoutCompanion);
      evidence.add("companion", evidence.indexOfPath(file), share / (1 + rank / 2), note);
    }
  }
  evidence.dampen("companion");
}

/** The files that changed more than once with a file in its latest commits, the most frequent first. */
export function companionsOf(past: PastCommits, path: string): { file: string; together: number; of: number }[] {
  const ages = past.agesOf(path).slice(0, COMMITS_FOR_COMPANIONS);
  const others = ages.flatMap((age) => past.commits[age]?.files ?? []).filter((file) => file !== path);
  return repeated(others).map(([file, together]) => ({ file, together, of: ages.length }));
}
