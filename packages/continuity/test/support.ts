import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { createFolder, createRepository, type Files, writeFiles } from "../../../test/support/repository.js";

/** A repository with one commit. `at` is the options for a library call in it. */
export function project(files: Files = { "README.md": "# App\n" }) {
  const repository = createRepository(files);
  repository.commit("start");
  const addWorktree = (branch: string) => {
    const root = join(createFolder(), `${branch} ü`);
    repository.git("worktree", "add", "-b", branch, root);
    const git = (...args: string[]) => execFileSync("git", args, { cwd: root, encoding: "utf8", stdio: "pipe" }).trim();
    const write = (changes: Files) => writeFiles(root, changes);
    const commit = (message: string, changes: Files = {}) => {
      write(changes);
      git("add", "--all");
      git("commit", "--allow-empty", "--message", message);
      return git("rev-parse", "HEAD");
    };
    return { root, git, write, commit, at: { cwd: root } };
  };
  return { ...repository, addWorktree, at: { cwd: repository.root }, data: join(repository.root, ".git", "worklore") };
}
