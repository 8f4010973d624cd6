import type { History } from "./history.js";

/** The moves in HEAD's ancestry, newest first. */
function readMoves(history: History): Promise<{ from: string; to: string }[]> {
  return history.remember("moves", async () => {
    const moves = history.store.build
      .selectFrom("file_changes")
      .innerJoin("commits", "commits.id", "commit_id")
      .select(["commit_id", "old_path", "path"])
      .whereRef("old_path", "<>", "path")
      .orderBy("generation")
      .orderBy("sha");
    const rows = history.store.all(moves).filter((move) => history.includes(move.commit_id));
    return rows.map((move) => ({ from: move.old_path as string, to: move.path })).reverse();
  });
}

/** A file's path and every path that it had before. */
export async function formerPaths(history: History, path: string): Promise<string[]> {
  const paths = new Set([path]);
  for (const { from, to } of await readMoves(history)) if (paths.has(to)) paths.add(from);
  return [...paths];
}

/** For each path that a file was moved away from, where its moves have led. */
export function laterPaths(history: History): Promise<Map<string, string>> {
  return history.remember("later paths", async () => {
    const later = new Map<string, string>();
    for (const { from, to } of await readMoves(history)) later.set(from, later.get(to) ?? to);
    return later;
  });
}
