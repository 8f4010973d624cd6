import { createHash } from "node:crypto";
import { lstatSync, mkdirSync, readdirSync, readFileSync, type Stats, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { WorkloreError } from "@worklore/kernel";
import type { Sandbox } from "./store.js";
import { type Finding, SANDBOXES } from "./task.js";

const MAX_ENTRIES = 10_000;
export const MAX_FILE_BYTES = 10 * 2 ** 20;

export function folderOf({ root, id }: Pick<Sandbox, "root" | "id">): string {
  return join(root, SANDBOXES, id);
}

export function writeNew(file: string, content: string | Buffer, mode = 0o644): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content, { mode, flag: "wx" });
}

/** All but the folders below `folder`, by path. It follows no link. */
function entriesOf(folder: string): Map<string, Stats> {
  const entries = new Map<string, Stats>();
  const folders = [""];
  for (const inside of folders) {
    for (const name of readdirSync(join(folder, inside)).sort()) {
      if (entries.size + folders.length > MAX_ENTRIES) {
        const nextStep = "Remove what the task does not allow.";
        throw new WorkloreError("sandbox_too_large", `${folder} has over ${MAX_ENTRIES} entries.`, nextStep);
      }
      const stats = lstatSync(join(folder, inside, name));
      if (stats.isDirectory()) folders.push(`${inside}${name}/`);
      else entries.set(inside + name, stats);
    }
  }
  return entries;
}

export function contextDigest(folder: string): string {
  const hash = createHash("sha256");
  for (const [path, stats] of entriesOf(join(folder, "context"))) {
    hash.update(`${path}\0${stats.size}\0`);
    if (stats.isFile() && stats.size <= MAX_FILE_BYTES) hash.update(readFileSync(join(folder, "context", path)));
  }
  return hash.digest("hex");
}

/** The files of `work/`, and all that is wrong with the sandbox's folder. */
export function inspectFolder(sandbox: Sandbox): { files: Map<string, Stats>; findings: Finding[] } {
  const folder = folderOf(sandbox);
  for (const part of ["", "work", "context", "verify"]) {
    if (lstatSync(join(folder, part), { throwIfNoEntry: false })?.isDirectory()) continue;
    const nextStep = "Put it back, or create a new sandbox.";
    throw new WorkloreError("sandbox_damaged", `${join(folder, part)} is missing, or is no plain folder.`, nextStep);
  }
  const files = entriesOf(join(folder, "work"));
  const findings: Finding[] = [];
  for (const [path, stats] of files) {
    const add = (code: string, problem: string): number => findings.push({ code, message: `work/${path} ${problem}.` });
    if (!stats.isFile() || stats.nlink > 1) add("link_refused", "is a link or a special file");
    else if (!sandbox.task.allowed_files.includes(path)) add("file_not_allowed", "is not an allowed file");
    else if (stats.size > MAX_FILE_BYTES) add("file_too_large", "is over 10 MiB");
  }
  if (contextDigest(folder) !== sandbox.context_digest) {
    findings.push({ code: "context_changed", message: "context/ is read-only, but was changed." });
  }
  return { files, findings };
}
