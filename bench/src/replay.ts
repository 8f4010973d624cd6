import { join } from "node:path";
import { parseArgs } from "node:util";
import { median, milliseconds } from "./speed/timing.js";
import { worklore, workloreCommand } from "./tools/worklore.js";
import { checkOut, cloneHead, git, inScratchFolder } from "./workspace/checkout.js";
import { run } from "./workspace/command.js";
import { difference } from "./workspace/difference.js";
import { positiveInteger, runProgram, userPath } from "./workspace/program.js";

const USAGE = `Usage: replay.js PATH
Indexes PATH's last commits in order and compares the graph with a rebuilt one. Exits 1 if they differ.
  --commits N  first-parent commits to replay (default 100)
  --every K    compare at every K-th commit, and at the last (default 10)`;

const EDGES_SHOWN = 5;

await runProgram(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      commits: { type: "string", default: "100" },
      every: { type: "string", default: "10" },
      help: { type: "boolean" },
    },
  });
  if (values.help) return console.log(USAGE);
  if (positionals.length !== 1 || !positionals[0]) throw new Error(USAGE);
  const source = userPath(positionals[0]);
  const count = positiveInteger("--commits", values.commits);
  const every = positiveInteger("--every", values.every);
  // One more than asked for: the oldest is only the starting point.
  const log = await git(source, "rev-list", "--first-parent", "--reverse", `-${count + 1}`, "HEAD");
  const [base = "", ...commits] = log.split("\n");
  if (commits.length === 0) throw new Error(`${source} has only one commit.`);

  await inScratchFolder(async (scratch) => {
    // The same folder name on both sides, since it may name the root package.
    const updated = worklore(await cloneHead(source, join(scratch, "updated", "copy")));
    const rebuilt = worklore(await cloneHead(source, join(scratch, "rebuilt", "copy")));
    await checkOut(updated.root, base);
    await run(updated.firstIndex);

    const times: number[] = [];
    const outcomes: boolean[] = [];
    for (const commit of commits) {
      await checkOut(updated.root, commit);
      times.push(await milliseconds(() => run(updated.update)));
      if (times.length % every !== 0 && times.length !== commits.length) continue;
      await checkOut(rebuilt.root, commit);
      await rebuilt.deleteIndex();
      await run(rebuilt.firstIndex);
      const label = `${times.length}/${commits.length} ${commit.slice(0, 8)}`;
      outcomes.push(reportEqual(label, await allEdges(updated.root), await allEdges(rebuilt.root)));
    }
    console.log(
      `\n${commits.length} commits replayed, with a median update of ${median(times).toFixed(0)} ms. ` +
        `Equal in ${outcomes.filter(Boolean).length} of ${outcomes.length} comparisons.`,
    );
    if (outcomes.includes(false)) process.exitCode = 1;
  });
});

async function allEdges(root: string): Promise<string[]> {
  return (await run(workloreCommand(root, "export-edges"))).split("\n").filter(Boolean);
}

function reportEqual(label: string, updated: string[], rebuilt: string[]): boolean {
  const stale = difference(updated, rebuilt);
  const missing = difference(rebuilt, updated);
  console.log(`${label}: ${rebuilt.length} edges, ${stale.length} stale, ${missing.length} missing`);
  for (const edge of stale.slice(0, EDGES_SHOWN)) console.log(`  stale ${edge}`);
  for (const edge of missing.slice(0, EDGES_SHOWN)) console.log(`  missing ${edge}`);
  return stale.length + missing.length === 0;
}
