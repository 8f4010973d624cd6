import { appendFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { cloneHead, inScratchFolder, trackedFiles } from "./workspace/checkout.js";
import { run } from "./workspace/command.js";
import { benchPath, runProgram, userPath } from "./workspace/program.js";
import { markdownTable } from "./workspace/table.js";

interface Timed {
  seconds: number;
  nodes: number;
  edges: number;
}

const EDITS = 5;

/** The whole command's time, from the start of its process. */
async function worklore(cwd: string, ...args: string[]): Promise<Timed> {
  const started = performance.now();
  const output = await run({
    program: process.execPath,
    args: [benchPath("../dist/worklore.js"), ...args, "--json"],
    cwd,
  });
  return { ...JSON.parse(output), seconds: (performance.now() - started) / 1000 };
}

async function measure(checkout: string, project: string, scratch: string): Promise<string[]> {
  const copy = await cloneHead(checkout, join(scratch, "copy"));
  await worklore(copy, "index", "--only", "graph");
  const full = await worklore(copy, "neo4j", "full", "--project", project);
  const files = await trackedFiles(copy, /\.(py|ts|cc)$/);
  const edits: number[] = [];
  for (let edit = 1; edit <= EDITS; edit++) {
    const file = files[Math.floor((edit * files.length) / (EDITS + 1))] as string;
    await appendFile(join(copy, file), `\n${file.endsWith(".cc") ? "int " : ""}added = 1;\n`);
    edits.push((await worklore(copy, "neo4j", "incremental", "--project", project)).seconds);
  }
  const median = edits.sort((a, b) => a - b)[Math.floor(EDITS / 2)] as number;
  const rate = Math.round(full.nodes / full.seconds);
  return [project, full.nodes, full.edges, full.seconds.toFixed(1), rate, median.toFixed(2)].map(String);
}

await runProgram(async () => {
  const checkouts = process.argv.slice(2).map(userPath);
  if (checkouts.length === 0) throw new Error("Usage: .ci/neo4j node bench/dist/neo4j.js CHECKOUT...");
  const rows: string[][] = [];
  for (const [index, checkout] of checkouts.entries()) {
    rows.push(await inScratchFolder((scratch) => measure(checkout, `${index + 1}-${basename(checkout)}`, scratch)));
    console.error(rows.at(-1)?.join(" "));
  }
  console.log(markdownTable(["Project", "Nodes", "Edges", "Full (s)", "Nodes a second", "One module (s)"], rows));
});
