import { resolve } from "node:path";
import { type GitOptions, gitText } from "./run-git.js";

/** One checkout of a repository. */
export interface Worktree {
  /** Its folder, which may be gone. */
  path: string;
  /** Null before the first commit. */
  head: string | null;
  /** Null for a detached HEAD. */
  branch: string | null;
  /** False for the checkout that holds the repository. */
  isLinked: boolean;
  isLocked: boolean;
}

// `-z` needs git 2.36. A path may hold line breaks, so it runs up to the line that always follows it.
const RECORD = /^worktree (.*?)\n(?:bare|HEAD ([\da-f]{40,64}))\n((?:[^\n]+\n)*)/gms;

/** The repository's checkouts, the primary one first. A bare repository's own folder is not one. */
export async function listWorktrees(options: GitOptions): Promise<Worktree[]> {
  const records = [...(await gitText(["worktree", "list", "--porcelain"], options)).matchAll(RECORD)];
  return records.flatMap(([, path = "", head, attributes = ""], position) => {
    if (head === undefined) return [];
    return {
      path: resolve(path),
      head: /^0+$/.test(head) ? null : head,
      branch: /^branch refs\/heads\/([^\n]+)/m.exec(attributes)?.[1] ?? null,
      isLinked: position > 0,
      isLocked: /^locked/m.test(attributes),
    };
  });
}

/** The folders of the repository's checkouts, the primary one first. */
export async function listWorktreeFolders(cwd: string): Promise<string[]> {
  return (await listWorktrees({ cwd })).map(({ path }) => path);
}
