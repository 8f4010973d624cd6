import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type Command, run } from "../workspace/command.js";

export const ACTIONS = ["claim", "get", "update"] as const;
export type Action = (typeof ACTIONS)[number];

export interface ToolCall {
  name: string;
  arguments: Record<string, unknown>;
}

/** A tracker filled with tickets. A peer that has no claim is asked for its next ticket, which writes nothing. */
export interface Tracker {
  name: string;
  serve: Command;
  commands: Record<Action, (number: number) => Command>;
  tools: Record<Action, (number: number) => ToolCall>;
}

export interface Ticket {
  number: number;
  title: string;
  description: string;
  priority: "high" | "medium" | "low";
  isDone: boolean;
  dependsOn: number[];
}

/** The same tickets for every tracker: the first third are done, and one in five waits for the one before. */
export function makeTickets(count: number): Ticket[] {
  return Array.from({ length: count }, (_, index) => ({
    number: index + 1,
    title: `Ticket ${index + 1}`,
    description: `Handle case ${index + 1} in the request pipeline, keep the public interface as it is, and add a test.`,
    priority: (["high", "medium", "low"] as const)[index % 3] ?? "medium",
    isDone: index < count / 3,
    dependsOn: index % 5 === 4 ? [index] : [],
  }));
}

export async function createRepository(root: string, files: [path: string, content: string][]): Promise<void> {
  for (const [path, content] of files) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), content);
  }
  await run({ program: "git", args: ["init", "--quiet"], cwd: root });
}
