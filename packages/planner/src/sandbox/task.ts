import { lstatSync } from "node:fs";
import { join } from "node:path";
import {
  followLinks,
  gitFields,
  literalPath,
  type Project,
  projectPath,
  readStatus,
  WorkloreError,
} from "@worklore/kernel";

export interface Requirement {
  id: string;
  text: string;
}

/** The terms of a sandbox, fixed when it is made. */
export interface Task {
  title: string;
  type: "creation" | "extension" | "refactor";
  allowed_files: string[];
  commands: string[];
  requirements: Requirement[];
  timeout_seconds: number;
}

/** One reason why work is not accepted. */
export interface Finding {
  code: string;
  message: string;
}

export const SANDBOXES = ".workflow/sandboxes";

export function invalidTask(cause: string, nextStep = "Correct the task and try again."): WorkloreError {
  return new WorkloreError("invalid_task", cause, nextStep);
}

export function parseRequirements(written: string[]): Requirement[] {
  const requirements = written.map((each) => {
    const [, id, text] = /^\s*([A-Za-z][\w.-]*\d[a-z]?)\s*:\s*(\S.*)$/s.exec(each) ?? [];
    if (id && text) return { id, text: text.replace(/\s+/g, " ").trim() };
    throw invalidTask(`The requirement "${each}" does not start with an id.`, 'Write it like "REQ-1: It rounds up".');
  });
  const repeated = requirements.find(({ id }, index) => requirements.findIndex((other) => other.id === id) !== index);
  if (repeated) throw invalidTask(`Two requirements have the id ${repeated.id}.`);
  return requirements;
}

/** The path as git spells it. It must be, or be able to become, a plain file of the project. */
export function allowedPath(project: Project, given: string): string {
  const path = projectPath(project, given);
  const file = join(project.root, path);
  if (/(^|\/)\.git(\/|$)|[*\p{Cc}]/iu.test(path) || path.startsWith(`${SANDBOXES}/`) || /\/$/.test(given)) {
    throw invalidTask(`"${given}" cannot be an allowed file.`, "Name each file by its path, with no wildcard.");
  }
  const isPlain = followLinks(file) === file && (lstatSync(file, { throwIfNoEntry: false })?.isFile() ?? true);
  if (!isPlain) throw invalidTask(`${given} is a folder or a link, or lies behind a link.`, "Name plain files only.");
  return path;
}

/** Those of the files that are, in the checkout, not as in the commit. */
export async function changedSince(cwd: string, commit: string, paths: string[]): Promise<string[]> {
  const diff = ["--literal-pathspecs", "diff-tree", "-r", "--name-only", "-z", commit, "HEAD", "--", ...paths];
  const committed = await gitFields(diff, { cwd });
  const uncommitted = await readStatus({ cwd }, "--ignored", "--", ...paths.map(literalPath));
  return [...new Set([...committed, ...uncommitted.map(({ path }) => path)])];
}
