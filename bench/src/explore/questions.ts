import { cp, mkdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { checkOut, cloneHead, commitStaged, git } from "../workspace/checkout.js";
import { readApplications } from "./applications.js";

export interface LabelledQuestion {
  query: string;
  /** The files that answer it. */
  relevant: string[];
  /** Those and the files that help. */
  useful: string[];
  /** The statements that answer it, where they are labelled. */
  facts: { file: string; line: number }[];
}

/** The questions on one repository. */
export interface QuestionSet {
  questions: LabelledQuestion[];
  /** Makes a repository to ask them of. */
  copy(to: string): Promise<string>;
}

type Target = string | { path: string };

const RANKS_SCORED = 10;

/**
 * Those of bench/data/plain-questions.json on the checkout, or else semble's. `semble` is its folder `benchmarks`.
 * With `isWhole`, all the checkout is searched, and not only the folder that semble searches.
 */
export async function questionsOn(source: string, semble: string | undefined, isWhole: boolean): Promise<QuestionSet> {
  const name = basename(source);
  const applications = await readApplications<{ query: string; facts: string[] }>("plain-questions.json");
  const own = applications.find((each) => each.name === name);
  if (!own && !semble) throw new Error(`bench/data/plain-questions.json has no questions on ${name}. Pass --semble.`);
  if (!own) return semblesQuestions(source, semble as string, isWhole);
  const questions = own.questions.map(({ query, facts: typed }) => {
    const facts = typed
      .map((fact) => fact.split(/:(?=\d+$)/))
      .map(([file = "", line]) => ({ file, line: Number(line) }));
    const relevant = [...new Set(facts.map(({ file }) => file))];
    return { query, relevant, useful: relevant, facts };
  });
  const copy = async (to: string): Promise<string> => {
    await checkOut(await cloneHead(source, to), own.commit);
    return to;
  };
  return { questions, copy };
}

async function semblesQuestions(source: string, semble: string, isWhole: boolean): Promise<QuestionSet> {
  const name = basename(source);
  const read = async (...path: string[]): Promise<unknown> => JSON.parse(await readFile(join(semble, ...path), "utf8"));
  const paths = (targets: Target[] = []): string[] =>
    targets.map((each) => (typeof each === "string" ? each : each.path));
  const labels = (await read("annotations", `${name}.json`)) as {
    query: string;
    relevant: Target[];
    secondary?: Target[];
  }[];
  const questions = labels.map(({ query, relevant, secondary }) => ({
    query,
    relevant: paths(relevant),
    useful: [...new Set([...paths(relevant), ...paths(secondary)])],
    facts: [],
  }));
  const repositories = (await read("repos.json")) as { name: string; benchmark_root?: string }[];
  const folder = repositories.find((each) => each.name === name)?.benchmark_root;
  const copy = async (to: string): Promise<string> => {
    if (isWhole || !folder) return cloneHead(source, to);
    await mkdir(to, { recursive: true });
    await cp(join(source, folder), join(to, folder), { recursive: true });
    await git(to, "init", "--quiet");
    await git(to, "add", "--all");
    await commitStaged(to, "Start");
    return to;
  };
  return { questions, copy };
}

/** NDCG@10, as semble computes it: every useful file counts alike. */
export function rankingScore(files: string[], { useful }: LabelledQuestion): number {
  const gain = (hits: boolean[]): number =>
    hits.slice(0, RANKS_SCORED).reduce((total, isHit, rank) => total + Number(isHit) / Math.log2(rank + 2), 0);
  return gain([...new Set(files)].map((file) => useful.includes(file))) / gain(useful.map(() => true));
}
