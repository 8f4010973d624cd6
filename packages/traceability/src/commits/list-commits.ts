import type { Context } from "@worklore/kernel";
import { anyOf, type CommitSummary, changedFiles, type FileChange, summariseCommits } from "./commit-summaries.js";
import { formerPaths, laterPaths } from "./file-moves.js";
import { type History, withHistory } from "./history.js";

export interface CommitFilter {
  /** The newest this many. */
  limit?: number;
  /** Only commits that changed this file, under any of its names. */
  path?: string;
  /** Merges are left out unless this is set. */
  merges?: boolean;
}

export interface ListedCommit extends CommitSummary {
  body: string;
  /** `current_path` is where later moves have taken the file. */
  files: (FileChange & { current_path: string })[];
}

/** HEAD and its ancestors, newest first. */
export function listCommits(context: Context, filter: CommitFilter = {}): Promise<ListedCommit[]> {
  return withHistory(context, async (history) => {
    const { store } = history;
    const ids = await selectCommits(history, filter);
    const rows = store.all(store.build.selectFrom("commits").select(["id", "body"]).where("id", "in", anyOf(ids)));
    const bodies = new Map(rows.map(({ id, body }) => [id, body]));
    const files = changedFiles(history, ids);
    const later = await laterPaths(history);
    return [...summariseCommits(history, ids)].map(([id, summary]) => {
      const changes = files.get(id)?.map((file) => ({ ...file, current_path: later.get(file.path) ?? file.path }));
      return { ...summary, body: bodies.get(id) ?? "", files: changes ?? [] };
    });
  });
}

export async function selectCommits(history: History, { limit, path, merges }: CommitFilter): Promise<number[]> {
  const { build } = history.store;
  let query = build.selectFrom("commits").select("id").orderBy("generation", "desc").orderBy("time", "desc");
  if (!merges) query = query.where("parents", "not like", "%,%");
  if (path !== undefined) {
    const paths = anyOf(await formerPaths(history, path));
    query = query.where("id", "in", build.selectFrom("file_changes").select("commit_id").where("path", "in", paths));
  }
  const ids: number[] = [];
  for (const { id } of history.store.all(query.orderBy("sha"))) {
    if (ids.length === limit) break;
    if (history.includes(id)) ids.push(id);
  }
  return ids;
}
