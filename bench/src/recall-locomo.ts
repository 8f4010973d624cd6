import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { asking } from "./continuity/client.js";
import { git, inScratchFolder } from "./workspace/checkout.js";
import { runProgram, userPath } from "./workspace/program.js";
import { markdownTable } from "./workspace/table.js";

const USAGE = `Usage: recall-locomo.js FOLDER [--dates]
FOLDER holds the ten JSON files of data/locomo10.zip in snap-research/locomo.
Each session becomes a note; the score is the share of a question's evidence sessions among the first ten recalled.
With WORKLORE_MODEL set to a model's folder, it measures recall by meaning.
  --dates  start each note with the session's date`;

interface Conversation {
  qa: { question: string; evidence?: string[] }[];
  [key: string]: unknown;
}

async function scoreConversation(root: string, conversation: Conversation, withDates: boolean): Promise<number[]> {
  return asking(root, async (ask) => {
    const notes = new Map<string, string>();
    for (const [key, turns] of Object.entries(conversation)) {
      if (!/^session_\d+$/.test(key) || !Array.isArray(turns)) continue;
      const lines = turns.map(({ speaker, text }) => `${speaker}: ${text}`);
      const text = [...(withDates ? [conversation[`${key}_date_time`]] : []), ...lines].join("\n");
      notes.set(key.replace("session_", ""), /note-\w+/.exec(await ask("remember", { text }))?.[0] as string);
    }
    const scores: number[] = [];
    for (const { question, evidence = [] } of conversation.qa) {
      const sessions = [...new Set(evidence.join(" ").match(/(?<=D)\d+(?=:)/g))];
      if (sessions.length === 0) continue;
      const found: string[] = (await ask("recall", { query: question, limit: 10 })).match(/^note-\w+/gm) ?? [];
      scores.push(sessions.filter((session) => found.includes(notes.get(session) ?? "")).length / sessions.length);
    }
    return scores;
  });
}

await runProgram(async () => {
  const [given] = process.argv.slice(2).filter((word) => !word.startsWith("--"));
  if (!given) throw new Error(USAGE);
  const folder = userPath(given);
  const halves: [number[], number[]] = [[], []];
  await inScratchFolder(async (scratch) => {
    for (const [index, name] of (await readdir(folder))
      .filter((file) => file.endsWith(".json"))
      .sort()
      .entries()) {
      await git(scratch, "init", "--quiet", name);
      const conversation = JSON.parse(await readFile(join(folder, name), "utf8")) as Conversation;
      halves[index % 2]?.push(
        ...(await scoreConversation(join(scratch, name), conversation, process.argv.includes("--dates"))),
      );
    }
  });
  const groups = { "1st, 3rd, … conversation": halves[0], "2nd, 4th, … conversation": halves[1], All: halves.flat() };
  const rows = Object.entries(groups).map(([name, scores]) => {
    const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
    return [name, String(scores.length), (100 * mean).toFixed(1)];
  });
  console.log(markdownTable(["Set", "Questions", "Recall in the top ten"], rows));
});
