import { type ChangedFile, type FileVersion, readVersions } from "@worklore/ast-graph/engine";
import { type Context, getOrInsert } from "@worklore/kernel";

/** As for git: the share of the larger file that the two must have in common. */
const LEAST_SHARE = 0.5;
/** A line that more deleted files hold says nothing, and counting it for each would take quadratic time. */
const MOST_HOLDERS = 20;

/** For each added file that is a deleted one moved, that one's path. Git sees no rename to an untracked file. */
export async function findRenames(changes: readonly ChangedFile[], context: Context): Promise<Map<string, string>> {
  const deleted = changes.flatMap(({ before, after }) => (after ? [] : (before ?? [])));
  const added = changes.flatMap(({ before, after }) => (before ? [] : (after ?? [])));
  if (deleted.length === 0 || added.length === 0) return new Map();
  const old = await linesOf(deleted, context);
  const holders = new Map<string, string[]>();
  for (const [path, lines] of old) for (const line of lines) getOrInsert(holders, line, () => []).push(path);

  const pairs: { from: string; to: string; share: number; hasSameName: number }[] = [];
  for (const [to, lines] of await linesOf(added, context)) {
    const candidates = [...lines].map((line) => holders.get(line) ?? []).filter(({ length }) => length <= MOST_HOLDERS);
    for (const from of new Set(candidates.flat())) {
      const former = old.get(from) as Set<string>;
      const share = [...lines].filter((line) => former.has(line)).length / Math.max(lines.size, former.size);
      const hasSameName = Number(from.split("/").at(-1) === to.split("/").at(-1));
      if (share >= LEAST_SHARE) pairs.push({ from, to, share, hasSameName });
    }
  }
  const renames = new Map<string, string>();
  for (const { from, to } of pairs.sort((a, b) => b.share - a.share || b.hasSameName - a.hasSameName)) {
    if (!renames.has(to) && old.delete(from)) renames.set(to, from);
  }
  return renames;
}

async function linesOf(versions: FileVersion[], context: Context): Promise<Map<string, Set<string>>> {
  const files = new Map<string, Set<string>>();
  for await (const { path, bytes } of readVersions(versions, context)) {
    const lines = bytes?.toString("latin1").split("\n") ?? [];
    files.set(path, new Set(lines.map((line) => line.trim()).filter(Boolean)));
  }
  return files;
}
