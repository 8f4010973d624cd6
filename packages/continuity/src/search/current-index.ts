import { existsSync } from "node:fs";
import { batches, type Context, hasPreciousData, type RebuildableDatabase, withRebuildable } from "@worklore/kernel";
import {
  countTickets,
  lastChange,
  readWorkflow,
  ticketsById,
  ticketsChangedAfter,
} from "@worklore/workflow-core/ledger";
import Sqlite from "better-sqlite3";
import { countMemories, lastRevision } from "../store/memories.js";
import { readMemory } from "../store/transactions.js";
import { memoryDocuments, ticketDocument } from "./documents.js";
import { indexFile } from "./index-file.js";
import { type Position, TextIndex, textIndexSchema } from "./text-index.js";

const ROWS_AT_ONCE = 5_000;

type Database = RebuildableDatabase<object>;

/** Each handle's compiled statements. */
const indexes = new WeakMap<Database, TextIndex>();

/** Runs `use` on the index once it has caught up. It gets none where nothing is stored. A damaged one is made again. */
export async function withIndex<Result>(
  context: Context,
  use: (index: TextIndex | undefined) => Result,
): Promise<Result> {
  if (!hasPreciousData(context.project)) return use(undefined);
  if (context.mustNotWait) return peek(context, use);
  return withOpenIndex(context, async (database, index) => {
    await catchUp(context, database, index);
    return database.read(() => use(index));
  });
}

/** For after a write. What was written is safe whether or not this works, and the next search tries again. */
export async function refreshIndex(context: Context): Promise<void> {
  await withIndex(context, () => {}).catch((error: Error) => {
    context.session.warn(`The search index was not updated: ${error.message}`);
  });
}

/** Checks the index against itself and the precious rows, and makes it again if it fails. */
export async function repairIndex(context: Context): Promise<{ entries: number; wasRebuilt: boolean }> {
  let attempts = 0;
  let wasRebuilt = false;
  const entries = await withOpenIndex(context, async (database, index) => {
    wasRebuilt = attempts++ > 0;
    await catchUp(context, database, index);
    await database.write(async () => {
      index.verify();
      const expected = (await readMemory(context, countMemories)) + (await readWorkflow(context, countTickets));
      if (index.countOwners() === expected || !isAt(index.position(), await readPosition(context))) return;
      wasRebuilt = true;
      database.reset();
    });
    await catchUp(context, database, index);
    return index.countOwners();
  });
  return { entries, wasRebuilt };
}

function withOpenIndex<Result>(
  { project, session }: Context,
  work: (database: Database, index: TextIndex) => Promise<Result>,
): Promise<Result> {
  return withRebuildable(session, indexFile(project), textIndexSchema, (database) => {
    const index = indexes.get(database) ?? new TextIndex(database.connection);
    indexes.set(database, index);
    return work(database, index);
  });
}

/** Reads the index as it stands, without a lock. */
function peek<Result>({ project }: Context, use: (index: TextIndex | undefined) => Result): Result {
  const file = indexFile(project);
  if (!existsSync(file)) return use(undefined);
  const connection = new Sqlite(file, { readonly: true, timeout: 0 });
  try {
    const isCurrent = connection.pragma("user_version", { simple: true }) === textIndexSchema.version;
    return use(isCurrent ? new TextIndex(connection) : undefined);
  } finally {
    connection.close();
  }
}

async function readPosition(context: Context): Promise<Position> {
  const own = await readMemory(context, async (db) => ({
    ...(await db.selectFrom("memory_epoch").select("epoch").executeTakeFirstOrThrow()),
    revision: await lastRevision(db),
  }));
  return { ...own, audit: await readWorkflow(context, lastChange) };
}

function isAt(one: Position, other: Position): boolean {
  return one.epoch === other.epoch && one.revision === other.revision && one.audit === other.audit;
}

async function catchUp(context: Context, database: Database, index: TextIndex): Promise<void> {
  const wanted = await readPosition(context);
  if (!database.connection.inTransaction && isAt(index.position(), wanted)) return;
  const follow = async (): Promise<void> => {
    const target = await readPosition(context);
    const stood = index.position();
    // Rows that have gone back in time were restored from a backup.
    const startsOver = stood.epoch !== target.epoch || stood.revision > target.revision || stood.audit > target.audit;
    if (startsOver) database.reset();
    await followTickets(context, index, startsOver ? undefined : stood.audit);
    for (let from = startsOver ? 0 : stood.revision; from < target.revision; from += ROWS_AT_ONCE) {
      await followMemories(context, index, from);
    }
    index.moveTo(target);
  };
  await database.write(follow, { signal: context.signal });
}

function followMemories(context: Context, index: TextIndex, after: number): Promise<void> {
  return readMemory(context, async (db) => {
    const later = db.selectFrom("memories").selectAll().where("revision", ">", after).orderBy("revision");
    const rows = await later.where("revision", "<=", after + ROWS_AT_ONCE).execute();
    const ids = rows.map(({ id }) => id);
    index.replace(ids, rows.flatMap(memoryDocuments));
  });
}

function followTickets(context: Context, index: TextIndex, after: number | undefined): Promise<void> {
  return readWorkflow(context, async (state) => {
    // Each goes in at its last change, as it would have if the index had followed every one.
    for (const batch of batches(await ticketsChangedAfter(state, after))) {
      index.replace(batch, (await ticketsById(state, batch)).map(ticketDocument));
    }
  });
}
