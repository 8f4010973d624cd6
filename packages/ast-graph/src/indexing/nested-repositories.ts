import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { type Project, worktreeRecords } from "@worklore/kernel";
import { foldersAbove } from "../languages/paths.js";

/** Keeps git from running a program that a nested repository's config names. */
export const NO_MONITOR = { GIT_CONFIG_COUNT: "1", GIT_CONFIG_KEY_0: "core.fsmonitor", GIT_CONFIG_VALUE_0: "false" };

/**
 * What a folder is that git lists in place of its files: a submodule or a clone whose files are part of the project, a
 * submodule that is not checked out, or another worktree of the project itself.
 */
export function nestedKind({ root, git }: Project, folder: string): "repository" | "missing" | "worktree" {
  const path = join(root, folder);
  if (!existsSync(join(path, ".git"))) return "missing";
  const worktrees = git ? worktreeRecords(git.commonDirectory) : [];
  const isOwn = worktrees.some((each) => existsSync(each.path) && realpathSync(each.path) === realpathSync(path));
  return isOwn ? "worktree" : "repository";
}

/** The folder of the innermost submodule or clone that holds a file, if any does. */
export function nestedRepositoryOf(project: Project, path: string): string | undefined {
  return foldersAbove(path).find((folder) => folder !== "" && nestedKind(project, folder) === "repository");
}
