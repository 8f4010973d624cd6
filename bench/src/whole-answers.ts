import { basename } from "node:path";
import { parseArgs } from "node:util";
import { groupBy } from "@worklore/kernel";
import { isProductFile } from "./tests-to-run/test-files.js";
import { withLibrary } from "./tools/worklore-library.js";
import { type Answer, callersOf, definitionsIn, type Edge } from "./whole-answers/answers.js";
import { DOUBTS, explainer, type Unexplained } from "./whole-answers/explain.js";
import { excerptOf, hitsOf, textFiles, wordOf } from "./whole-answers/word-index.js";
import { runProgram, userPath } from "./workspace/program.js";
import { markdownTable, percent } from "./workspace/table.js";

const USAGE = `Usage: whole-answers.js PATH...
Asks find_callers about every function and method. Where an answer claims to be whole, it looks for
mentions of the name that are neither listed nor harmless, and counts those answers by their likeliest doubt.
  --misses    print those mentions, to be judged by reading
  --reasons   print why answers about unique names are not whole`;

const SHOWN_HITS = 3;
const SHOWN_ANSWERS = 8;

interface Result {
  answers: Answer[];
  /** Those about a name that is defined once. */
  unique: Answer[];
  /** For each whole answer that has any, likeliest first. */
  doubts: [Unexplained, ...Unexplained[]][];
}

await runProgram(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { misses: { type: "boolean" }, reasons: { type: "boolean" }, help: { type: "boolean" } },
  });
  if (values.help) return console.log(USAGE);
  if (positionals.length === 0) throw new Error(USAGE);

  const rows: string[][] = [];
  for (const source of positionals.map(userPath)) {
    const result = await check(source);
    rows.push([basename(source), ...figures(result)]);
    if (values.misses) console.log(`# ${basename(source)}\n${formatDoubts(result)}\n`);
    if (values.reasons) console.log(`# ${basename(source)}\n${formatReasons(result)}\n`);
  }
  const header = ["Repository", "Answers", "Whole", "Unique names", "Whole, %", "Outside tests, %"];
  console.log(markdownTable([...header, ...DOUBTS.map((doubt) => `Left: ${doubt}`)], rows));
});

function check(source: string): Promise<Result> {
  return withLibrary(source, async (ask, root) => {
    const files = await textFiles(root);
    const definitions = await definitionsIn(ask, new Set(files.map(({ path }) => path)));
    const callables = definitions.filter(({ kind }) => kind === "function" || kind === "method");
    const asked: Answer[] = [];
    for (const subject of callables) {
      try {
        asked.push(await callersOf(ask, subject));
      } catch (error) {
        console.error(`No answer about ${subject.name} at ${subject.file}:${subject.line}. ${error}`);
        process.exitCode = 1;
      }
    }
    // A prototype and its body, or a getter and its setter, share one answer.
    const alike = groupBy(asked, ({ home, subject }) => `${home.file}:${home.line} ${subject.name}`);
    const answers = [...alike.values()].map(([first]) => first);

    const namesakes = groupBy(definitions, ({ name }) => name);
    const unique = answers.filter(({ subject }) =>
      namesakes.get(subject.name)?.every((each) => each.qualified_name === subject.qualified_name),
    );
    const whole = answers.filter(({ isWhole }) => isWhole);
    const hits = hitsOf(
      files,
      whole.map(({ subject }) => wordOf(subject.name)),
    );
    const explain = explainer(definitions, await ask<Edge[]>("export_edges", {}));
    const left: Unexplained[] = [];
    for (const answer of whole) left.push(...(await explain(answer, hits.get(wordOf(answer.subject.name)) ?? [])));
    left.sort((a, b) => DOUBTS.indexOf(a.doubt) - DOUBTS.indexOf(b.doubt));
    return { answers, unique, doubts: [...groupBy(left, ({ subject }) => subject).values()] };
  });
}

function figures({ answers, unique, doubts }: Result): string[] {
  const whole = (some: Answer[]): number => some.filter(({ isWhole }) => isWhole).length;
  const inProduct = unique.filter(({ subject }) => isProductFile(subject.file));
  return [
    answers.length,
    whole(answers),
    unique.length,
    percent(whole(unique), unique.length),
    percent(whole(inProduct), inProduct.length),
    ...DOUBTS.map((doubt) => doubts.filter(([first]) => first.doubt === doubt).length),
  ].map(String);
}

function formatDoubts({ doubts }: Result): string {
  const lines = doubts.flatMap((left) => [
    `${left[0].subject.name} (${left[0].subject.file}:${left[0].subject.line}): ${left.length} left`,
    ...left
      .slice(0, SHOWN_HITS)
      .map(({ hit, doubt }) => `  [${doubt}] ${hit.file.path}:${hit.line}: ${excerptOf(hit)}`),
  ]);
  return lines.join("\n");
}

function formatReasons({ unique }: Result): string {
  const pairs = unique.flatMap(({ subject, reasons }) => reasons.map((reason) => ({ subject, reason })));
  const kinds = groupBy(pairs, ({ reason }) => reason.replace(/\d+/g, "N").replace(/ \(.*?\)|:.*|s\b/g, ""));
  return [...kinds.values()]
    .sort((a, b) => b.length - a.length)
    .map((alike) => {
      const names = alike.slice(0, SHOWN_ANSWERS).map(({ subject }) => subject.name);
      return `${alike.length} like "${alike[0].reason}": ${names.join(" ")}`;
    })
    .join("\n");
}
