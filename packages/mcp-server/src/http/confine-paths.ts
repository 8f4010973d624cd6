import { resolve } from "node:path";
import {
  type AnyOperation,
  type Context,
  followLinks,
  isInCheckout,
  listWorktreeFolders,
  markedArguments,
  type Project,
  WorkloreError,
} from "@worklore/kernel";

const MAX_PATH_CHARACTERS = 4_096;

/** The same operation, refusing a path that leads out of the repository's worktrees or into git's own files. */
export function confinePaths(operation: AnyOperation): AnyOperation {
  const load: AnyOperation["load"] = async () => {
    const handler = await operation.load();
    return async (input, context) => {
      const paths = markedArguments(operation, "isPath").flatMap((name) => input[name]);
      for (const path of paths) if (typeof path === "string") await refuseOutside(path, context);
      return handler(input, context);
    };
  };
  return { ...operation, load };
}

async function refuseOutside(path: string, { project, session }: Context): Promise<void> {
  const nextStep = "Give a path from the project's root.";
  if (path.length > MAX_PATH_CHARACTERS) {
    throw new WorkloreError("invalid_input", `A path is longer than ${MAX_PATH_CHARACTERS} characters.`, nextStep);
  }
  // Some operations read a relative path from the worktree's root, and others from the server's folder.
  for (const base of new Set([project.root, session.cwd])) {
    const real = followLinks(resolve(base, path));
    if (real !== undefined && (await isInWorktree(real, project))) continue;
    throw new WorkloreError("outside_project", `${path} is outside the project and its worktrees.`, nextStep);
  }
}

async function isInWorktree(path: string, project: Project): Promise<boolean> {
  const holds = (folder: string): boolean => isInCheckout(path, folder);
  return holds(project.root) || (project.git !== undefined && (await listWorktreeFolders(project.root)).some(holds));
}
