import { join } from "node:path";
import { commitCases } from "./planner/cases.js";
import { median, milliseconds } from "./speed/timing.js";
import { workloreCommand } from "./tools/worklore.js";
import { served } from "./traceability/served.js";
import { cloneHead, git, inScratchFolder } from "./workspace/checkout.js";
import { run } from "./workspace/command.js";
import { runProgram, userPath } from "./workspace/program.js";
import { markdownTable } from "./workspace/table.js";

const USAGE = `Usage: planning-speed.js PATH
Times locating and planning in PATH, with its latest commits' subjects and its longest messages as the requests.`;

const REQUESTS = 20;

await runProgram(async () => {
  const [path] = process.argv.slice(2);
  if (!path || path === "--help") throw new Error(USAGE);
  const source = userPath(path);
  const subjects = (await commitCases(source)).slice(0, REQUESTS).map(({ request }) => request);
  const messages = (await git(source, "log", "--no-merges", "-1000", "-z", "--format=%B")).split("\0");
  const reports = messages.sort((a, b) => b.length - a.length).slice(0, REQUESTS);
  await inScratchFolder(async (scratch) => {
    const root = await cloneHead(source, join(scratch, "copy"));
    const rows: string[][] = [];
    const time = async (
      name: string,
      requests: string[],
      ask: (request: string) => Promise<unknown>,
    ): Promise<void> => {
      const samples: number[] = [];
      for (const request of requests) samples.push(await milliseconds(() => ask(request)));
      rows.push([name, median(samples).toFixed(0), Math.max(...samples).toFixed(0)]);
    };
    const locate = (request: string) => run(workloreCommand(root, "locate-change", `--request=${request}`));
    await time("index, from nothing", [""], () => run(workloreCommand(root, "index")));
    await time("first locate-change, which indexes the text", subjects.slice(0, 1), locate);
    await time("locate-change command", subjects.slice(0, 5), locate);
    await served(root, async (call) => {
      const plan = (request_description: string) => call("analyze_workflow_request", { request_description });
      await time("MCP: first plan of a server", subjects.slice(0, 1), plan);
      await time("MCP: locate_change, a title", subjects, (request) => call("locate_change", { request }));
      await time("MCP: plan, a title", subjects, plan);
      await time("MCP: plan, a long report", reports, plan);
    });
    console.log(markdownTable(["Call", "Median ms", "Slowest ms"], rows));
  });
});
