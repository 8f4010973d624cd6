import { basename, dirname } from "node:path";
import { type Context, type GitOptions, gitFields, indexWrittenMs, type Project, requireGit } from "@worklore/kernel";

export interface WorkingState {
  branch: string | null;
  head: string | null;
  /** Changed, staged and untracked paths. An untracked folder is one path that ends in a slash. */
  changed: string[];
}

/** In `git status --porcelain=v2`, by the first character of a line: changed, unmerged and untracked. */
const COLUMNS_BEFORE_PATH: Record<string, number> = { "1": 8, u: 10, "?": 1 };

/** Runs git in the call's checkout, which must be one. */
export function inCheckout({ project, signal }: Context): GitOptions {
  requireGit(project);
  return { cwd: project.root, signal };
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

export async function readWorkingState(context: Context): Promise<WorkingState> {
  const flags = ["--porcelain=v2", "-z", "--branch", "--no-ahead-behind", "--no-renames", "--untracked-files=normal"];
  const fields = await gitFields(["status", ...flags, "--ignore-submodules=dirty"], inCheckout(context));
  const header = (name: string, none: string): string | null => {
    const value = fields.find((field) => field.startsWith(`# branch.${name} `))?.split(" ")[2];
    return value && value !== none ? value : null;
  };
  const changed = fields
    .filter((field) => !field.startsWith("#"))
    .map((field) => field.split(" ").slice(COLUMNS_BEFORE_PATH[field.charAt(0)]).join(" "));
  return { branch: header("head", "(detached)"), head: header("oid", "(initial)"), changed };
}
