import { basename, join } from "node:path";
import { Session } from "@worklore/kernel";
import { FILE_WEIGHTS, readQuestion } from "@worklore/planner/ranking";
import { type Candidate, fitWeights } from "../planner/fit.js";
import { observe } from "../planner/observe.js";
import { inScratchFolder } from "../workspace/checkout.js";
import { copyForQuestions, readQuestions } from "./questions.js";

/** The signals that only questions have. The others start from their weights for a change. */
const STARTS = {
  literal: 4,
  titleSummary: 1,
  namedSize: 1,
  nameCovered: 1,
  size: 0.5,
  used: 0.5,
  aside: -1.5,
  entry: -0.3,
};
/** Each question is asked twice: of the folder that semble searches, and of the whole checkout. */
const IMPORTANCE = 0.5;

/** Prints the table of the files' weights, with the third of each fitted to the questions. */
export async function fitQuestions(semble: string, checkouts: string[]): Promise<void> {
  const examples: { detail: number; importance: number; candidates: Candidate[] }[] = [];
  for (const source of checkouts) {
    const name = basename(source);
    for (const isWhole of [false, true]) {
      await inScratchFolder(async (scratch) => {
        const cwd = await copyForQuestions(semble, name, source, join(scratch, name), isWhole);
        const session = new Session({ cwd, longLived: true });
        for (const { query, relevant } of await readQuestions(semble, name)) {
          const asked = { id: query, base: "HEAD", request: query, files: relevant, symbols: [], scored: true };
          const { files } = await observe(session, asked, readQuestion(query, name).request);
          examples.push({ detail: 0, importance: IMPORTANCE, candidates: files });
        }
        await session.close();
      });
    }
  }
  const table = Object.entries(FILE_WEIGHTS);
  const starts = { ...Object.fromEntries(table.map(([signal, [brief]]) => [signal, brief])), ...STARTS };
  for (const [index, [signal, [question]]] of fitWeights(examples, Object.keys(FILE_WEIGHTS), starts).entries()) {
    const [brief, detailed] = table[index]?.[1] ?? [];
    console.log(`  ${signal}: [${brief}, ${detailed}, ${question}],`);
  }
}
