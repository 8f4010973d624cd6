import { gitFields } from "./run-git.js";

/** The folders of the repository's checkouts, the primary one first. A bare repository's own folder is not one. */
export async function listWorktreeFolders(cwd: string): Promise<string[]> {
  const folders: string[] = [];
  for (const field of await gitFields(["worktree", "list", "--porcelain", "-z"], { cwd })) {
    if (field.startsWith("worktree ")) folders.push(field.slice("worktree ".length));
    else if (field === "bare") folders.pop();
  }
  return folders;
}
