import { rm } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { median, milliseconds } from "./speed/timing.js";
import { workloreCommand } from "./tools/worklore.js";
import { definitionsIn } from "./traceability/most-changed.js";
import { type Oracle, readOracles, Score } from "./traceability/oracles.js";
import { served } from "./traceability/served.js";
import { checkOut, git, inScratchFolder } from "./workspace/checkout.js";
import { run } from "./workspace/command.js";
import { runProgram, userPath } from "./workspace/program.js";
import { markdownTable } from "./workspace/table.js";

const USAGE = `Usage: symbol-history.js CODESHOVEL CHECKOUTS
Scores get_symbol_history and git log -L on CodeShovel's oracles. CHECKOUTS holds clones of their repositories.
  --only TEXT    only oracles with this in their name
  --differences  print each commit on which Worklore and the labels differ
  --full         also check that the answers are the same after reindex --full`;

interface Entry {
  sha: string;
  subject: string;
  changes: string[];
}

await runProgram(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { only: { type: "string", default: "" }, differences: { type: "boolean" }, full: { type: "boolean" } },
  });
  const [codeshovel, checkouts] = positionals.map(userPath);
  if (!codeshovel || !checkouts) throw new Error(USAGE);
  const oracles = readOracles(codeshovel, checkouts).filter(({ name }) => name.includes(values.only));
  const scores = { "Worklore, every entry": new Score(), "git log -L": new Score() };
  const codeOnly = new Score();
  const times = { first: [] as number[], repeat: [] as number[], git: [] as number[] };
  let unequal = 0;

  for (const start of new Set(oracles.map((oracle) => oracle.startCommitName))) {
    const group = oracles.filter((oracle) => oracle.startCommitName === start);
    await inScratchFolder(async (root) => {
      await git(
        join(checkouts, group[0]?.repositoryName ?? ""),
        "clone",
        "--quiet",
        "--shared",
        "--no-checkout",
        ".",
        root,
      );
      await checkOut(root, start);
      await run(workloreCommand(root, "index"));
      await served(root, async (call) => {
        for (const oracle of group) {
          const ask = () => call("get_symbol_history", { qualified_name: placeOf(oracle) });
          times.first.push(await milliseconds(ask));
          times.repeat.push(await milliseconds(ask));
        }
      });
      const answers = new Map<Oracle, Entry[]>();
      for (const oracle of group) {
        const entries = await historyOf(root, oracle);
        answers.set(oracle, entries);
        const labelled = Object.keys(oracle.expectedResult);
        scores["Worklore, every entry"].add(
          entries.map(({ sha }) => sha),
          labelled,
        );
        codeOnly.add(
          entries
            .filter(({ changes }) => changes.some((kind) => !/documentation|formatting/.test(kind)))
            .map(({ sha }) => sha),
          labelled.filter((sha) => oracle.expectedResult[sha]?.replace(/Y(multi|doc|format)change|\W/g, "")),
        );
        const range = await lineRange(root, oracle);
        const logged = async () =>
          scores["git log -L"].add((await git(root, "log", "-s", "--format=%H", `-L${range}`)).split("\n"), labelled);
        times.git.push(await milliseconds(logged));
        if (values.differences) printDifferences(oracle, entries);
      }
      if (!values.full) return;
      await rm(join(root, ".git/worklore"), { recursive: true });
      await run(workloreCommand(root, "reindex", "--full"));
      for (const [oracle, entries] of answers) {
        if (JSON.stringify(await historyOf(root, oracle)) === JSON.stringify(entries)) continue;
        console.log(`${oracle.name}: differs after a full reindex`);
        unequal++;
      }
    });
  }
  const rows = Object.entries({ ...scores, "Worklore, without documentation and formatting on either side": codeOnly });
  console.log(
    markdownTable(
      [`${oracles.length} methods`, "Precision", "Recall"],
      rows.map(([name, score]) => [name, ...score.cells()]),
    ),
  );
  const [first, repeat, log] = Object.values(times).map((samples) => median(samples).toFixed(0));
  console.log(`\nMedian ms: first request ${first}, repeat ${repeat} (over MCP); git log -L ${log}.`);
  if (values.full) console.log(`${unequal} answers differ after a full reindex.`);
  if (unequal > 0) process.exitCode = 1;
});

function placeOf({ filePath, functionStartLine }: Oracle): string {
  return `${filePath}:${functionStartLine}`;
}

async function historyOf(root: string, oracle: Oracle): Promise<Entry[]> {
  const args = ["get-symbol-history", "--qualified-name", placeOf(oracle), "--limit", "10000", "--json"];
  return JSON.parse(await run(workloreCommand(root, ...args))).items;
}

/** The method's exact lines, which is the most that git can be told. */
async function lineRange(root: string, { filePath, functionStartLine }: Oracle): Promise<string> {
  const symbols = await definitionsIn(root, filePath);
  const method = symbols.findLast(({ line }) => line <= functionStartLine);
  return `${functionStartLine},${method?.end_line}:${filePath}`;
}

function printDifferences({ name, expectedResult }: Oracle, entries: Entry[]): void {
  for (const { sha, changes, subject } of entries.filter((entry) => !(entry.sha in expectedResult))) {
    console.log(`${name} extra ${sha.slice(0, 9)} ${changes} ${subject.slice(0, 60)}`);
  }
  for (const [sha, label] of Object.entries(expectedResult)) {
    if (!entries.some((entry) => entry.sha === sha)) console.log(`${name} missed ${sha.slice(0, 9)} ${label}`);
  }
}
