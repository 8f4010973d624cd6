import { join } from "node:path";
import type { Project } from "@worklore/kernel";

export function indexFile(project: Project): string {
  return join(project.sharedDataFolder, "recall.db");
}

/** Apart from the text index, since it takes minutes to make again where that takes seconds. */
export function vectorFile(project: Project): string {
  return join(project.sharedDataFolder, "vectors.db");
}
