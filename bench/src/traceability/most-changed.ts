import { isSourceFile, isTestOrSupport } from "@worklore/ast-graph";
import { groupBy } from "@worklore/kernel";
import { workloreCommand } from "../tools/worklore.js";
import { cached } from "../workspace/cache.js";
import { git, headOf, trackedFiles } from "../workspace/checkout.js";
import { run } from "../workspace/command.js";

export interface Definition {
  qualified_name: string;
  kind: string;
  file: string;
  line: number;
  end_line: number;
}

const BUSIEST_FILES = 30;
const OF_EACH_KIND = 10;

/** The symbols that a file has at HEAD. */
export async function definitionsIn(root: string, file: string): Promise<Definition[]> {
  const args = ["get-snapshot-symbols", "--commit-sha", "HEAD", "--file-path", file, "--limit", "10000", "--json"];
  return JSON.parse(await run(workloreCommand(root, ...args))).items;
}

/** The functions and the classes whose lines `git blame` gives to the most commits, in the most often changed files. */
export async function mostChanged(root: string): Promise<Definition[]> {
  return cached("most-changed", await headOf(root), false, () => rankByBlame(root));
}

async function rankByBlame(root: string): Promise<Definition[]> {
  const counted: (Definition & { commits: number })[] = [];
  for (const file of await busiestFiles(root)) {
    const blamed = (await git(root, "blame", "-s", "-l", "--", file)).split("\n").map((line) => line.split(" ")[0]);
    for (const each of await definitionsIn(root, file)) {
      counted.push({ ...each, commits: new Set(blamed.slice(each.line - 1, each.end_line)).size });
    }
  }
  counted.sort((a, b) => b.commits - a.commits);
  return [/^(?:function|method|constructor)$/, /^(?:class|struct|interface)$/].flatMap((kinds) =>
    counted.filter(({ kind }) => kinds.test(kind)).slice(0, OF_EACH_KIND),
  );
}

async function busiestFiles(root: string): Promise<string[]> {
  const changed = (await git(root, "log", "--format=", "--name-only", "--no-renames", "-z")).split("\0");
  const changes = groupBy(changed, (file) => file);
  const sources = (await trackedFiles(root, /./)).filter((file) => isSourceFile(file) && !isTestOrSupport(file));
  const countOf = (file: string): number => changes.get(file)?.length ?? 0;
  return sources.sort((a, b) => countOf(b) - countOf(a)).slice(0, BUSIEST_FILES);
}
