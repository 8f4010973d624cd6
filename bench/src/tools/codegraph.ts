import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { cacheFolder, installedFromNpm } from "../workspace/cache.js";
import type { Command } from "../workspace/command.js";
import type { Tool } from "./tool.js";

export const CODEGRAPH_VERSION = "1.6.1";

export async function codegraph(root: string): Promise<Tool> {
  const folder = await installedFromNpm("@colbymchenry/codegraph", CODEGRAPH_VERSION);
  const env = {
    HOME: await cacheFolder("home"),
    DO_NOT_TRACK: "1",
    CODEGRAPH_TELEMETRY: "0",
    CODEGRAPH_NO_UPDATE_CHECK: "1",
    CODEGRAPH_NO_DOWNLOAD: "1",
    CODEGRAPH_DAEMON_IDLE_TIMEOUT_MS: "1000",
    CODEGRAPH_MCP_TOOLS: "explore,callers",
  };
  const command = (...args: string[]): Command => ({
    program: process.execPath,
    args: [join(folder, "npm-shim.js"), ...args],
    cwd: root,
    env,
  });
  return {
    name: "codegraph",
    root,
    firstIndex: command("init", "-y"),
    update: command("sync"),
    serve: command("serve", "--mcp"),
    callersTool: "codegraph_callers",
    callers: (symbol) => command("callers", symbol),
    exploreTool: "codegraph_explore",
    explore: (query) => command("explore", "--", query),
    deleteIndex: () => rm(join(root, ".codegraph"), { recursive: true, force: true }),
    idle: () => daemonGone(root),
  };
}

/** A daemon outlives its server, and would take a core from the next measure or do its work. */
async function daemonGone(root: string): Promise<void> {
  const record = await readFile(join(root, ".codegraph", "daemon.pid"), "utf8").catch(() => "{}");
  const { pid } = JSON.parse(record) as { pid?: number };
  if (pid === undefined) return;
  for (let waited = 0; signal(pid, 0); waited += 50) {
    if (waited === 10_000) signal(pid, "SIGTERM");
    if (waited === 20_000) throw new Error(`codegraph's daemon (process ${pid}) does not exit.`);
    await sleep(50);
  }
}

function signal(pid: number, name: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, name);
  } catch {
    return false;
  }
}
