import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Project, requireGit } from "../project/project.js";

/** The one file that all worktrees of a repository share. */
export function preciousFile(project: Project): string {
  requireGit(project);
  return join(project.sharedDataFolder, "workflow.db");
}

/** The PostgreSQL database that takes the file's place. Only the environment can name one, never a repository. */
export function databaseUrl(): string | undefined {
  return process.env.WORKLORE_DATABASE_URL?.trim() || undefined;
}

/** Whether anything may be stored. It opens nothing. */
export function hasPreciousData(project: Project): boolean {
  return project.git !== undefined && (databaseUrl() !== undefined || existsSync(preciousFile(project)));
}
