import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import type { Exploration } from "@worklore/planner";
import { type LabelledQuestion, questionsOn, rankingScore } from "./explore/questions.js";
import { shownSource } from "./explore/shown-source.js";
import { withClient } from "./speed/server.js";
import { median, milliseconds } from "./speed/timing.js";
import { codegraph } from "./tools/codegraph.js";
import type { Tool } from "./tools/tool.js";
import { worklore } from "./tools/worklore.js";
import { inScratchFolder } from "./workspace/checkout.js";
import { run } from "./workspace/command.js";
import { runProgram, userPath } from "./workspace/program.js";
import { markdownTable } from "./workspace/table.js";

const USAGE = `Usage: explore-questions.js [--semble FOLDER [--whole]] PATH...
Asks semble's questions, or those of bench/data/plain-questions.json, of explore and of codegraph explore, in turn. Each of Worklore's misses goes to stderr.
  --semble FOLDER  the folder benchmarks of MinishLab/semble, with repos.json and annotations
  --whole          searches all of each checkout, and not only the folder that semble does
  PATH             a checkout, in a folder of the name that the questions give it`;

interface Answer {
  isMiss: boolean;
  /** No labelled statement is shown. */
  lacksFact: boolean;
  characters: number;
  commandMs: number;
  serverMs: number;
}

interface Outcome {
  score: number;
  /** Worklore's, then codegraph's. */
  answers: Answer[];
}

await runProgram(async () => {
  const options = { semble: { type: "string" }, whole: { type: "boolean" } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (positionals.length === 0) throw new Error(USAGE);
  const semble = values.semble && userPath(values.semble);
  const runs = new Map<string, Outcome[]>();
  for (const source of positionals.map(userPath)) {
    const name = basename(source);
    const outcomes = await inScratchFolder(async (scratch) => {
      const { questions, copy } = await questionsOn(source, semble, values.whole === true);
      const copyFor = (owner: string): Promise<string> => copy(join(scratch, owner, name));
      return ask([worklore(await copyFor("worklore")), await codegraph(await copyFor("codegraph"))], questions);
    });
    runs.set(name, outcomes);
  }
  runs.set("All", [...runs.values()].flat());
  const header = [
    "Repository",
    "Questions",
    "NDCG@10",
    "Files missed",
    "Statements missed",
    "Characters",
    "Command, ms",
    "MCP, ms",
  ];
  console.log(
    markdownTable(
      header,
      [...runs].map(([name, outcomes]) => [name, ...describe(outcomes)]),
    ),
  );
});

async function ask(tools: [ours: Tool, theirs: Tool], questions: LabelledQuestion[]): Promise<Outcome[]> {
  const serverTimes: number[][] = [];
  for (const tool of tools) {
    await run(tool.firstIndex);
    await run(tool.explore("warm up"));
    serverTimes.push(await timeServer(tool, questions));
  }
  const outcomes: Outcome[] = [];
  for (const [index, question] of questions.entries()) {
    const answers: Answer[] = [];
    for (const [side, tool] of tools.entries()) {
      let reply = "";
      const commandMs = await milliseconds(async () => {
        reply = await run(tool.explore(question.query));
      });
      const shown = shownSource(reply);
      const isMiss = !question.relevant.some((file) => shown.has(file));
      const lacksFact =
        question.facts.length > 0 && !question.facts.some(({ file, line }) => shown.get(file)?.has(line));
      answers.push({
        isMiss,
        lacksFact,
        characters: reply.length,
        commandMs,
        serverMs: serverTimes[side]?.[index] as number,
      });
    }
    const command = tools[0].explore(question.query);
    const { items } = JSON.parse(await run({ ...command, args: [...command.args, "--json"] })) as Exploration;
    if (answers[0]?.isMiss) console.error(`${basename(tools[0].root)}: ${question.query}`);
    outcomes.push({
      score: rankingScore(
        items.map(({ file }) => file),
        question,
      ),
      answers,
    });
  }
  return outcomes;
}

function timeServer(tool: Tool, questions: LabelledQuestion[]): Promise<number[]> {
  return withClient(tool, async (call) => {
    await call(tool.exploreTool, { query: "warm up" });
    const times: number[] = [];
    for (const { query } of questions) times.push(await milliseconds(() => call(tool.exploreTool, { query })));
    return times;
  });
}

/** Each cell has Worklore's figure, then codegraph's. */
function describe(outcomes: Outcome[]): string[] {
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  const mean = (values: number[]): number => sum(values) / values.length;
  const both = (summarize: (values: number[]) => number, measure: keyof Answer): string =>
    [0, 1]
      .map((side) => summarize(outcomes.map(({ answers }) => Number(answers[side]?.[measure]))))
      .map((value) => Math.round(value).toLocaleString("en"))
      .join(" / ");
  const score = mean(outcomes.map((each) => each.score)).toFixed(3);
  return [
    String(outcomes.length),
    score,
    both(sum, "isMiss"),
    both(sum, "lacksFact"),
    both(mean, "characters"),
    both(median, "commandMs"),
    both(median, "serverMs"),
  ];
}
