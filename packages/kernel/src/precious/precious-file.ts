import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Project, requireGit } from "../project/project.js";

/** Where `export` writes by default, from the project's root. */
export const EXPORT_FOLDER = ".workflow/export";
export const EXPORT_MANIFEST = "worklore-export.json";

/** Stands for the URL of a database that is required and was not given. It is then as if that were down. */
export const MISSING_URL = "missing";

let consultations = 0;
let isServerRequired = false;

/** From now on this process never uses the local file, even if its client has hidden the variable from it. */
export function requireDatabaseServer(): void {
  isServerRequired = true;
}

/** Rises whenever the store is consulted, since every way to it, also to its absence, starts with `preciousFile`. */
export function countConsultations(): number {
  return consultations;
}

/** The one file that all worktrees of a repository share. */
export function preciousFile(project: Project): string {
  requireGit(project);
  consultations++;
  return join(project.sharedDataFolder, "workflow.db");
}

/** The PostgreSQL database that takes the file's place. Only the environment can name one, never a repository. */
export function databaseUrl(): string | undefined {
  return process.env.WORKLORE_DATABASE_URL?.trim() || (isServerRequired ? MISSING_URL : undefined);
}

/** Whether anything may be stored. It opens nothing. */
export function hasPreciousData(project: Project): boolean {
  return project.git !== undefined && (existsSync(preciousFile(project)) || databaseUrl() !== undefined);
}
