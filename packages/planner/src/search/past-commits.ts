import { type Context, gitText, rarity, resolveCommit, saturate } from "@worklore/kernel";
import { type ListedCommit, readCommits } from "@worklore/traceability";
import { addAt, invert, sum } from "../arithmetic.js";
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

const MAX_COMMITS = 10_000;
const MAX_FILES = 20;
const MAX_CATCH_UP = 200;
/** The share of a commit's score that fades with age, and the age in commits at which half of that is gone. */
const FADING = { share: 0.3, halfLife: 1000 };

/** The newest commits behind HEAD, searchable by the words of their subjects. */
export class PastCommits {
  readonly head: string;
  /** Newest first, so that an index is an age. */
  readonly commits: readonly PastCommit[];
  readonly #byTerm: Map<Term, number[]>;
  readonly #byOpening: Map<Term, number[]>;
  readonly #byFile: Map<string, number[]>;
  readonly #averageLength: number;

  constructor(head: string, commits: readonly PastCommit[]) {
    this.head = head;
    this.commits = commits;
    const termsOf = ({ files, terms }: PastCommit): Term[] => (files.length > 0 ? terms : []);
    this.#byTerm = invert(commits, termsOf);
    this.#byOpening = invert(commits, ({ files, opening }) => (files.length > 0 ? [opening] : []));
    this.#byFile = invert(commits, ({ files }) => files);
    this.#averageLength = sum(commits.map((commit) => termsOf(commit).length)) / commits.length || 1;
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
  similar(terms: ReadonlyMap<Term, number>, limit: number): { commit: PastCommit; score: number }[] {
    const scores = new Float64Array(this.commits.length);
    for (const [term, weight] of terms) {
      const worth = weight * this.rarityOf(term);
      for (const age of this.agesWith(term)) addAt(scores, age, worth);
    }
    for (const [age, { terms: own }] of this.commits.entries()) {
      const freshness = 1 - FADING.share + FADING.share / (1 + age / FADING.halfLife);
      scores[age] = (scores[age] as number) * saturate(1, own.length / this.#averageLength) * freshness;
    }
    const least = scores.toSorted().at(-limit) || Number.MIN_VALUE;
    const found = this.commits.flatMap((commit, age) => {
      const score = scores[age] as number;
      return score >= least ? { commit, score } : [];
    });
    return found.sort((a, b) => b.score - a.score).slice(0, limit);
  }
}

/** The recent commits behind HEAD, ready to be searched. */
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
  const caughtUp = await catchUp(context, kept.past, head);
  const commits = caughtUp ?? (await readCommits(context, { limit: MAX_COMMITS })).map(toPastCommit);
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
