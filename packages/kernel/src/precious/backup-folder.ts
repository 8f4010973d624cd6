import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import userFolders from "env-paths";
import { type Project, requireGit } from "../project/project.js";
import { preciousFile } from "./precious-file.js";

/** A file that `importPrecious` restores. */
export interface Backup {
  file: string;
  /** The time of the last write that it holds. */
  made_at: string;
  bytes: number;
}

/** Where a repository's backups are: outside the clone, so that they outlast it. */
export function backupFolder(project: Project): string {
  return backupFolderOf(requireGit(project).commonDirectory);
}

export function backupFolderOf(repository: string): string {
  const name = basename(basename(repository) === ".git" ? dirname(repository) : repository);
  const hash = createHash("sha1").update(repository).digest("hex").slice(0, 12);
  return join(userFolders("worklore", { suffix: "" }).data, "backups", `${name}-${hash}`);
}

/** The backups in a folder, newest first. */
export function listBackups(folder: string): Backup[] {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".db")) : [];
  // Within one tick of the clock, "rolling" is later than "before-import".
  return names
    .sort()
    .reverse()
    .flatMap((name) => {
      const file = join(folder, name);
      const stats = statSync(file, { throwIfNoEntry: false });
      return stats ? [{ file, made_at: stats.mtime.toISOString(), bytes: stats.size }] : [];
    })
    .sort((a, b) => Date.parse(b.made_at) - Date.parse(a.made_at));
}

/** The last backup of each database that was in this one's place before it, unless that was restored. */
export function unrestoredBackups(project: Project): string[] {
  if (!existsSync(preciousFile(project))) return lastOfEachDatabase(project);
  if (!existsSync(predecessorsFile(project))) return [];
  const earlier = readFileSync(predecessorsFile(project), "utf8").split("\n");
  return lastOfEachDatabase(project).filter((file) => earlier.includes(identityOf(file)));
}

/** For a database that is being created: all backups that exist are from earlier ones. Returns the last of each. */
export function notePredecessors(project: Project): string[] {
  const files = lastOfEachDatabase(project);
  if (files.length > 0) writeFileSync(predecessorsFile(project), files.map(identityOf).join("\n"));
  return files;
}

/** The mark is beside the backups, so that no later clone is offered them either. */
export function noteRestored(project: Project, backup: string): void {
  const restored = unrestoredBackups(project).find((file) => identityOf(file) === identityOf(backup));
  if (restored) writeFileSync(restoredMark(restored), "");
}

function lastOfEachDatabase(project: Project): string[] {
  const last = new Map<string, string>();
  for (const { file } of listBackups(backupFolder(project))) {
    if (!last.has(identityOf(file))) last.set(identityOf(file), file);
  }
  return [...last.values()].filter((file) => !existsSync(restoredMark(file)));
}

function identityOf(backup: string): string {
  return basename(backup).replace(/-.*/, "");
}

function restoredMark(backup: string): string {
  return join(dirname(backup), `${identityOf(backup)}.restored`);
}

function predecessorsFile({ sharedDataFolder }: Project): string {
  return join(sharedDataFolder, "predecessors.txt");
}
