import { join } from "node:path";
import type { Project } from "@worklore/kernel";

export function indexFile(project: Project): string {
  return join(project.sharedDataFolder, "recall.db");
}
