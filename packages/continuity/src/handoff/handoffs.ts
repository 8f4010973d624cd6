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

export interface LastHandoffs {
  /** The last two of this branch, newest first. */
  own: MemoryRow[];
  /** The last one from anywhere. */
  latest?: MemoryRow;
}

export function lastHandoffs(context: Context, branch: string | null): Promise<LastHandoffs> {
  return readMemory(context, async (db) => {
    const handoffs = newestMemories(db, "handoff");
    const { root } = context.project;
    const own = branch === null ? handoffs.where("worktree", "=", root) : handoffs.where("branch", "=", branch);
    return { own: await own.limit(2).execute(), latest: await handoffs.limit(1).executeTakeFirst() };
  });
}

export function detailsOf({ details }: MemoryRow): HandoffDetails {
  return JSON.parse(details ?? "{}") as HandoffDetails;
}
