import { join } from "node:path";
import type { Project } from "@worklore/kernel";

export function searchFile(project: Project): string {
  return join(project.localDataFolder, "search.db");
}
