import { count } from "@worklore/kernel";
import type { Document } from "../search/corpus.js";
import { type PastCommit, type PastCommits, scopeTerm } from "../search/past-commits.js";
import type { Term } from "../search/terms.js";
import type { Evidence } from "./evidence.js";
import type { Request } from "./read-request.js";
import type { FileSignal } from "./weights.js";

const SIMILAR_COMMITS = 30;

/** A commit's say falls with its age in commits. */
const recency = (age: number, halfLife: number): number => 1 / (1 + (age / halfLife) ** 2);

/** What similar commits changed, which files go with the title's words, and which change often. */
export function matchHistory({ terms, scope }: Request, evidence: Evidence, past: PastCommits): void {
  const vote = (signal: FileSignal, query: ReadonlyMap<Term, number>): void => {
    for (const { commit, score } of past.similar(query, SIMILAR_COMMITS)) {
      const note = `changed by the similar commit ${commit.sha.slice(0, 8)} "${commit.subject.slice(0, 80)}"`;
      const amount = score ** 3 / Math.sqrt(commit.files.length);
      for (const file of commit.files) evidence.add(signal, evidence.indexOfPath(file), amount, note);
    }
    evidence.fill(signal, (_, index) => Math.sqrt(evidence.value(signal, index)));
  };
  vote("titleCommits", terms.title);
  if (terms.prose.size + terms.code.size > 0) vote("bodyCommits", new Map([...terms.code, ...terms.prose]));

  /** Adds, for each file, the share of the commits with this term that changed it. */
  const associate = (signal: FileSignal, term: Term, worth: number): void => {
    const ages = past.agesWith(term);
    const say = (age: number): number => 0.1 + recency(age, 600);
    const total = ages.reduce((sum, age) => sum + say(age), 0.5);
    for (const age of ages) {
      for (const file of (past.commits[age] as PastCommit).files) {
        evidence.add(signal, evidence.indexOfPath(file), (worth * say(age)) / total);
      }
    }
  };
  for (const term of terms.title.keys()) associate("wordHistory", term, past.rarityOf(term));
  if (scope) associate("scopeHistory", scopeTerm(scope), 1);
  evidence.fill("scopeHistory", (_, index) => Math.sqrt(evidence.value("scopeHistory", index)));

  const activity = (path: string, halfLife: number): number =>
    Math.log1p(past.agesOf(path).reduce((sum, age) => sum + recency(age, halfLife), 0));
  evidence.fill("changedLately", ({ path }) => activity(path, 100));
  evidence.fill("changedOften", ({ path }) => activity(path, 1500));
  evidence.relativeToBest("titleCommits", "bodyCommits", "wordHistory", "changedLately", "changedOften");
}

/** The files that usually change along with the seeds. */
export function matchCompanions(evidence: Evidence, past: PastCommits, seeds: number[]): void {
  for (const [rank, seed] of seeds.entries()) {
    const { path } = evidence.documents[seed] as Document;
    for (const { file, together, of } of companionsOf(past, path)) {
      const note = `changed with ${path} in ${together} of ${count(of, "commit")}`;
      evidence.add("companion", evidence.indexOfPath(file), together / (of + 2) / (1 + rank / 2), note);
    }
  }
  evidence.dampen("companion");
}

/** The files that changed more than once with a file in its latest commits, the most frequent first. */
export function companionsOf(past: PastCommits, path: string): { file: string; together: number; of: number }[] {
  const ages = past.agesOf(path).slice(0, 60);
  const counts = new Map<string, number>();
  for (const file of ages.flatMap((age) => (past.commits[age] as PastCommit).files)) {
    if (file !== path) counts.set(file, (counts.get(file) ?? 0) + 1);
  }
  return [...counts]
    .filter(([, together]) => together > 1)
    .map(([file, together]) => ({ file, together, of: ages.length }))
    .sort((a, b) => b.together - a.together);
}
