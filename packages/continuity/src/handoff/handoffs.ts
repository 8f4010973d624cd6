import type { Context } from "@worklore/kernel";
import { newestMemories } from "../store/memories.js";
import type { MemoryRow } from "../store/tables.js";
import { readMemory } from "../store/transactions.js";

export interface HandoffDetails {
  /** The generated part, as it was printed. */
  state: string;
  /** Every decision that was in force, so that the next handoff can name only the new ones. */
  known_decisions: string[];
}

/** The last two handoffs of this branch, newest first, and the last one from anywhere. */
export function lastHandoffs(
  context: Context,
  branch: string | null,
): Promise<{ own: MemoryRow[]; latest: MemoryRow | undefined }> {
  return readMemory(context, async (db) => {
    const handoffs = newestMemories(db, "handoff");
    const own = handoffs.where((eb) =>
      branch === null ? eb("worktree", "=", context.project.root) : eb("branch", "=", branch),
    );
    return { own: await own.limit(2).execute(), latest: await handoffs.limit(1).executeTakeFirst() };
  });
}

export function detailsOf({ details }: MemoryRow): HandoffDetails {
  return JSON.parse(details ?? "{}") as HandoffDetails;
}
