import { rm } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { median, milliseconds } from "./speed/timing.js";
import { workloreCommand } from "./tools/worklore.js";
import { checkOut, cloneHead, git, inScratchFolder } from "./workspace/checkout.js";
import { run } from "./workspace/command.js";
import { runProgram, userPath } from "./workspace/program.js";
import { markdownTable } from "./workspace/table.js";

const USAGE = `Usage: history-index.js PATH [--full]
Times the indexing of PATH's history from nothing, and of each of its last commits that change source.
  --full  also time reindex --full, which parses every version of every file`;

const NEW_COMMITS = 5;

await runProgram(async () => {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { full: { type: "boolean" } } });
  const [source] = positionals.map(userPath);
  if (!source) throw new Error(USAGE);
  await inScratchFolder(async (scratch) => {
    const root = await cloneHead(source, join(scratch, "copy"));
    const time = (...args: string[]): Promise<number> => milliseconds(() => run(workloreCommand(root, ...args)));
    const forget = (): Promise<void> => rm(join(root, ".git/worklore"), { recursive: true, force: true });
    const rows: [string, number][] = [
      ["git log --raw, for scale", await milliseconds(() => git(root, "log", "--raw", "-c", "-M"))],
      ["index --only history, from nothing", await time("index", "--only", "history")],
      ["index --only history, no change", await time("index", "--only", "history")],
    ];
    await forget();
    if (values.full) rows.push(["reindex --full, from nothing", await time("reindex", "--full")]);

    await forget();
    const sources = ["*.py", "*.ts", "*.cpp", "*.java", "*.go", "*.rs"];
    const commits = await git(
      root,
      "rev-list",
      "--no-merges",
      "--reverse",
      `-${NEW_COMMITS}`,
      "HEAD",
      "--",
      ...sources,
    );
    const samples: number[] = [];
    for (const commit of commits.split("\n")) {
      await checkOut(root, `${commit}^`);
      await time("reindex");
      await checkOut(root, commit);
      samples.push(await time("reindex"));
    }
    rows.push(["reindex, one new commit (median)", median(samples)]);
    console.log(
      markdownTable(
        ["Command", "ms"],
        rows.map(([name, ms]) => [name, ms.toFixed(0)]),
      ),
    );
  });
});
