import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { type Application, type Call, readApplications } from "./explore/applications.js";
import { holdsFact } from "./explore/holds-fact.js";
import { type Effort, type Verdict, verdictOf } from "./explore/verdict.js";
import { type CallTool, withClient } from "./speed/server.js";
import { worklore, workloreCommand } from "./tools/worklore.js";
import { checkOut, cloneHead, inScratchFolder } from "./workspace/checkout.js";
import { run } from "./workspace/command.js";
import { runProgram, userPath } from "./workspace/program.js";
import { markdownTable } from "./workspace/table.js";

const USAGE = `Usage: explore-grep.js [--replies] PATH...
Answers the questions of bench/data/mixed-questions.json with Worklore, and with grep, sed and git.
The facts that are still missing after a call of Worklore go to stderr.
  --replies  also prints every call and its reply to stderr
  PATH       a clone with history, in a folder of the name that the data gives it`;

interface Outcome {
  application: string;
  query: string;
  ours: Effort;
  shell: Effort;
  verdict: Verdict;
}

interface Session {
  root: string;
  callTool: CallTool;
  showsReplies: boolean;
}

await runProgram(async () => {
  const { values, positionals } = parseArgs({ options: { replies: { type: "boolean" } }, allowPositionals: true });
  if (positionals.length === 0) throw new Error(USAGE);
  const applications = await readApplications("mixed-questions.json");
  const outcomes: Outcome[] = [];
  for (const source of positionals.map(userPath)) {
    const application = applications.find(({ name }) => name === basename(source));
    if (!application) {
      const known = applications.map(({ name, repository }) => `${name} (${repository})`).join(", ");
      throw new Error(`There are no questions on ${basename(source)}, only on ${known}.`);
    }
    outcomes.push(...(await compare(application, source, values.replies === true)));
  }
  console.log(report(outcomes));
});

function compare(application: Application, source: string, showsReplies: boolean): Promise<Outcome[]> {
  return inScratchFolder(async (scratch) => {
    const root = await cloneHead(source, join(scratch, application.name));
    await checkOut(root, application.commit);
    await run(workloreCommand(root, "index"));
    return withClient(worklore(root), async (callTool) => {
      const session = { root, callTool, showsReplies };
      const outcomes: Outcome[] = [];
      for (const { query, facts, shell: commands, followUps = [] } of application.questions) {
        const shell = await answer(session, facts, commands);
        if (shell.missing.length > 0) throw new Error(`For "${query}", the shell lacks ${shell.missing.join(", ")}.`);
        const ours = await answer(session, facts, [{ tool: "explore", input: { query } }, ...followUps]);
        outcomes.push({ application: application.name, query, ours, shell, verdict: verdictOf(ours, shell) });
      }
      return outcomes;
    });
  });
}

/** Makes the calls in turn, for as long as a fact is missing. */
async function answer({ root, callTool, showsReplies }: Session, facts: string[], calls: Call[]): Promise<Effort> {
  const effort: Effort = { calls: 0, characters: 0, missing: facts };
  for (const call of calls) {
    const isCommand = typeof call === "string";
    const request = isCommand ? call : `${call.tool} ${JSON.stringify(call.input)}`;
    const reply = isCommand
      ? await run({ program: "bash", args: ["-c", call], cwd: root }, { allowsFindings: true })
      : await callTool(call.tool, call.input);
    if (showsReplies) console.error(`$ ${request}\n${reply}\n`);
    const held = await Promise.all(effort.missing.map((fact) => holdsFact(root, fact, { request, reply })));
    effort.calls += 1;
    effort.characters += reply.length;
    effort.missing = effort.missing.filter((_, index) => !held[index]);
    if (effort.missing.length === 0) break;
    if (!isCommand) console.error(`After ${request}, still missing: ${effort.missing.join(", ")}`);
  }
  return effort;
}

function report(outcomes: Outcome[]): string {
  const cells = (efforts: Effort[]): string[] =>
    (["calls", "characters"] as const).map((measure) =>
      efforts.reduce((total, effort) => total + effort[measure], 0).toLocaleString("en"),
    );
  const count = (verdict: Verdict): number => outcomes.filter((outcome) => outcome.verdict === verdict).length;
  const rows = outcomes.map(({ application, query, ours, shell, verdict }) => [
    application,
    `\`${query}\``,
    ...cells([ours]),
    ...cells([shell]),
    ours.missing.length > 0 ? `${verdict} (unanswered)` : verdict,
  ]);
  const totals = [
    "All",
    `${outcomes.length} questions`,
    ...cells(outcomes.map(({ ours }) => ours)),
    ...cells(outcomes.map(({ shell }) => shell)),
    `${count("win")} won, ${count("tie")} tied, ${count("loss")} lost`,
  ];
  const header = [
    "Application",
    "Question",
    "Worklore's calls",
    "Characters",
    "Shell's calls",
    "Characters",
    "Verdict",
  ];
  return markdownTable(header, [...rows, totals]);
}
