import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { type Command, parseJsonLines, run } from "../workspace/command.js";
import { benchPath } from "../workspace/program.js";
import type { CallEdge, Tool } from "./tool.js";

export function workloreBin(): string {
  const bin = process.env.WORKLORE_BIN ?? benchPath("../dist/worklore.js");
  if (!existsSync(bin)) throw new Error(`${bin} is missing. Run "npm run setup" first.`);
  return bin;
}

export function workloreCommand(cwd: string, ...args: string[]): Command {
  return { program: process.execPath, args: [workloreBin(), ...args], cwd };
}

export function worklore(root: string): Tool {
  const index = workloreCommand(root, "index", "--only", "graph");
  return {
    name: "worklore",
    root,
    firstIndex: index,
    update: index,
    serve: workloreCommand(root, "serve"),
    callersTool: "find_callers",
    callers: (symbol) => workloreCommand(root, "find-callers", "--symbol", symbol),
    exploreTool: "explore",
    explore: (query) => workloreCommand(root, "explore", `--query=${query}`),
    deleteIndex: () => rm(join(root, ".git", "worklore"), { recursive: true, force: true }),
    idle: async () => {},
  };
}

export async function workloreEdges(root: string): Promise<CallEdge[]> {
  return parseJsonLines(await run(workloreCommand(root, "export-edges", "--kind", "calls")));
}
