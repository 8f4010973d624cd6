import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { classifyFile, isSourceFile } from "@worklore/ast-graph";
import { isSearchedText, kindOfFile } from "@worklore/planner/ranking";
import { git } from "../workspace/checkout.js";

/** A request, the commit at which it is asked, and what its real change touched. */
export interface Case {
  id: string;
  base: string;
  request: string;
  files: string[];
  /** Dotted names within the files, where they are known. */
  symbols: string[];
  /** For an issue, the lines that its fix changed or inserted after, in its first file. */
  lines?: number[];
  /** For a question, the statements that answer it. */
  facts?: { file: string; line: number }[];
  /** Unset on a commit that changes only tests, documents or configuration. Such a one is fitted to, but not scored. */
  scored: boolean;
}

interface Issue {
  instance_id: string;
  repo: string;
  base_commit: string;
  problem_statement: string;
  golden_patch: string;
  expected_spans: Record<string, string[]>;
}

const REPLAYED = 200;
const MAX_FILES = 5;

export function isLabelled({ symbols }: Case, qualifiedName: string): boolean {
  return symbols.some((name) => qualifiedName.endsWith(`.${name}`));
}

/** The issues of the repository that the checkout is named after, oldest first. */
export async function issueCases(checkout: string, liteFile: string): Promise<Case[]> {
  const issues = JSON.parse(await readFile(liteFile, "utf8")) as Issue[];
  const dated: (Case & { time: number })[] = [];
  for (const issue of issues.filter(({ repo }) => repo.endsWith(`/${basename(checkout)}`))) {
    dated.push({
      id: issue.instance_id,
      base: issue.base_commit,
      time: Number(await git(checkout, "log", "-1", "--format=%ct", issue.base_commit)),
      request: issue.problem_statement,
      files: [...issue.golden_patch.matchAll(/^--- a\/(.+)$/gm)].map((match) => match[1] as string),
      symbols: Object.values(issue.expected_spans).flat(),
      lines: changedLines(issue.golden_patch),
      scored: true,
    });
  }
  return dated.sort((a, b) => a.time - b.time);
}

/** Each patch of SWE-bench Lite changes one file. */
function changedLines(patch: string): number[] {
  const changed = new Set<number>();
  let next = 0;
  for (const line of patch.slice(patch.indexOf("\n@@")).split("\n")) {
    const start = /^@@ -(\d+)/.exec(line)?.[1];
    if (start) next = Number(start);
    else if (line.startsWith("+")) changed.add(next - 1);
    else if (line.startsWith("-")) changed.add(next++);
    else if (line.startsWith(" ")) next++;
  }
  return [...changed];
}

/**
 * The latest commits behind `head` that change one to five source files, tests aside.
 * All are asked before the oldest of them.
 */
export async function commitCases(checkout: string, head = "HEAD"): Promise<Case[]> {
  const options = ["--no-merges", "--date-order", "-1500", "--name-only", "--no-renames", "--format=%x00%H %s", head];
  const cases: Omit<Case, "base">[] = [];
  let scored = 0;
  for (const entry of (await git(checkout, "log", ...options)).split("\0").slice(1)) {
    const [header = "", ...paths] = entry.split("\n").filter(Boolean);
    const sources = paths.filter((path) => isSourceFile(path) && kindOfFile(classifyFile(path)) === "source");
    const files = sources.length > 0 ? sources : paths.filter((path) => isSourceFile(path) || isSearchedText(path));
    if (files.length === 0 || files.length > MAX_FILES) continue;
    cases.push({ id: header.slice(0, 40), request: header.slice(41), files, symbols: [], scored: sources.length > 0 });
    if (sources.length > 0 && ++scored === REPLAYED) break;
  }
  const base = await git(checkout, "rev-parse", `${cases.at(-1)?.id}^`);
  return cases.map((each) => ({ ...each, base }));
}
