import { createHash } from "node:crypto";
import { batches, type Context, insertRows } from "@worklore/kernel";
import type { LinkRow, MemoryRow } from "./tables.js";
import { type Db, readMemory } from "./transactions.js";

export type Link = Omit<LinkRow, "memory_id">;

/** Made from the content, so that saying a thing twice stores it once, in any clone. */
export function memoryId(kind: string, content: unknown): string {
  return `${kind}-${createHash("sha256").update(JSON.stringify(content)).digest("hex").slice(0, 12)}`;
}

export async function lastRevision(db: Db): Promise<number> {
  const newest = db.selectFrom("memories").select("revision").orderBy("revision", "desc").limit(1);
  return (await newest.executeTakeFirst())?.revision ?? 0;
}

/** Stores a memory in place of any with its id. */
export async function putMemory(db: Db, memory: Omit<MemoryRow, "revision">, links: Link[] = []): Promise<void> {
  const revision = (await lastRevision(db)) + 1;
  const earlier = await db.selectFrom("memories").select("written_at").where("id", "=", memory.id).executeTakeFirst();
  // A merge takes the later of two, so a teammate's fast clock must not outlast forgetting their note.
  const isBehind = earlier !== undefined && earlier.written_at >= memory.written_at;
  const written_at = isBehind ? new Date(Date.parse(earlier.written_at) + 1).toISOString() : memory.written_at;
  await db.deleteFrom("memories").where("id", "=", memory.id).execute();
  await db.deleteFrom("memory_links").where("memory_id", "=", memory.id).execute();
  await insertRows(db, "memories", [{ ...memory, written_at, revision }]);
  const linkRows = links.map((link) => ({ ...link, memory_id: memory.id }));
  await insertRows(db, "memory_links", linkRows);
}

export function newestMemories(db: Db, kind: MemoryRow["kind"]) {
  const ofKind = db.selectFrom("memories").selectAll().where("kind", "=", kind);
  return ofKind.orderBy("written_at", "desc").orderBy("revision", "desc");
}

export async function countMemories(db: Db): Promise<number> {
  const kept = db.selectFrom("memories").where("kind", "<>", "forgotten");
  return Number((await kept.select(db.fn.countAll().as("rows")).executeTakeFirstOrThrow()).rows);
}

export interface LinkedMemory extends MemoryRow {
  links: LinkRow[];
}

/** Those that exist and are not forgotten, in the order of `ids`. */
export function loadMemories(context: Context, ids: readonly string[]): Promise<LinkedMemory[]> {
  return readMemory(context, async (db) => {
    const found = new Map<string, LinkedMemory>();
    for (const batch of batches(ids)) {
      for (const row of await db.selectFrom("memories").selectAll().where("id", "in", batch).execute()) {
        if (row.kind !== "forgotten") found.set(row.id, { ...row, links: [] });
      }
      for (const link of await db.selectFrom("memory_links").selectAll().where("memory_id", "in", batch).execute()) {
        found.get(link.memory_id)?.links.push(link);
      }
    }
    return [...new Set(ids)].flatMap((id) => found.get(id) ?? []);
  });
}
