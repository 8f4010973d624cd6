import { createHash } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import type { Page } from "@worklore/kernel";
import { type Answer, everyTestFile, formatMisses, MEASURES, scores } from "./tests-to-run/score.js";
import { isTestFile } from "./tests-to-run/test-files.js";
import { type TracedFunction, trace } from "./tests-to-run/trace.js";
import { firstStatement, idOf, insertInto, type Tracer } from "./tests-to-run/tracer.js";
import { EVERYTHING, withLibrary } from "./tools/worklore-library.js";
import { cached } from "./workspace/cache.js";
import { headOf } from "./workspace/checkout.js";
import { oneOf, positiveInteger, runProgram, userPath } from "./workspace/program.js";
import { markdownTable } from "./workspace/table.js";

const TRACERS = {
  python: async () => (await import("./tests-to-run/python.js")).pythonTracer,
  typescript: async () => (await import("./tests-to-run/typescript.js")).typescriptTracer,
  go: async () => (await import("./tests-to-run/go.js")).goTracer,
  java: async () => (await import("./tests-to-run/java.js")).javaTracer,
} satisfies Record<string, () => Promise<Tracer>>;

const USAGE = `Usage: tests-to-run.js PATH --language ${Object.keys(TRACERS).join("|")} --run COMMAND
Edits one function at a time, and scores the test files that get_diff_impact lists against a traced run.
PATH is a checkout in which COMMAND runs the tests: pytest on Python 3.12 or newer, vitest, jest, go test,
or JUnit with a JVM for each class (for Maven, -DreuseForks=false).
If JavaScript tests start the built product, COMMAND must build it first, or what it runs is not traced.
  --edits N   how many functions to edit (default: 150)
  --seed S    chooses them (default: 1)
  --misses    print the imperfect answers, worst first
  --refresh   trace again instead of using the cached trace`;

await runProgram(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      language: { type: "string" },
      run: { type: "string" },
      edits: { type: "string", default: "150" },
      seed: { type: "string", default: "1" },
      misses: { type: "boolean", default: false },
      refresh: { type: "boolean", default: false },
      help: { type: "boolean" },
    },
  });
  if (values.help) return console.log(USAGE);
  const command = values.run;
  if (positionals.length !== 1 || !positionals[0] || !command) throw new Error(USAGE);
  const source = userPath(positionals[0]);
  const language = oneOf("--language", values.language, Object.keys(TRACERS) as (keyof typeof TRACERS)[]);
  const edits = positiveInteger("--edits", values.edits);
  const tracer = await TRACERS[language]();

  const head = await headOf(source);
  const name = basename(source);
  const { testFiles, functions } = await cached(`${name}-trace`, [head, language, command], values.refresh, () => {
    console.error("Tracing the tests. The trace is kept for later runs.");
    return trace(source, tracer, command);
  });
  const sample = shuffled(functions, values.seed).slice(0, edits);
  // Nothing is known of a test file outside the traced suite. Any other file is a wrong answer.
  const isScored = (file: string): boolean => testFiles.includes(file) || !isTestFile(file);

  const answers: Answer[] = [];
  await withLibrary(source, async (ask, root) => {
    for (const edited of sample) {
      const original = await insertInto(root, edited.file, firstStatement(edited, tracer.harmlessStatement));
      const { tests } = await ask<{ tests: Page<{ file: string }> }>("get_diff_impact", { limit: EVERYTHING });
      await writeFile(join(root, edited.file), original);
      answers.push({ edited, listed: tests.items.map(({ file }) => file).filter(isScored) });
    }
  });

  const rows: [string, Answer[]][] = [
    ["worklore", answers],
    ["every test file", sample.map((edited) => ({ edited, listed: everyTestFile(edited, testFiles) }))],
    ["the trace", sample.map((edited) => ({ edited, listed: edited.tests }))],
  ];
  console.log(
    `${name} at ${head.slice(0, 8)}: ${testFiles.length} test files run ${functions.length} functions, ` +
      `of which ${sample.length} were edited.\n`,
  );
  const table = rows.map(([list, each]) => [list, ...scores(each, testFiles.length)]);
  console.log(markdownTable(["List", ...Object.keys(MEASURES)], table));
  if (values.misses) console.log(`\n${formatMisses(answers)}`);
});

function shuffled(functions: TracedFunction[], seed: string): TracedFunction[] {
  const lot = (each: TracedFunction): Buffer =>
    createHash("sha256")
      .update(`${seed} ${idOf(each)}`)
      .digest();
  return functions
    .map((each) => ({ each, lot: lot(each) }))
    .sort((a, b) => a.lot.compare(b.lot))
    .map(({ each }) => each);
}
