import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Project, requireGit } from "../project/project.js";

/** The one file that all worktrees of a repository share. */
export function preciousFile(project: Project): string {
  requireGit(project);
  return join(project.sharedDataFolder, "workflow.db");
}

/** Whether anything was ever stored. It opens nothing. */
export function hasPreciousData(project: Project): boolean {
  return project.git !== undefined && existsSync(preciousFile(project));
}
