import { parseArgs } from "node:util";
import { FILE_WEIGHTS, SYMBOL_WEIGHTS } from "@worklore/planner/ranking";
import { fitQuestions } from "./explore/fit-questions.js";
import { type Case, commitCases, issueCases } from "./planner/cases.js";
import { fitWeights } from "./planner/fit.js";
import { type Observation, observe } from "./planner/observe.js";
import { replay } from "./planner/replay.js";
import { runProgram, userPath } from "./workspace/program.js";

const USAGE = `Usage: fit-ranking.js [--lite FILE --issues PATH...] [--commits PATH...] [--earlier PATH...]
       fit-ranking.js [--semble FOLDER] --questions PATH...
Prints the tables of the planner's locate/weights.ts that fit these cases best. The options are those of locate.js, and:
  --earlier PATH  a clone whose two runs of 200 commits before the latest run are asked
  --questions PATH  a checkout whose questions are asked as in explore-questions.js, to fit the third weights`;

/** Lets a hundred issues count as much as several hundred commits. */
const ISSUE_IMPORTANCE = 3;
const UNSCORED_IMPORTANCE = 0.1;

await runProgram(async () => {
  const many = { type: "string", multiple: true } as const;
  const options = {
    lite: { type: "string" },
    issues: many,
    commits: many,
    earlier: many,
    semble: { type: "string" },
    questions: many,
  } as const;
  const {
    lite = "",
    issues = [],
    commits = [],
    earlier = [],
    semble,
    questions,
  } = parseArgs({ options, strict: true }).values;
  if (questions) return fitQuestions(semble && userPath(semble), questions.map(userPath));
  if (issues.length + commits.length + earlier.length === 0 || (issues.length > 0 && !lite)) throw new Error(USAGE);
  const observations: (Observation & { importance: number })[] = [];
  const ask = async (source: string, cases: Case[], importance = 1): Promise<void> => {
    const weighed = await replay(source, cases, async (session, asked) => ({
      ...(await observe(session, asked)),
      importance: asked.scored ? importance : UNSCORED_IMPORTANCE,
    }));
    observations.push(...weighed);
  };
  for (const source of issues.map(userPath))
    await ask(source, await issueCases(source, userPath(lite)), ISSUE_IMPORTANCE);
  for (const source of commits.map(userPath)) await ask(source, await commitCases(source));
  for (const source of earlier.map(userPath)) {
    const second = await commitCases(source, (await commitCases(source))[0]?.base);
    await ask(source, [...(await commitCases(source, second[0]?.base)), ...second]);
  }
  for (const [table, kind] of [
    [FILE_WEIGHTS, "files"],
    [SYMBOL_WEIGHTS, "symbols"],
  ] as const) {
    const examples = observations.map((each) => ({ ...each, candidates: each[kind] }));
    const fitted = new Map(fitWeights(examples, Object.keys(table)));
    for (const [signal, [, , question]] of Object.entries(table)) {
      const isSeen = examples.some(({ candidates }) =>
        candidates.some(({ signals }) => signals[Object.keys(table).indexOf(signal)]),
      );
      console.log(`  ${signal}: [${[...(isSeen ? (fitted.get(signal) ?? []) : [0, 0]), question].join(", ")}],`);
    }
    console.log();
  }
});
