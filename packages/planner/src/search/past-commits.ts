import { type Context, gitText, rarity, resolveCommit, saturate } from "@worklore/kernel";
import { type ListedCommit, readCommits } from "@worklore/traceability";
import { withSearchStore } from "./search-store.js";
import { openingTerm, readSubjectLine } from "./subject-line.js";
import { distinctTerms, type Term } from "./terms.js";

export interface PastCommit {
  sha: string;
  date: string;
  subject: string;
  /** By their present paths. Empty for a sweeping commit, which says nothing of any one file. */
  files: string[];
  terms: Term[];
  opening: Term;
}

export interface SimilarCommit {
  commit: PastCommit;
  score: number;
}

const MAX_COMMITS = 10_000;
const MAX_FILES = 20;
const MAX_CATCH_UP = 200;

/** The newest commits behind HEAD, searchable by the words of their subjects. */
export class PastCommits {
  readonly head: string;
  /** Newest first, so that an index is an age. */
  readonly commits: readonly PastCommit[];
  readonly #byTerm = new Map<Term, number[]>();
  readonly #byOpening = new Map<Term, number[]>();
  readonly #byFile = new Map<string, number[]>();
  readonly #averageLength: number;

  constructor(head: string, commits: readonly PastCommit[]) {
    this.head = head;
    this.commits = commits;
    let length = 0;
    for (const [age, { terms, opening, files }] of commits.entries()) {
      if (files.length === 0) continue;
      length += terms.length;
      for (const term of terms) this.#byTerm.get(term)?.push(age) ?? this.#byTerm.set(term, [age]);
      this.#byOpening.get(opening)?.push(age) ?? this.#byOpening.set(opening, [age]);
      for (const file of files) this.#byFile.get(file)?.push(age) ?? this.#byFile.set(file, [age]);
    }
    this.#averageLength = length / commits.length || 1;
  }

  agesWith(term: Term): readonly number[] {
    return this.#byTerm.get(term) ?? [];
  }

  agesOpeningWith(term: Term): readonly number[] {
    return this.#byOpening.get(term) ?? [];
  }

  agesOf(file: string): readonly number[] {
    return this.#byFile.get(file) ?? [];
  }

  rarityOf(term: Term): number {
    return rarity(this.agesWith(term).length, this.commits.length);
  }

  /** The commits whose subjects best match the weighted terms. Of two that match alike, the newer wins. */
  similar(terms: ReadonlyMap<Term, number>, limit: number): SimilarCommit[] {
    const scores = new Float64Array(this.commits.length);
    for (const [term, weight] of terms) {
      const worth = weight * this.rarityOf(term);
      for (const age of this.agesWith(term)) scores[age] = (scores[age] as number) + worth;
    }
    for (const [age, { terms: own }] of this.commits.entries()) {
      const freshness = 0.7 + 0.3 / (1 + age / 1000);
      scores[age] = (scores[age] as number) * saturate(1, own.length / this.#averageLength) * freshness;
    }
    const least = scores.toSorted().at(-limit) || Number.MIN_VALUE;
    const found: SimilarCommit[] = [];
    for (const [age, score] of scores.entries()) {
      if (score >= least) found.push({ commit: this.commits[age] as PastCommit, score });
    }
    return found.sort((a, b) => b.score - a.score).slice(0, limit);
  }
}

export async function readPastCommits(context: Context): Promise<PastCommits> {
  const { project, session } = context;
  const head = await headOf(context);
  if (!head) return new PastCommits("", []);
  const kept = await session.resource(`past commits ${project.localDataFolder}`, async () => {
    const past = await withSearchStore(context, (store) => {
      const row = store.get(store.build.selectFrom("history").selectAll());
      return new PastCommits(row?.head ?? "", row ? JSON.parse(row.commits) : []);
    });
    return { past, close() {} };
  });
  if (kept.past.head === head) return kept.past;
  const commits =
    (await catchUp(context, kept.past, head)) ?? (await readCommits(context, { limit: MAX_COMMITS })).map(toPastCommit);
  const past = new PastCommits(head, commits);
  kept.past = past;
  await withSearchStore(context, (store) =>
    store.write(() => {
      store.run(store.build.deleteFrom("history"));
      store.run(store.build.insertInto("history").values({ head, commits: JSON.stringify(commits) }));
    }, context),
  );
  return past;
}

/** Absent outside git, and before the first commit. */
export async function headOf({ project, signal }: Context): Promise<string | undefined> {
  return project.git && resolveCommit("HEAD", { cwd: project.root, signal });
}

/** Where HEAD has only moved on by a few commits that rename nothing, the older ones need not be read again. */
async function catchUp(context: Context, known: PastCommits, head: string): Promise<PastCommit[] | undefined> {
  if (known.commits.length === 0) return undefined;
  const args = ["rev-list", "--left-right", "--no-merges", `-${MAX_CATCH_UP}`, `${known.head}...${head}`, "--"];
  const options = { cwd: context.project.root, signal: context.signal, allowedExitCodes: [128] };
  const differing = (await gitText(args, options)).split("\n").filter(Boolean);
  if (differing.length === 0 || differing.length === MAX_CATCH_UP) return undefined;
  const added = await readCommits(context, { limit: differing.length });
  const isPlain = ({ sha, files }: ListedCommit): boolean =>
    differing.includes(`>${sha}`) && files.every(({ change }) => change !== "moved");
  if (added.length !== differing.length || !added.every(isPlain)) return undefined;
  return [...added.map(toPastCommit), ...known.commits].slice(0, MAX_COMMITS);
}

function toPastCommit({ sha, date, subject, files }: ListedCommit): PastCommit {
  const line = readSubjectLine(subject);
  return {
    sha,
    date: date.slice(0, 10),
    subject,
    files: files.length > MAX_FILES ? [] : files.map((file) => file.current_path),
    terms: distinctTerms(line.text),
    opening: openingTerm(line),
  };
}
