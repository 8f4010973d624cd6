import { join } from "node:path";
import type { Project } from "@worklore/kernel";

export function defaultStoreFile(project: Project): string {
  return join(project.sharedDataFolder, "traceability.db");
}
