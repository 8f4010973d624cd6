import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { median, milliseconds } from "../speed/timing.js";
import { run } from "../workspace/command.js";
import { ACTIONS, type Action, type Tracker } from "./tracker.js";

export type Timings = Record<Action, number>;

const FEWEST_SAMPLES = 3;
const MOST_SAMPLES = 100;
const BUDGET_MS = 2_000;

/** Median times through the command line and through MCP. Each call is about another unfinished ticket. */
export async function measure(tracker: Tracker, tickets: number): Promise<{ cli: Timings; mcp: Timings }> {
  let calls = 0;
  const timeEach = async (call: (action: Action, number: number) => Promise<unknown>): Promise<Timings> => {
    const medians: Partial<Timings> = {};
    for (const action of ACTIONS) {
      const samples: number[] = [];
      const deadline = performance.now() + BUDGET_MS;
      while (samples.length < FEWEST_SAMPLES || (samples.length < MOST_SAMPLES && performance.now() < deadline)) {
        samples.push(await milliseconds(() => call(action, tickets - calls++)));
      }
      medians[action] = median(samples);
    }
    return medians as Timings;
  };
  const cli = await timeEach((action, number) => run(tracker.commands[action](number)));

  const { program, args, cwd, env } = tracker.serve;
  const client = new Client({ name: "worklore-bench", version: "0" });
  const environment = { ...(process.env as Record<string, string>), ...env };
  await client.connect(new StdioClientTransport({ command: program, args, cwd, env: environment, stderr: "ignore" }));
  try {
    const mcp = await timeEach(async (action, number) => {
      const result = await client.callTool(tracker.tools[action](number));
      if (result.isError) throw new Error(`${tracker.name} failed to ${action}: ${JSON.stringify(result.content)}`);
    });
    return { cli, mcp };
  } finally {
    await client.close();
  }
}
