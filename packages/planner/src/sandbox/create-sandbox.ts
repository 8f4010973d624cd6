import { randomBytes } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Context, requireGit, WorkloreError, writePrecious } from "@worklore/kernel";
import { headOf } from "../search/past-commits.js";
import { auditTemplate } from "./audit-form.js";
import { type ContextInput, contextFiles } from "./context-files.js";
import { contextDigest, folderOf, writeNew } from "./folder.js";
import { type SandboxTables, sandboxSection } from "./store.js";
import { allowedPath, changedSince, invalidTask, parseRequirements, SANDBOXES, type Task } from "./task.js";

export type SandboxInput = Omit<Task, "requirements"> & ContextInput & { requirements: string[] };

export interface CreatedSandbox {
  id: string;
  folder: string;
  base_commit: string;
  /** Those of the allowed files that exist already, and so were copied to `work/`. */
  copied: string[];
  context: string[];
}

export async function createSandbox(input: SandboxInput, context: Context): Promise<CreatedSandbox> {
  const { project } = context;
  const { root } = project;
  requireGit(project);
  if (!input.symbols?.length && (input.source ?? input.mapping) !== undefined) {
    throw invalidTask(
      "source and mapping tell about the classes in symbols, and none is named.",
      "Give `symbols` too.",
    );
  }
  const { title, type, commands, timeout_seconds } = input;
  const allowed_files = [...new Set(input.allowed_files.map((path) => allowedPath(project, path)))];
  const requirements = parseRequirements(input.requirements);
  const task: Task = { title, type, commands, timeout_seconds, allowed_files, requirements };
  const copied = allowed_files.filter((path) => existsSync(join(root, path)));
  if (type === "creation" && copied.length === allowed_files.length)
    throw invalidTask("The task is a creation, but all of its files exist.");
  if (type !== "creation" && copied.length === 0)
    throw invalidTask("None of the task's files exists, so it is a creation.");
  const base_commit = await committedBase(context, allowed_files);
  const files = await contextFiles(task, input, context);

  const id = `sb-${randomBytes(5).toString("hex")}`;
  const folder = folderOf({ root, id });
  const isLink = (path: string) => lstatSync(join(root, path), { throwIfNoEntry: false })?.isSymbolicLink();
  if (isLink(".workflow") || isLink(SANDBOXES)) {
    throw new WorkloreError("outside_project", `${SANDBOXES} lies behind a link.`, "Make it a plain folder.");
  }
  mkdirSync(folder, { recursive: true });
  try {
    writeNew(join(folder, ".gitignore"), "*\n");
    for (const part of ["work", "verify"]) mkdirSync(join(folder, part));
    for (const path of copied) {
      writeNew(join(folder, "work", path), readFileSync(join(root, path)), statSync(join(root, path)).mode | 0o600);
    }
    for (const [path, content] of files) writeNew(join(folder, "context", path), content, 0o444);
    writeNew(join(folder, "AUDIT.md"), auditTemplate(task));
    const row = { id, root, base_commit, task: JSON.stringify(task), context_digest: contextDigest(folder) };
    await writePrecious<SandboxTables, unknown>(context, [sandboxSection], (db, now) =>
      db
        .insertInto("sandboxes")
        .values({ ...row, status: "open", failures: 0, created_at: now, updated_at: now })
        .execute(),
    );
  } catch (error) {
    rmSync(folder, { recursive: true, force: true });
    throw error;
  }
  return { id, folder, base_commit, copied, context: [...files.keys()] };
}

async function committedBase(context: Context, paths: string[]): Promise<string> {
  const head = await headOf(context);
  if (!head) throw new WorkloreError("no_commits", "The repository has no commit to start from.", "Make one first.");
  const changed = await changedSince(context.project.root, head, paths);
  if (changed.length === 0) return head;
  const nextStep = "Commit or stash them first.";
  throw new WorkloreError("uncommitted_changes", `These are not as committed: ${changed.join(", ")}.`, nextStep);
}
