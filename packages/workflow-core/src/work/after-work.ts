import type { Context } from "@worklore/kernel";

/** What has happened: a commit was made, or a ticket was completed. */
export type WorkEvent = "commit" | "completion";

declare module "@worklore/kernel" {
  interface Callbacks {
    /** Called once a commit was made or a ticket was completed. It resolves to whether it reindexed. */
    afterWork?(event: WorkEvent, context: Context): Promise<boolean>;
  }
}

export interface Reindexing {
  reindexed: boolean;
  reindex_error?: string;
}

/** Call it after the transaction. A failure is reported, and undoes nothing. */
export async function afterWork(event: WorkEvent, context: Context): Promise<Reindexing> {
  const outcome: Reindexing = { reindexed: false };
  for (const callback of context.session.callbacks("afterWork")) {
    try {
      if (await callback(event, context)) outcome.reindexed = true;
    } catch (error) {
      outcome.reindex_error = error instanceof Error ? error.message : String(error);
    }
  }
  return outcome;
}
