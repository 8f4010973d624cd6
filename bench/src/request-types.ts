import { basename, join } from "node:path";
import { Session } from "@worklore/kernel";
import { BUILT_IN_TEMPLATES, inferType, readPastCommits, readRequest, typeOfLabel } from "@worklore/planner/ranking";
import { contextOf } from "./planner/observe.js";
import { checkOut, cloneHead, git, inScratchFolder } from "./workspace/checkout.js";
import { runProgram, userPath } from "./workspace/program.js";
import { markdownTable } from "./workspace/table.js";

const USAGE = `Usage: request-types.js PATH...
Takes PATH's latest 300 commits that are labelled fix, feat, docs, refactor, perf, test or (deps), removes each
label with its scope, and asks for the type: with the history before those commits, and with none.`;

const ASKED = 300;

await runProgram(async () => {
  const sources = process.argv.slice(2);
  if (sources.length === 0 || sources.includes("--help")) throw new Error(USAGE);
  const rows: string[][] = [];
  for (const source of sources.map(userPath)) {
    const log = await git(source, "log", "--no-merges", "--date-order", "-2000", "--format=%H %s");
    const labelled = log.split("\n").flatMap((line) => {
      const type = typeOfLabel(readRequest(line.slice(41)));
      return type
        ? [{ sha: line.slice(0, 40), type, request: readRequest(line.slice(41).replace(/^[^:]*:/, "")) }]
        : [];
    });
    const cases = labelled.slice(0, ASKED);
    const histories = await inScratchFolder(async (scratch) => {
      const root = await cloneHead(source, join(scratch, "copy"));
      await checkOut(root, await git(root, "rev-parse", `${cases.at(-1)?.sha}^`));
      return [await historyOf(root), await historyOf(scratch)];
    });
    const figures = histories.flatMap((past) =>
      [cases, cases.filter(({ type }) => type === "bug_fix" || type === "feature")].map((some) => {
        const right = some.filter(({ type, request }) => inferType(request, BUILT_IN_TEMPLATES, past).type === type);
        return ((100 * right.length) / some.length).toFixed(1);
      }),
    );
    rows.push([basename(source), String(cases.length), ...figures]);
  }
  const header = ["Repository", "Count", "All labels", "fix and feat", "All, no history", "fix and feat, no history"];
  console.log(markdownTable(header, rows));
});

async function historyOf(cwd: string): ReturnType<typeof readPastCommits> {
  const session = new Session({ cwd });
  return readPastCommits(await contextOf(session)).finally(() => session.close());
}
