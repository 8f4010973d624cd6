import { createHash } from "node:crypto";
import { realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { WorkloreError } from "../errors.js";
import { gitText } from "../git/run-git.js";
import { formerHome } from "./home.js";

/** One checkout, and where its data is kept. */
export interface Project {
  root: string;
  /** Absent outside git. */
  git: { directory: string; commonDirectory: string } | undefined;
  /** For data of this checkout alone. */
  localDataFolder: string;
  /** For data that all worktrees of the repository share. */
  sharedDataFolder: string;
}

/** The checkout that a folder is in. If its repository was moved or copied, the stored data is brought along first. */
export async function locateProject(cwd: string): Promise<Project> {
  const project = await findProject(cwd);
  if (project.git && formerHome(project)) await (await import("../precious/relocate.js")).relocate(project);
  return project;
}

async function findProject(cwd: string): Promise<Project> {
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) {
    throw new WorkloreError("folder_not_found", `${cwd} is not a folder.`, "Give the path of a project's folder.");
  }
  try {
    const args = ["rev-parse", "--path-format=absolute", "--show-toplevel", "--git-dir", "--git-common-dir"];
    const lines = (await gitText(args, { cwd })).split("\n", 3).map((line) => resolve(line));
    const [root, directory, commonDirectory] = lines as [string, string, string];
    return {
      root,
      git: { directory, commonDirectory },
      localDataFolder: dataFolderOf(directory),
      sharedDataFolder: dataFolderOf(commonDirectory),
    };
  } catch (error) {
    const message = error instanceof WorkloreError ? error.message : "";
    if (message.includes("not a git repository (or any")) return folderProject(cwd);
    if (!message.includes("must be run in a work tree")) throw error;
    throw new WorkloreError("no_working_tree", `${cwd} is in a git directory.`, "Run this in one of its worktrees.");
  }
}

/** A folder taken as a project on its own, with its data in the user's cache folder. */
export async function folderProject(folder: string): Promise<Project> {
  const root = realpathSync(folder);
  const dataFolder = join(await userCacheFolder(), nameOfFolder(root));
  return { root, git: undefined, localDataFolder: dataFolder, sharedDataFolder: dataFolder };
}

/** For what belongs to the user and not to a repository, and can be made or fetched again. */
export async function userCacheFolder(): Promise<string> {
  const { default: userFolders } = await import("env-paths");
  return userFolders("worklore", { suffix: "" }).cache;
}

/** Inside the git directory, unless `WORKLORE_DATA_DIR` names another place, such as a container's volume. */
export function dataFolderOf(gitDirectory: string): string {
  const elsewhere = process.env.WORKLORE_DATA_DIR;
  if (!elsewhere) return join(gitDirectory, "worklore");
  if (isAbsolute(elsewhere)) return join(elsewhere, nameOfFolder(gitDirectory));
  const cause = `WORKLORE_DATA_DIR is "${elsewhere}", which would be another place in each folder.`;
  throw new WorkloreError("invalid_input", cause, "Give an absolute path.");
}

function nameOfFolder(path: string): string {
  return createHash("sha1").update(path).digest("hex").slice(0, 16);
}

/** The project's git directories. Refuses a project that is not in git. */
export function requireGit(project: Project): NonNullable<Project["git"]> {
  if (project.git) return project.git;
  throw new WorkloreError("not_a_repository", `${project.root} is not in a git repository.`, "Run `git init` there.");
}

/** A path as git spells it: from the project's root, with forward slashes. Refuses one that leads outside. */
export function projectPath(project: Project, path: string): string {
  const inside = relative(project.root, resolve(project.root, path));
  if (inside === ".." || inside.startsWith(`..${sep}`) || isAbsolute(inside)) {
    throw new WorkloreError("outside_project", `${path} is outside ${project.root}.`, "Give a path in the project.");
  }
  return inside.split(sep).join("/");
}
