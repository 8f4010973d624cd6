import { readdir } from "node:fs/promises";
import { availableParallelism, cpus } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { type Clones, compare, type Plants, type Tool } from "./rules/compare.js";
import { dependencyCruiser } from "./rules/dependency-cruiser.js";
import { importLinter } from "./rules/import-linter.js";
import { median, type Times } from "./speed/timing.js";
import { cloneHead, headOf, inScratchFolder } from "./workspace/checkout.js";
import { positiveInteger, runProgram, userPath } from "./workspace/program.js";
import { markdownTable } from "./workspace/table.js";

const USAGE = `Usage: node bench/dist/rules.js PATH...
Rewrites each project's import-linter or dependency-cruiser contracts as rules, plants imports one at a time, and
compares the contracts that each tool finds broken, and their times. A JavaScript config of the project is run.
  --plants N      imports to plant (default 30)
  --seed TEXT     chooses the imports (default 1)
  --folders LIST  what dependency-cruiser is to read (default src)`;

const HEADER = [
  "Project",
  "Peer",
  "Contracts",
  "Plants that break one",
  "Same verdict",
  "Peer's time",
  "Rules alone",
  "Whole check",
  "Server",
];

await runProgram(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      plants: { type: "string", default: "30" },
      seed: { type: "string", default: "1" },
      folders: { type: "string", default: "src" },
      help: { type: "boolean" },
    },
  });
  if (values.help) return console.log(USAGE);
  if (positionals.length === 0) throw new Error(USAGE);
  const plants = positiveInteger("--plants", values.plants);
  const rows: string[][] = [];
  for (const source of positionals.map(userPath)) {
    rows.push(
      await inScratchFolder((scratch) =>
        measure(source, scratch, { count: plants, seed: values.seed }, values.folders.split(",")),
      ),
    );
  }
  console.log(markdownTable(HEADER, rows));
  console.log(
    `\nMedian milliseconds, elapsed / CPU. Node ${process.versions.node}, ${availableParallelism()} cores, ${cpus()[0]?.model}.`,
  );
});

async function measure(source: string, scratch: string, plants: Plants, folders: string[]): Promise<string[]> {
  const clone = (name: string): Promise<string> => cloneHead(source, join(scratch, name));
  const clones: Clones = {
    peer: await clone("peer"),
    rules: await clone("rules"),
    command: await clone("command"),
    server: await clone("server"),
  };
  const config = (await readdir(clones.peer)).find((name) => /^\.dependency-cruiser\.([cm]?js|json)$/.test(name));
  const peer = await (config
    ? dependencyCruiser(clones.peer, scratch, config, folders)
    : importLinter(clones.peer, scratch));
  if (peer.contracts.length === 0) throw new Error(`${source} has no contract that rules can express.`);
  const trials = await compare(peer, clones, plants);
  const differing = trials.filter((trial) => trial.peer.join() !== trial.worklore.join());
  console.error(`${basename(source)}: not rewritten: ${peer.leftOut.join(", ") || "none"}`);
  for (const { planted, peer, worklore } of differing)
    console.error(`  ${planted}\n    peer: ${peer}\n    ours: ${worklore}`);
  const timeOf = (tool: Tool, kind: keyof Times): string =>
    median(trials.map(({ times }) => times[tool][kind])).toFixed(0);
  return [
    `${basename(source)} at ${(await headOf(source)).slice(0, 8)}`,
    peer.name,
    `${peer.contracts.length} of ${peer.contracts.length + peer.leftOut.length}`,
    `${trials.filter((trial) => trial.peer.length > 0).length} of ${trials.length}`,
    `${trials.length - differing.length} of ${trials.length}`,
    ...(["peer", "rules", "command"] as const).map((tool) => `${timeOf(tool, "wall")} / ${timeOf(tool, "cpu")}`),
    timeOf("server", "wall"),
  ];
}
