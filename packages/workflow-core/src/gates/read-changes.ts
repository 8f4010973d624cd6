import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type GitOptions, gitText, listFiles, literalPath } from "@worklore/kernel";
import type { Edits, Range } from "./work-under-review.js";

export interface FileChange {
  path: string;
  old_path?: string;
  change: "added" | "modified" | "removed" | "moved";
  /** Lines of the whole diff, even where `patch` is cut. */
  added: number;
  removed: number;
  is_binary: boolean;
  /** Its hunks. */
  patch: string;
  is_cut: boolean;
  /** Its mode and git's id for its content, as they are after the change. */
  version: string;
}

// No diff driver runs, no setting changes the form of the output, and a huge file counts as binary.
const DIFF = [
  "-c core.bigFileThreshold=16m -c diff.autoRefreshIndex=true diff --no-ext-diff --no-textconv --no-color",
  "--raw -z --patch --unified=3 --full-index --no-abbrev -M --submodule=short --ignore-submodules=dirty",
].flatMap((words) => words.split(" "));
const RAW_ENTRY = /:\d+ (?<mode>\d+) \w+ (?<blob>\w+) (?:R\d+\0(?<from>[^\0]+)|(?<status>[A-Z]))\0(?<path>[^\0]+)\0/gy;
const CHANGES: Record<string, FileChange["change"]> = { A: "added", D: "removed" };

export function changesInRange({ base, head }: Range, cwd: string): Promise<FileChange[]> {
  return readDiff([base, head, "--"], { cwd });
}

/** Untracked files are announced to a copy of the index, so that one diff covers them too. */
export async function changesOnDisk({ folder: cwd, base, pathspecs }: Edits): Promise<FileChange[]> {
  const index = (await gitText(["rev-parse", "--path-format=absolute", "--git-path", "index"], { cwd })).slice(0, -1);
  const scratch = mkdtempSync(join(tmpdir(), "worklore-review-"));
  const git = { cwd, env: { GIT_INDEX_FILE: join(scratch, "index") } };
  try {
    if (existsSync(index)) cpSync(index, git.env.GIT_INDEX_FILE, { preserveTimestamps: true, dereference: true });
    // A path that ends in a slash is another repository.
    const untracked = (await listFiles({ cwd, only: "untracked", pathspecs })).filter((path) => !path.endsWith("/"));
    if (untracked.length > 0) {
      const input = untracked.map(literalPath).join("\0");
      await gitText(["add", "--intent-to-add", "--pathspec-from-file=-", "--pathspec-file-nul"], { ...git, input });
    }
    return await readDiff([base, "--", ...pathspecs], git);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** git prints a list of the files, and then their patches in the same order. */
async function readDiff(subject: string[], git: GitOptions): Promise<FileChange[]> {
  const output = await gitText([...DIFF, ...subject], git);
  const entries = [...output.matchAll(RAW_ENTRY)];
  const listLength = entries.reduce((length, [entry]) => length + entry.length, 1);
  const sections = output.slice(listLength).split(/\n(?=diff --git )/);
  return entries.map(({ groups: { mode, blob, from, status = "", path = "" } = {} }) => {
    // A file that became a link, or the reverse, is printed as removed and then as added.
    const own = sections.splice(0, status === "T" ? 2 : 1);
    const patch = own.flatMap((section) => /\n(@@.*?)\n?$/s.exec(section)?.[1] ?? []).join("\n");
    const last = own.at(-1) ?? "";
    return {
      path,
      ...(from !== undefined && { old_path: from }),
      change: from === undefined ? (CHANGES[status] ?? "modified") : "moved",
      added: patch.split("\n+").length - 1,
      removed: patch.split("\n-").length - 1,
      is_binary: /\nBinary files /.test(last),
      patch,
      is_cut: false,
      // The list has no id for a file on disk, and the patch has none if only the name or mode differs.
      version: `${mode} ${/\nindex \w+\.\.(\w+)/.exec(last)?.[1] ?? blob}`,
    };
  });
}
