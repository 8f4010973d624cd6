import { parseArgs } from "node:util";
import { classifyFile } from "@worklore/ast-graph";
import { onStage } from "./operations/stage.js";
import { median, milliseconds } from "./speed/timing.js";
import { git } from "./workspace/checkout.js";
import { runProgram, userPath } from "./workspace/program.js";
import { markdownTable } from "./workspace/table.js";

const USAGE = `Usage: check-speed.js PATH
Times check_change over MCP on real one-file diffs: each undoes a recent commit in a seeded copy of PATH.`;

const DIFFS = 20;
const SEARCHED_COMMITS = 1_000;
const REPEATS = 3;

await runProgram(async () => {
  const [source] = parseArgs({ allowPositionals: true }).positionals.map(userPath);
  if (!source) throw new Error(USAGE);
  await onStage(source, async ({ root }, call) => {
    const check = (): Promise<number> => milliseconds(() => call("check_change", {}));
    await check();
    const samples: { file: string; first: number; warm: number }[] = [];
    for (const { commit, file } of await oneFileCommits(root)) {
      if (samples.length === DIFFS) break;
      if (samples.some((sample) => sample.file === file)) continue;
      const isUndone = await git(root, "revert", "--no-commit", commit).then(
        () => true,
        () => false,
      );
      if (isUndone) {
        const first = await check();
        const repeats: number[] = [];
        while (repeats.length < REPEATS) repeats.push(await check());
        samples.push({ file, first, warm: median(repeats) });
      }
      await git(root, "reset", "--quiet", "--hard");
      await check();
    }
    const rows = samples.map(({ file, first, warm }) => [file, first.toFixed(0), warm.toFixed(0)]);
    console.log(markdownTable(["File", "Right after the edit, ms", "Warm, ms"], rows));
    for (const kind of ["first", "warm"] as const) {
      const times = samples.map((sample) => sample[kind]);
      console.log(`\n${kind}: median ${median(times).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms.`);
    }
  });
});

/** The newest commits that edit one file of the product's source, and nothing else. */
async function oneFileCommits(root: string): Promise<{ commit: string; file: string }[]> {
  const log = await git(root, "log", "--no-merges", `-${SEARCHED_COMMITS}`, "--format=%x00%H", "--name-only");
  return log.split("\0").flatMap((entry) => {
    const [commit = "", file = "", ...others] = entry.split("\n").filter(Boolean);
    const { language, isTest } = classifyFile(file);
    return language && !isTest && others.length === 0 ? { commit, file } : [];
  });
}
