import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Paths and their contents; `null` deletes the file. */
export type Files = Record<string, string | Buffer | null>;

export function createFolder(files: Files = {}) {
  const root = mkdtempSync(join(process.env.WORKLORE_TEST_FOLDER as string, "project-"));
  writeFiles(root, files);
  return root;
}

export function writeFiles(root: string, files: Files) {
  for (const [path, content] of Object.entries(files)) {
    const file = join(root, path);
    mkdirSync(dirname(file), { recursive: true });
    if (content === null) rmSync(file, { recursive: true, force: true });
    else writeFileSync(file, content);
  }
}

/** A real git repository that holds the files, not yet committed. */
export function createRepository(files: Files = {}) {
  const root = createFolder(files);
  const git = (...args: string[]) => execFileSync("git", args, { cwd: root, encoding: "utf8", stdio: "pipe" }).trim();
  git("init", "--initial-branch=trunk");
  if (process.env.WORKLORE_DATABASE_URL) git("config", "worklore.project", root);
  return {
    root,
    git,
    write: (changes: Files) => writeFiles(root, changes),
    commit(message = "change", changes: Files = {}) {
      writeFiles(root, changes);
      git("add", "--all");
      git("commit", "--allow-empty", "--message", message);
      return git("rev-parse", "HEAD");
    },
  };
}
