import { availableParallelism, cpus } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { coldIndex, secondWorktree, settle, WARM_MEASURES } from "./speed/measures.js";
import { chooseProbe } from "./speed/probe.js";
import { median } from "./speed/timing.js";
import { CODEGRAPH_VERSION, codegraph } from "./tools/codegraph.js";
import type { Tool } from "./tools/tool.js";
import { worklore, workloreEdges } from "./tools/worklore.js";
import { cloneHead, headOf, inScratchFolder } from "./workspace/checkout.js";
import { oneOf, positiveInteger, runProgram, userPath } from "./workspace/program.js";
import { markdownTable } from "./workspace/table.js";

const MEASURES = ["cold", "memory", "worktree", ...Object.keys(WARM_MEASURES)];

const USAGE = `Usage: npm run bench -- PATH...
Times worklore against codegraph ${CODEGRAPH_VERSION} on a copy of each PATH's HEAD.
  --runs N         samples behind each median (default 3)
  --only MEASURES  any of ${MEASURES.join(",")}`;

await runProgram(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      runs: { type: "string", default: "3" },
      only: { type: "string", multiple: true, default: MEASURES },
      help: { type: "boolean" },
    },
  });
  if (values.help) return console.log(USAGE);
  if (positionals.length === 0) throw new Error(USAGE);
  const runs = positiveInteger("--runs", values.runs);
  const only = values.only.flatMap((list) => list.split(",")).map((name) => oneOf("--only", name, MEASURES));

  for (const source of positionals.map(userPath)) {
    const head = await headOf(source);
    const report = await inScratchFolder((scratch) => compare(source, scratch, runs, only));
    console.log(`## ${basename(source)} at ${head.slice(0, 8)}\n\n${report}\n`);
  }
  console.log(
    `Medians of ${runs}; the ratio is codegraph's figure over worklore's. ` +
      `Node ${process.versions.node}, ${availableParallelism()} cores, ${cpus()[0]?.model}.`,
  );
});

async function compare(source: string, scratch: string, runs: number, only: string[]): Promise<string> {
  // A copy each, so that neither tool sees the other's files or edits.
  const ours = worklore(await cloneHead(source, join(scratch, "ours", basename(source))));
  const peer = await codegraph(await cloneHead(source, join(scratch, "peer", basename(source))));
  await Promise.all([settle(ours.root), settle(peer.root)]);
  const rows: string[][] = [];
  const notes: string[] = [];

  const wantsCold = ["cold", "memory", "worktree"].some((name) => only.includes(name));
  const cold = await alternate("Cold index", [ours, peer], wantsCold ? runs : 1, coldIndex);
  const coldMs = cold.map((samples) => samples.map(({ ms }) => ms));
  if (only.includes("cold")) rows.push(row("Cold index", coldMs, duration));
  if (only.includes("memory")) {
    const peaks = cold.map((samples) => samples.map(({ megabytes }) => megabytes));
    rows.push(row("Peak memory", peaks, (megabytes) => `${megabytes.toFixed(0)} MB`));
  }
  if (only.includes("worktree")) {
    const [samples = []] = await alternate("Second worktree", [ours], runs, ({ root }) => secondWorktree(root));
    const share = (100 * median(samples)) / median(coldMs[0] ?? []);
    rows.push(["Second worktree", duration(median(samples)), "-", `${share.toFixed(0)}% of cold`]);
  }

  const warm = Object.entries(WARM_MEASURES).filter(([name]) => only.includes(name));
  if (warm.length > 0) {
    const probe = await chooseProbe(ours.root, await workloreEdges(ours.root), [ours, peer]);
    const { symbol, calls, file, lines } = probe;
    notes.push(`Symbol: \`${symbol}\` (${calls} calls), in \`${file}\` (${lines} lines).`);
    for (const [, { title, sample }] of warm) {
      const samples = await alternate(title, [ours, peer], runs, (tool) => sample(tool, probe));
      rows.push(row(title, samples, duration));
    }
  }
  return [markdownTable(["Measure", ours.name, peer.name, "Ratio"], rows), ...notes].join("\n\n");
}

/** Takes turns, and swaps who goes first, so that a drift in the machine's load falls on both. */
async function alternate<Sample>(
  title: string,
  tools: Tool[],
  runs: number,
  sample: (tool: Tool) => Promise<Sample>,
): Promise<Sample[][]> {
  console.error(`${title}...`);
  const turns = tools.map((tool) => ({ tool, samples: [] as Sample[] }));
  for (let round = 0; round < runs; round++) {
    for (const { tool, samples } of round % 2 === 0 ? turns : turns.toReversed()) {
      samples.push(await sample(tool));
    }
  }
  return turns.map(({ samples }) => samples);
}

function row(title: string, samples: number[][], format: (value: number) => string): string[] {
  const [ours = Number.NaN, peer = Number.NaN] = samples.map(median);
  if (Number.isNaN(ours + peer)) return [title, "-", "-", "-"];
  return [title, format(ours), format(peer), `${(peer / ours).toFixed(2)}x`];
}

function duration(ms: number): string {
  return ms >= 1000 ? `${(ms / 1000).toFixed(2)} s` : `${ms.toFixed(ms < 10 ? 2 : 0)} ms`;
}
