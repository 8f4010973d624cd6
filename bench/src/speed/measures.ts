import { writeFile } from "node:fs/promises";
import { cpus } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Tool } from "../tools/tool.js";
import { worklore } from "../tools/worklore.js";
import { checkOut, git, headOf, inScratchFolder } from "../workspace/checkout.js";
import { run } from "../workspace/command.js";
import { runWithPeakMemory } from "./peak-memory.js";
import type { Probe } from "./probe.js";
import { withServer } from "./server.js";
import { median, milliseconds } from "./timing.js";

const WARM_UP_QUERIES = 10;
const TIMED_QUERIES = 50;
const POLL_EVERY_MS = 10;
const SAVE_TIMEOUT_MS = 60_000;
const QUIET = { firstAfterMs: 2_000, forMs: 500, share: 0.2, atMostMs: 120_000 };

interface Measure {
  title: string;
  /** One sample in milliseconds, from an index that is up to date. */
  sample(tool: Tool, probe: Probe): Promise<number>;
}

/** In the order in which they run: those that edit the copy come last. */
export const WARM_MEASURES = {
  "no-change": {
    title: "Index, no change",
    sample: (tool) => milliseconds(() => run(tool.update)),
  },
  cli: {
    title: "One CLI query",
    sample: (tool, { symbol }) => milliseconds(() => run(tool.callers(symbol))),
  },
  start: {
    title: "Server start",
    sample: (tool, { symbol }) => withServer(tool, symbol, async ({ startMs }) => startMs),
  },
  query: { title: "Warm MCP query", sample: warmQuery },
  edit: { title: "Index, one edit", sample: oneEdit },
  save: { title: "Save to right answer over MCP", sample: saveToAnswer },
} satisfies Record<string, Measure>;

export async function coldIndex(tool: Tool): Promise<{ ms: number; megabytes: number }> {
  await tool.deleteIndex();
  const start = performance.now();
  const megabytes = await runWithPeakMemory(tool.firstIndex);
  return { ms: performance.now() - start, megabytes };
}

/** The first index of a new worktree of `root`, which is indexed already. */
export function secondWorktree(root: string): Promise<number> {
  return inScratchFolder(async (scratch) => {
    const tree = join(scratch, "worktree");
    await git(root, "worktree", "add", "--quiet", "--no-checkout", "--detach", tree);
    await checkOut(tree, await headOf(root));
    await settle(tree);
    return milliseconds(() => run(worklore(tree).firstIndex));
  });
}

/** Git hashes a file as new as its index on every call, which no checkout in real use pays. */
export async function settle(copy: string): Promise<void> {
  await sleep(1100);
  await git(copy, "status", "--porcelain");
}

function warmQuery(tool: Tool, { symbol }: Probe): Promise<number> {
  return withServer(tool, symbol, async ({ callers }) => {
    await finishStarting();
    const samples: number[] = [];
    while (samples.length < WARM_UP_QUERIES + TIMED_QUERIES) samples.push(await milliseconds(callers));
    return median(samples.slice(WARM_UP_QUERIES));
  });
}

async function oneEdit(tool: Tool, probe: Probe): Promise<number> {
  const caller = await addCaller(tool, probe);
  const ms = await milliseconds(() => run(tool.update));
  if (!(await run(tool.callers(probe.symbol))).includes(caller)) throw unseen(tool, probe);
  return ms;
}

function saveToAnswer(tool: Tool, probe: Probe): Promise<number> {
  return withServer(tool, probe.symbol, async ({ callers }) => {
    await finishStarting();
    const start = performance.now();
    const caller = await addCaller(tool, probe);
    while (!(await callers()).includes(caller)) {
      if (performance.now() - start > SAVE_TIMEOUT_MS) throw unseen(tool, probe);
      await sleep(POLL_EVERY_MS);
    }
    return performance.now() - start;
  });
}

/** After its first answer a server goes on setting up its watcher, catching up and preparing other indexes. */
async function finishStarting(): Promise<void> {
  const busyMs = (): number => cpus().reduce((sum, { times }) => sum + times.user + times.nice + times.sys, 0);
  await sleep(QUIET.firstAfterMs);
  for (let waited = 0; waited < QUIET.atMostMs; waited += QUIET.forMs) {
    const before = busyMs();
    await sleep(QUIET.forMs);
    if (busyMs() - before < QUIET.forMs * QUIET.share) return;
  }
}

let edits = 0;

/** Every edit has a new name, so that no cache has seen the file's content. */
async function addCaller(tool: Tool, probe: Probe): Promise<string> {
  const caller = `benchCaller${++edits}Added`;
  await writeFile(join(tool.root, probe.file), probe.withCaller(caller));
  return caller;
}

function unseen(tool: Tool, { symbol, file }: Probe): Error {
  return new Error(`${tool.name} does not list the caller of ${symbol} that was added to ${file}.`);
}
