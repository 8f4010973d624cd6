import { statSync } from "node:fs";
import { join } from "node:path";
import type { Place } from "../store/transactions.js";

/** What `read` makes of a project's file, kept until the file changes. Parsing YAML takes longer than a claim. */
export async function cachedByFile<Value>(
  { project, session }: Place,
  path: string,
  part: string,
  read: () => Promise<Value>,
): Promise<Value> {
  const file = join(project.root, path);
  const stats = statSync(file, { throwIfNoEntry: false });
  const stamp = `${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`;
  const slot = await session.resource<{ kept?: { stamp: string; value: Value }; close(): void }>(
    `parsed ${file} ${part}`,
    () => ({ close() {} }),
  );
  if (slot.kept?.stamp !== stamp) slot.kept = { stamp, value: await read() };
  return slot.kept.value;
}
