import { existsSync, readdirSync, readlinkSync } from "node:fs";
import { join, sep } from "node:path";
import { type Context, gitAnswer, listIndexEntries, readStatus, requireGit } from "@worklore/kernel";

const SHOW_ALL = ["--ignored=matching", "--untracked-files=normal", "--ignore-submodules=none"];
const PER_WORKTREE_REFS = ["refs/worktree", "refs/bisect", "refs/rewritten"];
const BARE_REPOSITORY_ENTRIES = ["HEAD", "objects", "refs"];

/** The files and refs that only this worktree has. Ignored files count, unless they are or are in a `disposable` name. */
export async function findBelongings({ signal }: Context, path: string, disposable: string[]): Promise<string[]> {
  const options = { cwd: path, signal };
  const [status, index, refs] = await Promise.all([
    readStatus(options, ...SHOW_ALL),
    listIndexEntries(options),
    gitAnswer(["for-each-ref", "--format=%(refname) (a ref of this worktree)", ...PER_WORKTREE_REFS], options),
  ]);
  const files = status.flatMap(({ path: file, state }) => {
    if (state !== "!!") return `${file} (${state === "??" ? "untracked" : "changed"})`;
    const isDisposable = disposable.some((name) => `/${file}/`.includes(`/${name.replace(/\/$/, "")}/`));
    return isDisposable ? [] : `${file} (ignored)`;
  });
  const unwatched = index.flatMap(({ path: file, isSubmodule, isUnwatched }) => {
    if (!(isSubmodule || isUnwatched) || !existsSync(join(path, file))) return [];
    if (isSubmodule) return readdirSync(join(path, file)).length > 0 ? `${file} (submodule)` : [];
    return `${file} (git is told not to look at it)`;
  });
  return [...files, ...unwatched, ...(refs?.split("\n") ?? [])];
}

/** The commits that nothing outside this worktree leads to, and the repositories inside it. It reads every folder. */
export async function findLastWays(context: Context, path: string): Promise<string[]> {
  return [...(await strandedCommits(context, path)), ...nestedRepositories(path)];
}

/** Another linked worktree does not count as a way to a commit, since it may be pruned next. */
async function strandedCommits({ project, signal }: Context, path: string): Promise<string[]> {
  // This option limits `--all` and `--reflog` to the shared refs and those of the worktree that git runs in.
  const revList = ["rev-list", "--single-worktree", "--ignore-missing"];
  const fromHere = ["--reflog", "HEAD", "ORIG_HEAD", "--not", "--branches", "--tags", "--remotes", "--"];
  const input = await gitAnswer([...revList, ...fromHere], { cwd: path, signal });
  if (!input) return [];
  const env = { GIT_DIR: requireGit(project).commonDirectory };
  const args = [...revList, "--abbrev-commit", "--stdin", "--not", "--all", "--reflog", "--"];
  const stranded = await gitAnswer(args, { cwd: project.root, signal, env, input: `${input}\n` });
  return stranded?.split("\n").map((sha) => `${sha} (a commit on no branch)`) ?? [];
}

/** `git status` shows none that is in an ignored folder, or in one that also holds tracked files. */
function nestedRepositories(root: string, folder = ""): string[] {
  try {
    const entries = readdirSync(join(root, folder), { withFileTypes: true });
    const has = (name: string): boolean => entries.some((entry) => entry.name === name);
    if (folder && (has(".git") || BARE_REPOSITORY_ENTRIES.every(has))) return [`${folder} (a git repository)`];
    return entries.flatMap((entry) => (entry.isDirectory() ? nestedRepositories(root, `${folder}${entry.name}/`) : []));
  } catch {
    return [`${folder} (it cannot be read)`];
  }
}

/** A process whose current folder is in the worktree. Only Linux tells. */
export function processWithin(path: string): string | undefined {
  const ids = existsSync("/proc/self/cwd") ? readdirSync("/proc").filter((name) => /^\d+$/.test(name)) : [];
  return ids.find((id) => {
    try {
      return `${readlinkSync(`/proc/${id}/cwd`)}${sep}`.startsWith(`${path}${sep}`);
    } catch {
      // It has ended, or is another user's.
      return false;
    }
  });
}
