import { isDamage, nameFile } from "../errors.js";
import type { Session } from "../project/session.js";
import { RebuildableDatabase, type RebuildableSchema } from "./rebuildable-database.js";

interface Slot<Tables> {
  opening?: Promise<RebuildableDatabase<Tables>>;
  close(): Promise<void>;
}

/** Runs `use` on the session's one handle of the file. If the file proves damaged, `use` runs again on a new one. */
export async function withRebuildable<Tables, Result>(
  session: Session,
  file: string,
  schema: RebuildableSchema<Tables>,
  use: (database: RebuildableDatabase<Tables>) => Result | Promise<Result>,
): Promise<Result> {
  const slot = await session.resource(
    `rebuildable ${file}`,
    (): Slot<Tables> => ({
      async close() {
        (await this.opening?.catch(() => undefined))?.close();
      },
    }),
  );
  for (let isRetry = false; ; isRetry = true) {
    slot.opening ??= RebuildableDatabase.open(file, schema);
    const { opening } = slot;
    const database = await opening.catch((error: unknown) => {
      if (slot.opening === opening) slot.opening = undefined;
      throw error;
    });
    try {
      await database.ensureVersion();
      return await use(database);
    } catch (error) {
      // A parallel call may have met the damage first, and closed this handle.
      const wasReplaced = slot.opening !== opening;
      if (isRetry || !(wasReplaced || isDamage(error))) throw nameFile(error, file);
      if (wasReplaced) continue;
      slot.opening = undefined;
      database.discard();
    }
  }
}
