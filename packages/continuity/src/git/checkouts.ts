import { basename, dirname } from "node:path";
import {
  currentBranch as branchOf,
  type Context,
  gitAnswer,
  gitFields,
  indexWrittenMs,
  type Project,
  requireGit,
} from "@worklore/kernel";

export interface WorkingState {
  branch: string | null;
  head: string | null;
  /** Changed, staged and untracked paths. An untracked folder is one path that ends in a slash. */
  changed: string[];
}

/** In `git status --porcelain=v2`, by the first character of a line: changed, unmerged and untracked. */
const COLUMNS_BEFORE_PATH: Record<string, number> = { "1": 8, u: 10, "?": 1 };

/** One line of git's answer, or null where it has none. */
export async function askGit({ project, signal }: Context, ...args: string[]): Promise<string | null> {
  return (await gitAnswer(args, { cwd: project.root, signal })) ?? null;
}

export function isLinked(project: Project): boolean {
  const { directory, commonDirectory } = requireGit(project);
  return directory !== commonDirectory;
}

/** The checkout that holds the repository, found without starting git. A bare repository has none. */
export function primaryProject(project: Project): Project | undefined {
  if (!isLinked(project)) return project;
  const { commonDirectory } = requireGit(project);
  if (basename(commonDirectory) !== ".git" || indexWrittenMs(commonDirectory) === undefined) return undefined;
  const git = { directory: commonDirectory, commonDirectory };
  return { ...project, root: dirname(commonDirectory), git, localDataFolder: project.sharedDataFolder };
}

export async function currentBranch({ project, signal }: Context): Promise<string | null> {
  requireGit(project);
  return branchOf({ cwd: project.root, signal });
}

export async function readWorkingState({ project, signal }: Context): Promise<WorkingState> {
  const flags = ["--porcelain=v2", "-z", "--branch", "--no-ahead-behind", "--no-renames", "--untracked-files=normal"];
  const fields = await gitFields(["status", ...flags, "--ignore-submodules=dirty"], { cwd: project.root, signal });
  const header = (name: string): string | null =>
    fields
      .find((field) => field.startsWith(`# branch.${name} `))
      ?.split(" ")[2]
      ?.replace(/^\((?:initial|detached)\)$/, "") || null;
  const changed = fields
    .filter((field) => !field.startsWith("#"))
    .map((field) => field.split(" ").slice(COLUMNS_BEFORE_PATH[field.charAt(0)]).join(" "));
  return { branch: header("head"), head: header("oid"), changed };
}
