import { existsSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Project } from "./project.js";

/** Where a repository is. The note of it travels in the git directory, so it shows a move or a copy. */
export interface Home {
  /** Git's common directory. */
  repository: string;
  /** The primary checkout. */
  root: string;
  /** Of `repository`. A move keeps it, and a copy does not. */
  inode: string;
}

export function homeOf({ root, git }: Project): Home {
  const repository = git?.commonDirectory ?? root;
  return { repository, root: git?.directory === repository ? root : dirname(repository), inode: inodeOf(repository) };
}

export function inodeOf(path: string): string {
  return String(statSync(path, { bigint: true }).ino);
}

export function homeFile({ root, git }: Project): string {
  return join(git?.commonDirectory ?? root, "worklore-home.json");
}

/** Where the repository was when its data was last used, if that is not where it is now. */
export function formerHome(project: Project): Home | undefined {
  try {
    const noted: Home = JSON.parse(readFileSync(homeFile(project), "utf8"));
    return noted.repository === project.git?.commonDirectory ? undefined : noted;
  } catch {
    return undefined;
  }
}

export function writeHome(project: Project, { replace }: { replace: boolean }): void {
  const file = homeFile(project);
  if (!replace && existsSync(file)) return;
  try {
    writeFileSync(`${file}.${process.pid}`, JSON.stringify(homeOf(project)));
    renameSync(`${file}.${process.pid}`, file);
  } catch {
    // A read-only repository is known by its path alone.
  }
}
