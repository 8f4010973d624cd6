import { join } from "node:path";
import type { Project } from "@worklore/kernel";

export const GRAPH_FILE = "graph.db";

export function graphFile(project: Project): string {
  return join(project.localDataFolder, GRAPH_FILE);
}

export function factsFile(project: Project): string {
  return join(project.sharedDataFolder, "facts.db");
}
