import type { Context } from "@worklore/kernel";
import { type History, withHistory } from "../commits/history.js";
import { selectCommits } from "../commits/list-commits.js";
import type { Decision } from "./decision.js";
import { commitsOfDecision } from "./decision-commits.js";

/**
 * Whether a decision means by a name a file that has since been deleted, and not the one that has `paths`: because its
 * own commits changed that file and not this, or because only that file was there when it was written.
 */
export function meansDeletedFile(
  context: Context,
  decision: Decision,
  isNamed: (path: string) => boolean,
  paths: readonly string[],
): Promise<boolean> {
  return withHistory(context, async (history) => {
    const namesakes = (await deletions(history)).filter(({ path }) => isNamed(path) && !paths.includes(path));
    if (namesakes.length === 0) return false;
    const own = await commitsOfDecision(history, decision);
    const [written] = [...own].find(([, link]) => link === "recorded") ?? [];
    const commits = await selectCommits(history, { path: paths[0] ?? "" });
    if (written === undefined || commits.some((id) => own.has(id))) return false;
    const wasThere = history.graph.ancestry(written);
    const born = commits.at(-1);
    const isNew = born === undefined || !wasThere(born);
    // A file that was added as the other was deleted is that file, rewritten.
    for (const { path } of namesakes.filter(({ commit_id }) => commit_id !== born)) {
      const others = await selectCommits(history, { path });
      const spansWriting = others.some((id) => wasThere(id)) && others.some((id) => !wasThere(id));
      if (others.some((id) => own.has(id)) || (isNew && spansWriting)) return true;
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
