import { newestFirst } from "../commits/commit-summaries.js";
import type { History } from "../commits/history.js";
import { selectCommits } from "../commits/list-commits.js";
import { commitsChangingText } from "../commits/search-commits.js";
import { endsWithParts, matchesPath, nameParts } from "../decisions/match-code.js";
import { compareCommits, notCompared } from "./compare-commits.js";
import type { StoredChange } from "./describe-changes.js";

/** How far back a name that no longer exists is sought, among commits that `reindex --full` has not compared. */
export const SEARCH_DEPTH = 1_000;

/** The changes by which symbols of this name were removed, renamed or moved, newest first. */
export function findDepartures(history: History, name: string[], path?: string): Promise<StoredChange[]> {
  const { store, head, config } = history;
  const last = name.at(-1);
  if (!last || !head || !config.tree_sitter) return Promise.resolve([]);
  return history.remember(`departures ${name} ${path}`, async () => {
    const recent = notCompared(history, await selectCommits(history, { limit: SEARCH_DEPTH }));
    // A commit that takes a name from a file changes how often the word occurs there.
    await compareCommits(history, await commitsChangingText(history, recent, last, ["--no-renames"]));
    const namesakes = store.build.selectFrom("symbol_changes").selectAll().where("old_name", "=", last);
    const rows = store
      .all(namesakes.orderBy("path").orderBy("line"))
      .filter((row) => history.includes(row.commit_id) && endsWithParts(nameParts(row.old_qualified_name ?? ""), name))
      .filter((row) => path === undefined || matchesPath(path, row.old_path ?? ""));
    const order = newestFirst(history, new Set(rows.map((row) => row.commit_id)));
    return rows.sort((a, b) => order.indexOf(a.commit_id) - order.indexOf(b.commit_id));
  });
}
