import { cp, mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { cloneHead, commitStaged, git } from "../workspace/checkout.js";

/** One of semble's questions. */
export interface LabelledQuestion {
  query: string;
  /** The files that answer it. */
  relevant: string[];
  /** Those and the files that help. */
  useful: string[];
}

type Target = string | { path: string };

const RANKS_SCORED = 10;

/** `semble` is its folder `benchmarks`. */
export async function readQuestions(semble: string, name: string): Promise<LabelledQuestion[]> {
  const text = await readFile(join(semble, "annotations", `${name}.json`), "utf8");
  const paths = (targets: Target[] = []): string[] =>
    targets.map((each) => (typeof each === "string" ? each : each.path));
  return (JSON.parse(text) as { query: string; relevant: Target[]; secondary?: Target[] }[]).map((each) => ({
    query: each.query,
    relevant: paths(each.relevant),
    useful: [...new Set([...paths(each.relevant), ...paths(each.secondary)])],
  }));
}

/** Makes a repository of the folder that semble searches, or with `isWhole` of all the checkout. */
export async function copyForQuestions(
  semble: string,
  name: string,
  source: string,
  copy: string,
  isWhole: boolean,
): Promise<string> {
  const repositories = JSON.parse(await readFile(join(semble, "repos.json"), "utf8")) as {
    name: string;
    benchmark_root?: string;
  }[];
  const folder = repositories.find((each) => each.name === name)?.benchmark_root;
  if (isWhole || !folder) return cloneHead(source, copy);
  await mkdir(copy, { recursive: true });
  await cp(join(source, folder), join(copy, folder), { recursive: true });
  await git(copy, "init", "--quiet");
  await git(copy, "add", "--all");
  await commitStaged(copy, "Start");
  return copy;
}

/** NDCG@10, as semble computes it: every useful file counts alike. */
export function rankingScore(files: string[], { useful }: LabelledQuestion): number {
  const gain = (hits: boolean[]): number =>
    hits.slice(0, RANKS_SCORED).reduce((total, isHit, rank) => total + Number(isHit) / Math.log2(rank + 2), 0);
  return gain([...new Set(files)].map((file) => useful.includes(file))) / gain(useful.map(() => true));
}
