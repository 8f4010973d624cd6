import type { Context } from "@worklore/kernel";
import { type History, withHistory } from "../commits/history.js";
import { selectCommits } from "../commits/list-commits.js";
import type { Decision } from "./decision.js";
import { recordingCommit } from "./decision-commits.js";

/**
 * Whether, when the decision was written, a name meant a file that has since been deleted, and not the file that has
 * `paths`. One that was added as the other was deleted is taken for that file, rewritten.
 */
export function meansDeletedFile(
  context: Context,
  decision: Decision,
  isNamed: (path: string) => boolean,
  paths: readonly string[],
): Promise<boolean> {
  return withHistory(context, async (history) => {
    const namesakes = (await deletions(history)).filter(({ path }) => isNamed(path) && !paths.includes(path));
    const [written] = namesakes.length > 0 ? await recordingCommit(history, decision) : [];
    if (written === undefined) return false;
    const firstCommit = async (path = ""): Promise<number | undefined> =>
      (await selectCommits(history, { path })).at(-1);
    const born = await firstCommit(paths[0]);
    const isLater = (id: number | undefined): boolean => id === undefined || !isAtOrBefore(history, id, written);
    if (!isLater(born)) return false;
    for (const { path, commit_id } of namesakes) {
      if (commit_id !== born && isLater(commit_id) && !isLater(await firstCommit(path))) return true;
    }
    return false;
  });
}

function deletions(history: History): Promise<{ path: string; commit_id: number }[]> {
  return history.remember("deletions", async () => {
    const deleted = history.store.build
      .selectFrom("file_changes")
      .select(["path", "commit_id"])
      .where("blob", "is", null);
    return history.store.all(deleted).filter(({ commit_id }) => history.includes(commit_id));
  });
}

function isAtOrBefore({ graph }: History, id: number, other: number): boolean {
  return graph.ancestry(other)(id);
}
