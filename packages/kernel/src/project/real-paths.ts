import { existsSync, lstatSync, realpathSync, type Stats } from "node:fs";
import { join, parse, resolve, sep } from "node:path";
import { errorCode, WorkloreError } from "../errors.js";
import type { Project } from "./project.js";

const OUT_OF_REACH = /^(ENOTDIR|EACCES|ENAMETOOLONG|ELOOP|EINVAL|ERR_INVALID_ARG_VALUE)$/;

/** What is at a path below a folder, without following a link. Undefined if nothing is, or the text is no path. */
export function statPath(folder: string, path: string): Stats | undefined {
  try {
    return lstatSync(`${folder}${sep}${path}`, { throwIfNoEntry: false });
  } catch (error) {
    if (OUT_OF_REACH.test(errorCode(error))) return undefined;
    throw error;
  }
}

/** The real place of a path from someone who is not trusted. No link may lead it out of the working tree. */
export function fileInProject(project: Project, path: string): string {
  const real = followLinks(resolve(project.root, path.replaceAll("\\", "/")));
  if (real !== undefined && isInCheckout(real, project.root)) return real;
  throw new WorkloreError("outside_project", `${path} leads out of the working tree.`, "Name a file of the project.");
}

/** Where a path really is, or would be if it were created. Undefined past a broken link, which could lead anywhere. */
export function followLinks(path: string): string | undefined {
  let existing = parse(path).root;
  const rest = path.slice(existing.length).split(sep);
  while (rest[0] && existsSync(join(existing, rest[0]))) existing = join(existing, rest.shift() as string);
  return rest[0] && statPath(existing, rest[0])?.isSymbolicLink() ? undefined : join(realpathSync(existing), ...rest);
}

/** Whether a real path is among a checkout's own files: in its folder, and not in git's. */
export function isInCheckout(path: string, folder: string): boolean {
  const root = `${followLinks(resolve(folder))}${sep}`;
  return (path + sep).startsWith(root) && !path.slice(root.length).toLowerCase().split(sep).includes(".git");
}
