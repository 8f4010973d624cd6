import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { isCallable, readGraph, symbolsAt } from "@worklore/ast-graph/engine";
import type { Session } from "@worklore/kernel";
import { explore, renderExploration } from "@worklore/planner";
import { shownSource } from "./explore/shown-source.js";
import { type Case, issueCases } from "./planner/cases.js";
import { contextOf } from "./planner/observe.js";
import { replay } from "./planner/replay.js";
import { codegraph } from "./tools/codegraph.js";
import { run } from "./workspace/command.js";
import { runProgram, userPath } from "./workspace/program.js";
import { markdownTable, percent } from "./workspace/table.js";

const USAGE = `Usage: explore-issues.js --lite FILE [--peer] PATH...
Pastes each issue of SWE-bench Lite into explore, at its base commit. Each outcome goes to stderr.
  --lite FILE  SWE-bench Lite as JSON
  --peer       asks codegraph explore in its place
  PATH         a clone, in a folder of the repository's name`;

/** It refuses a longer one. */
const PEERS_LONGEST_QUERY = 10_000;
const MEASURES = ["File shown", "Function shown", "Changed line shown"] as const;
type Outcome = Record<(typeof MEASURES)[number], boolean> & { characters: number };

await runProgram(async () => {
  const options = { lite: { type: "string" }, peer: { type: "boolean" } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (!values.lite || positionals.length === 0) throw new Error(USAGE);
  const runs = new Map<string, Outcome[]>();
  for (const source of positionals.map(userPath)) {
    const outcomes = await replay(
      source,
      await issueCases(source, userPath(values.lite)),
      async (session, asked, root) => {
        const reply = values.peer ? await askPeer(root, asked.request) : await askWorklore(session, asked.request);
        const outcome = await judge(session, asked, reply);
        console.error(`${asked.id} ${JSON.stringify(outcome)}`);
        return outcome;
      },
    );
    runs.set(basename(source), outcomes);
  }
  runs.set("All", [...runs.values()].flat());
  const rows = [...runs].map(([name, outcomes]) => [
    name,
    String(outcomes.length),
    ...MEASURES.map((measure) => percent(outcomes.filter((each) => each[measure]).length, outcomes.length)),
    (outcomes.reduce((total, { characters }) => total + characters, 0) / outcomes.length).toFixed(0),
  ]);
  console.log(markdownTable(["Repository", "Issues", ...MEASURES, "Characters"], rows));
});

async function askWorklore(session: Session, query: string): Promise<string> {
  return renderExploration(await explore({ query }, { session }));
}

async function askPeer(root: string, query: string): Promise<string> {
  const tool = await codegraph(root);
  await run(existsSync(join(root, ".codegraph")) ? tool.update : tool.firstIndex);
  return run(tool.explore(query.slice(0, PEERS_LONGEST_QUERY)));
}

/** A function is shown if its first line is, or a line that the fix changed. A fix outside any function needs such a line. */
async function judge(session: Session, { files: [file = ""], lines = [] }: Case, reply: string): Promise<Outcome> {
  const shown = shownSource(reply).get(file) ?? new Set();
  const symbols = await readGraph(await contextOf(session), (graph) => symbolsAt(graph, file));
  const fixed = lines.flatMap(
    (line) => symbols.find((each) => isCallable(each.kind) && each.line <= line && line <= each.end_line) ?? [],
  );
  const showsChange = lines.some((line) => shown.has(line));
  return {
    "File shown": shown.size > 0,
    "Function shown": showsChange || fixed.some(({ line }) => shown.has(line)),
    "Changed line shown": showsChange,
    characters: reply.length,
  };
}
