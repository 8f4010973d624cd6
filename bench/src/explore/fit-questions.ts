import { basename, join } from "node:path";
import { Session } from "@worklore/kernel";
import { FILE_WEIGHTS, readQuestion, SYMBOL_WEIGHTS } from "@worklore/planner/ranking";
import { fitWeights } from "../planner/fit.js";
import { type Observation, observe } from "../planner/observe.js";
import { inScratchFolder } from "../workspace/checkout.js";
import { type QuestionSet, questionsOn } from "./questions.js";

/** The signals that only questions have. The others start from their weights for a change. */
const STARTS: Record<string, number> = {
  ...{ literal: 4, titleSummary: 1, namedSize: 1, nameCovered: 1, size: 0.5, used: 0.5, aside: -1.5, entry: -0.3 },
  ...{ branching: 0.5, weightyMatch: 0.5, usedByMatches: 0.5, interface: -1, interfaceWanted: 0.5 },
  ...{ branches: 0.5, calledByMatch: 0.5 },
};

/** Prints the tables of weights, with the third of each fitted to the questions. */
export async function fitQuestions(semble: string | undefined, checkouts: string[]): Promise<void> {
  const observations: Observation[] = [];
  for (const source of checkouts) {
    // Each of semble's is asked twice: of the folder that it searches, and of the whole checkout.
    const set = await questionsOn(source, semble, false);
    const sets = set.questions[0]?.facts.length ? [set] : [set, await questionsOn(source, semble, true)];
    for (const each of sets) observations.push(...(await observeAll(basename(source), each)));
  }
  for (const [weights, kind] of [
    [FILE_WEIGHTS, "files"],
    [SYMBOL_WEIGHTS, "symbols"],
  ] as const) {
    const table = Object.entries(weights);
    const starts = Object.fromEntries(
      table.map(([signal, [brief]]) => [signal, (kind === "files" || !brief ? STARTS[signal] : undefined) ?? brief]),
    );
    const examples = observations.map((each) => ({ detail: 0, importance: 1, candidates: each[kind] }));
    for (const [index, [signal, [question]]] of fitWeights(examples, Object.keys(weights), starts).entries()) {
      const [brief, detailed] = table[index]?.[1] ?? [];
      console.log(`  ${signal}: [${brief}, ${detailed}, ${question}],`);
    }
    console.log();
  }
}

function observeAll(name: string, { questions, copy }: QuestionSet): Promise<Observation[]> {
  return inScratchFolder(async (scratch) => {
    const session = new Session({ cwd: await copy(join(scratch, name)), longLived: true });
    const observations: Observation[] = [];
    for (const { query, relevant, facts } of questions) {
      const asked = { id: query, base: "HEAD", request: query, files: relevant, symbols: [], facts, scored: true };
      observations.push(await observe(session, asked, readQuestion(query, name).request));
    }
    await session.close();
    return observations;
  });
}
