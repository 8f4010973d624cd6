import { readFileSync, type Stats } from "node:fs";
import { join } from "node:path";
import { gitFields, gitText, withTemporaryIndex } from "@worklore/kernel";
import { folderOf } from "./folder.js";
import type { Sandbox } from "./store.js";
import type { Finding, Task } from "./task.js";

export interface FileChange {
  file: string;
  action: "created" | "modified" | "deleted";
  added: number;
  removed: number;
}

export interface Changeset {
  /** The base commit's tree, with `work/` laid over it. */
  tree: string;
  changes: FileChange[];
  patch: string;
  /** The text of each allowed file that exists, as it went into the tree. */
  texts: Map<string, string>;
}

const ACTIONS: Record<string, FileChange["action"]> = { A: "created", D: "deleted" };

/** Builds the tree in an index of its own, so that the user's is never touched. */
export async function readChangeset(sandbox: Sandbox, files: Map<string, Stats>): Promise<Changeset> {
  const { root: cwd, base_commit: base, task } = sandbox;
  const texts = new Map<string, string>();
  const original = await gitFields(["--literal-pathspecs", "ls-tree", "-z", base, "--", ...task.allowed_files], {
    cwd,
  });
  const modes = new Map(original.map((entry) => [entry.slice(entry.indexOf("\t") + 1), entry.slice(0, 6)]));
  const trustsModes = await gitFlag(cwd, "core.fileMode", true);
  let entries = "";
  for (const path of task.allowed_files) {
    const stats = files.get(path);
    if (!stats) {
      entries += `0 ${"0".repeat(base.length)}\t${path}\0`;
      continue;
    }
    const input = readFileSync(join(folderOf(sandbox), "work", path));
    texts.set(path, input.toString());
    const blob = await gitText(["hash-object", "-w", "--stdin", `--path=${path}`], { cwd, input });
    const isExecutable = trustsModes ? (stats.mode & 0o100) !== 0 : modes.get(path) === "100755";
    entries += `${isExecutable ? 100755 : 100644} ${blob.trim()}\t${path}\0`;
  }
  const tree = await withTemporaryIndex(async (env) => {
    await gitText(["read-tree", base], { cwd, env });
    await gitText(["update-index", "-z", "--index-info"], { cwd, env, input: entries });
    return (await gitText(["write-tree"], { cwd, env })).trim();
  });
  return { tree, texts, ...(await differences(cwd, base, tree)) };
}

export async function gitFlag(cwd: string, key: string, byDefault: boolean): Promise<boolean> {
  return (await gitText(["config", "--type=bool", `--default=${byDefault}`, key], { cwd })).trim() === "true";
}

async function differences(cwd: string, base: string, tree: string): Promise<Pick<Changeset, "changes" | "patch">> {
  const diff = (...flags: string[]): string[] => ["diff-tree", "-r", "--no-renames", ...flags, base, tree];
  const [statuses, counts, patch] = await Promise.all([
    gitFields(diff("-z", "--name-status"), { cwd }),
    gitFields(diff("-z", "--numstat"), { cwd }),
    gitText(diff("--patch"), { cwd }),
  ]);
  const changes = counts.map((entry, index) => {
    // A binary file has "-" for both.
    const [added = 0, removed = 0] = entry.split("\t", 2).map((amount) => Number(amount) || 0);
    const [status = "", file = ""] = statuses.slice(2 * index, 2 * index + 2);
    return { file, action: ACTIONS[status] ?? "modified", added, removed };
  });
  return { changes, patch };
}

/** Whether the changes are of the kind that the task's type promises. */
export function checkChanges({ type, allowed_files }: Task, changes: FileChange[]): Finding[] {
  if (changes.length === 0) return [{ code: "no_changes", message: "work/ does not differ from the original." }];
  const findings: Finding[] = [];
  for (const { file, action } of changes) {
    // Git replaces a file with a folder of the same name without a word.
    if (!allowed_files.includes(file))
      findings.push({ code: "file_not_allowed", message: `${file} would be ${action}, and is not an allowed file.` });
    else if (action === "deleted" && type !== "refactor")
      findings.push({ code: "wrong_type", message: `${file} is deleted, which only a refactor may do.` });
  }
  if (type === "creation" && !changes.some(({ action }) => action === "created")) {
    findings.push({ code: "wrong_type", message: "The task is a creation, but no file is created." });
  }
  return findings;
}
