import { statSync } from "node:fs";
import { join } from "node:path";
import type { Project } from "@worklore/kernel";

export function graphFile({ localDataFolder }: Pick<Project, "localDataFolder">): string {
  return join(localDataFolder, "graph.db");
}

export function factsFile(project: Project): string {
  return join(project.sharedDataFolder, "facts.db");
}

/**
 * When a checkout's graph was last written, in milliseconds since 1970; undefined if it has none. It does not open
 * the graph, and so does not wait for a process that is updating it.
 */
export function graphWrittenAt(project: Pick<Project, "localDataFolder">): number | undefined {
  const times = ["", "-wal"].map((end) => statSync(graphFile(project) + end, { throwIfNoEntry: false })?.mtimeMs ?? 0);
  return Math.max(...times) || undefined;
}
