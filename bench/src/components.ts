import { basename } from "node:path";
import { parseArgs } from "node:util";
import type { Page } from "@worklore/kernel";
import { type Caller, COMPONENT, callingFiles } from "./components/calling-files.js";
import { EVERYTHING, withLibrary } from "./tools/worklore-library.js";
import { cached } from "./workspace/cache.js";
import { headOf } from "./workspace/checkout.js";
import { runProgram, userPath } from "./workspace/program.js";
import { markdownTable, percent } from "./workspace/table.js";

const USAGE = `Usage: components.js PATH...
In a Vue, Nuxt or Svelte application, scores the files that find_callers resolves for each exported function
against the framework's compiler and TypeScript's scopes.
  --misses    print the missed and the wrong files
  --refresh   compile again instead of using the cached answer`;

const HEADER = ["Application", "Pairs", "Resolved", "In components", "Auto-imported", "Precision", "Falsely whole"];

interface Callers extends Page<{ file: string; is_use?: true }> {
  lower_bound: boolean;
}

interface Score {
  pairs: (Caller & { isFound: boolean })[];
  wrong: number;
  /** Answers that lack a calling file and are no lower bound. */
  falselyWhole: number;
  misses: string[];
}

await runProgram(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { misses: { type: "boolean" }, refresh: { type: "boolean", default: false }, help: { type: "boolean" } },
  });
  if (values.help) return console.log(USAGE);
  if (positionals.length === 0) throw new Error(USAGE);

  const rows: string[][] = [];
  for (const source of positionals.map(userPath)) {
    const result = await score(source, values.refresh);
    rows.push([basename(source), ...figures(result)]);
    if (values.misses) console.log([`# ${basename(source)}`, ...result.misses, ""].join("\n"));
  }
  console.log(markdownTable(HEADER, rows));
});

function score(source: string, refresh: boolean): Promise<Score> {
  return withLibrary(source, async (ask, root) => {
    const truth = await cached(`${basename(source)}-components`, await headOf(root), refresh, () => callingFiles(root));
    const known = new Set(truth.files);
    const result: Score = { pairs: [], wrong: 0, falselyWhole: 0, misses: [] };
    for (const { name, file, line, callers } of truth.exported) {
      const answer = await ask<Callers>("find_callers", { symbol: `${file}:${line}`, limit: EVERYTHING }).catch(
        (error): Callers => {
          console.error(`${file}:${line}: ${error}`);
          return { items: [], total: 0, next_cursor: null, lower_bound: true };
        },
      );
      const calls = answer.items.filter(({ is_use }) => !is_use);
      const listed = new Set(calls.map((item) => item.file).filter((each) => each !== file && known.has(each)));
      const missed = callers.map((caller) => caller.file).filter((each) => !listed.has(each));
      const wrong = [...listed].filter((each) => !callers.some((caller) => caller.file === each));
      result.pairs.push(...callers.map((caller) => ({ ...caller, isFound: listed.has(caller.file) })));
      result.wrong += wrong.length;
      if (missed.length > 0 && !answer.lower_bound) result.falselyWhole++;
      if (missed.length > 0) result.misses.push(`${name} (${file}:${line}) misses ${missed.join(" ")}`);
      if (wrong.length > 0) result.misses.push(`${name} (${file}:${line}) wrongly has ${wrong.join(" ")}`);
    }
    return result;
  });
}

function figures({ pairs, wrong, falselyWhole }: Score): string[] {
  const found = (some: Score["pairs"]): number => some.filter(({ isFound }) => isFound).length;
  const share = (some: Score["pairs"]): string => `${percent(found(some), some.length)} of ${some.length}`;
  return [
    String(pairs.length),
    percent(found(pairs), pairs.length),
    share(pairs.filter(({ file }) => COMPONENT.test(file))),
    share(pairs.filter(({ isAutoImported }) => isAutoImported)),
    percent(found(pairs), found(pairs) + wrong),
    String(falselyWhole),
  ];
}
