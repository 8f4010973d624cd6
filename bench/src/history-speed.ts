import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { median, type Times, timesOf, timesOfProcess } from "./speed/timing.js";
import { workloreCommand } from "./tools/worklore.js";
import { type Definition, mostChanged } from "./traceability/most-changed.js";
import { type Call, served } from "./traceability/served.js";
import { cloneHead, git, inScratchFolder } from "./workspace/checkout.js";
import { run } from "./workspace/command.js";
import { runProgram, userPath } from "./workspace/program.js";
import { markdownTable } from "./workspace/table.js";

const USAGE = `Usage: history-speed.js PATH
Times a first why_symbol against git log -L, in turn, for the 10 most-changed functions and classes of the checkout PATH,
and measures what their histories add to the index.`;

interface Sample {
  symbol: Definition;
  ours: Times;
  git: Times;
  commits: string;
  /** More than one where the first answer was partial. The times are those of all. */
  calls: number;
}

const PARTIAL = "Only the recent part";
const KB = 1024;

await runProgram(async () => {
  const [source] = parseArgs({ allowPositionals: true }).positionals.map(userPath);
  if (!source) throw new Error(USAGE);
  await inScratchFolder(async (scratch) => {
    const root = await cloneHead(source, join(scratch, "copy"));
    const symbols = await mostChanged(root);
    await run(workloreCommand(root, "index"));
    const bytesBefore = indexBytes(root);
    const samples: Sample[] = [];
    await served(root, async (call, pid) => {
      // What a server pays once, whatever it is asked first: loading its code and scanning the checkout.
      const startUp = await timesOfProcess(pid, () => call("why_symbol", { qualified_name: symbols[0]?.file }));
      console.log(`The server's first call, about a whole file, took ${startUp.wall.toFixed(0)} ms.\n`);
      for (const symbol of symbols) {
        const isUnique = await call("get_symbol", { symbol: symbol.qualified_name }).then(Boolean, () => false);
        if (isUnique) samples.push(await measure(root, symbol, call, pid));
        else console.log(`${symbol.qualified_name} is left out: several symbols have that name.\n`);
      }
    });
    const packKb = Number(/size-pack: (\d+)/.exec(await git(source, "count-objects", "-v"))?.[1]);
    report(samples, (indexBytes(root) - bytesBefore) / KB, packKb);
  });
});

async function measure(root: string, symbol: Definition, call: Call, pid: number): Promise<Sample> {
  const { qualified_name, file, line, end_line } = symbol;
  let reply = "";
  let calls = 0;
  const ours = await timesOfProcess(pid, async () => {
    for (; calls === 0 || reply.includes(PARTIAL); calls++) {
      reply = await call("why_symbol", { qualified_name });
    }
  });
  const logged = await timesOf(() => git(root, "log", "-s", "--format=%H", `-L${line},${end_line}:${file}`));
  return { symbol, ours, git: logged, commits: /^Commits \(\d+ of (\d+)/m.exec(reply)?.[1] ?? "few", calls };
}

function indexBytes(root: string): number {
  const folder = join(root, ".git/worklore");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return files.reduce((sum, file) => sum + statSync(join(folder, file)).size, 0);
}

function report(samples: Sample[], addedKb: number, packKb: number): void {
  const ratio = (sample: Sample, time: keyof Times): number => sample.ours[time] / sample.git[time];
  const rows = samples.map((sample) => [
    sample.symbol.qualified_name.split(/[./:]/).slice(-2).join("."),
    sample.commits,
    ...[sample.calls, sample.ours.wall, sample.git.wall].map((value) => value.toFixed(0)),
    ...[ratio(sample, "wall"), ratio(sample, "cpu")].map((value) => value.toFixed(2)),
  ]);
  console.log(
    markdownTable(["Symbol", "Commits", "Calls", "why_symbol, ms", "git log -L, ms", "Ratio", "Of CPU"], rows),
  );
  for (const time of ["wall", "cpu"] as const) {
    const ratios = samples.map((sample) => ratio(sample, time));
    console.log(
      `\nRatio of ${time} time: median ${median(ratios).toFixed(2)}, worst ${Math.max(...ratios).toFixed(2)}.`,
    );
  }
  const share = ((100 * addedKb) / packKb).toFixed(2);
  console.log(`\nThe index grew by ${addedKb.toFixed(0)} KB, which is ${share}% of the pack's ${packKb} KB.`);
}
