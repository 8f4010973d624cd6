import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { groupBy } from "@worklore/kernel";
import { type Ask, asking, userFoldersBeside } from "./continuity/client.js";
import { workloreCommand } from "./tools/worklore.js";
import { cloneHead, inScratchFolder } from "./workspace/checkout.js";
import { run } from "./workspace/command.js";
import { benchPath, runProgram, userPath } from "./workspace/program.js";
import { markdownTable } from "./workspace/table.js";

const USAGE = `Usage: recall-paraphrases.js PATH
PATH is a checkout of MrLesk/Backlog.md. Its tickets are imported into a copy, the notes of data/recall-paraphrases.json
are added, and each is asked for in other words. With WORKLORE_MODEL set to a model's folder, it measures recall by meaning.`;

interface Questions {
  notes: { set: string; note: string; question: string }[];
  tickets: { ticket: string; question: string }[];
  /** Nothing in the store answers these. */
  unrelated: string[];
}

interface Asked {
  set: string;
  question: string;
  id: string;
}

async function scoreSet(ask: Ask, questions: Asked[]): Promise<string[]> {
  const replies: { place: number; isWeak: boolean }[] = [];
  for (const { question, id } of questions) {
    const reply = await ask("recall", { query: question });
    const ids: string[] = reply.match(/^\S+(?= \[)/gm) ?? [];
    replies.push({ place: ids.indexOf(id) + 1, isWeak: ids.length === 0 || reply.includes("matches are weak") });
  }
  const within = (last: number): number => replies.filter(({ place }) => place > 0 && place <= last).length;
  return [replies.length, within(1), within(3), within(10), replies.filter(({ isWeak }) => isWeak).length].map(String);
}

await runProgram(async () => {
  const [given] = process.argv.slice(2);
  if (!given) throw new Error(USAGE);
  const data = JSON.parse(await readFile(benchPath("data/recall-paraphrases.json"), "utf8")) as Questions;
  await inScratchFolder(async (scratch) => {
    const root = await cloneHead(userPath(given), join(scratch, "tickets"));
    const command = async <Result>(...args: string[]): Promise<Result> =>
      JSON.parse(await run({ ...workloreCommand(root, ...args, "--json"), env: userFoldersBeside(root) }));
    const { created } = await command<{ created: number }>("import-tickets");
    const asked: Asked[] = [];
    for (const { set, note, question } of data.notes) {
      asked.push({
        set: `Notes, ${set}`,
        question,
        id: (await command<{ id: string }>("remember", "--text", note)).id,
      });
    }
    asked.push(...data.tickets.map(({ ticket, question }) => ({ set: "Tickets", question, id: ticket })));
    asked.push(...data.unrelated.map((question) => ({ set: "Unrelated", question, id: "" })));

    const seconds: string[] = [];
    for (const { question } of asked.slice(0, 2)) {
      const start = performance.now();
      await command("recall", "--query", question);
      seconds.push(((performance.now() - start) / 1000).toFixed(1));
    }
    const rows: string[][] = [];
    await asking(root, async (ask) => {
      for (const [set, questions] of groupBy(asked, ({ set }) => set))
        rows.push([set, ...(await scoreSet(ask, questions))]);
    });
    console.log(markdownTable(["Set", "Questions", "First", "Top three", "Top ten", "Weak or nothing"], rows));
    console.log(
      `\n- ${created} tickets. The first recall command took ${seconds[0]} s, and the second ${seconds[1]} s.`,
    );
  });
});
