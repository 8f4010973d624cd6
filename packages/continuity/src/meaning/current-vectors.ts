import { existsSync } from "node:fs";
import { type Context, memoize, type RebuildableDatabase, withRebuildable } from "@worklore/kernel";
import { withIndex } from "../search/current-index.js";
import { vectorFile } from "../search/index-file.js";
import type { IndexedEntry } from "../search/text-index.js";
import { VectorIndex, type VectorTables, vectorSchema } from "./vector-index.js";

/** A decision that this worktree lacks may be on another's branch, so its vectors stay for a while. */
const DECISION_KEPT_MS = 30 * 24 * 3_600_000;

const indexOf = memoize((database: RebuildableDatabase<VectorTables>) => new VectorIndex(database));
export const digestsOf = memoize((entries: readonly IndexedEntry[]) => new Set(entries.map(({ digest }) => digest)));

export function withVectors<Result>(
  { project, session }: Context,
  use: (vectors: VectorIndex) => Result | Promise<Result>,
): Promise<Result> {
  return withRebuildable(session, vectorFile(project), vectorSchema, (database) => use(indexOf(database)));
}

export function hasVectors({ project }: Context): boolean {
  return existsSync(vectorFile(project));
}

/** The memories and tickets as they are now, the last changed first. */
export function storedEntries(context: Context): Promise<readonly IndexedEntry[]> {
  return withIndex(context, (index) => index?.entries() ?? []);
}

/** Removes the vectors of what was forgotten or has changed. Without `decisions`, theirs all stay. */
export function removeStaleVectors(
  context: Context,
  stored: readonly IndexedEntry[],
  decisions?: readonly IndexedEntry[],
): Promise<void> {
  return withVectors(context, (vectors) => {
    const stale = vectors.list().filter(({ digest, decision_stored_at: storedAt }) => {
      if (storedAt === null) return !digestsOf(stored).has(digest);
      return decisions && !digestsOf(decisions).has(digest) && Date.now() - storedAt > DECISION_KEPT_MS;
    });
    return vectors.remove(stale.map(({ digest }) => digest));
  });
}

/** For after `forget`, whether or not this process has a model. The next recall by meaning tries again. */
export async function forgetVectors(context: Context): Promise<void> {
  if (!hasVectors(context)) return;
  await storedEntries(context)
    .then((stored) => removeStaleVectors(context, stored))
    .catch((error: Error) => context.session.warn(`Its vectors were not removed: ${error.message}`));
}
