import Sqlite from "better-sqlite3";
import { WorkloreError } from "../errors.js";
import type { Context } from "../operations/operation.js";
import { openFileStore } from "./file-store.js";
import { explainDamage, PreciousDatabase, type Work } from "./precious-database.js";
import { databaseUrl, hasPreciousData, preciousFile } from "./precious-file.js";
import type { PreciousSection } from "./section.js";
import { sqliteStore } from "./sqlite-store.js";
import type { PreciousStore } from "./store.js";

/** The part of a call's context that the store needs. */
export type Place = Pick<Context, "project" | "session" | "redactions" | "erases" | "mustNotWait">;
/** A handle that can only read. */
export type PreciousReader<Tables> = Pick<PreciousDatabase<Tables>, "read">;

const PEEK_TIMEOUT_MS = 100;
const CONNECT_TIMEOUT_MS = 10_000;
const PEEK_CONNECT_TIMEOUT_MS = 1_000;

/** The session's one handle on the precious database, with these sections created or migrated. */
export async function openPrecious<Tables>(
  { project, session }: Place,
  sections: readonly PreciousSection[],
): Promise<PreciousDatabase<Tables>> {
  const file = preciousFile(project);
  const open = async (): Promise<PreciousDatabase<Tables>> =>
    new PreciousDatabase(
      (await openServerStore({ project, session }, CONNECT_TIMEOUT_MS)) ??
        (await openFileStore(project, session).catch((error: unknown) => explainDamage(error, file))),
    );
  // A server outlives a file that is deleted or restored under it, and goes on to the one that takes its place.
  for (let generation = 0; ; generation++) {
    const database = await session.resource(`precious ${file} ${generation}`, open);
    if (database.store.isDetached?.()) continue;
    await database.migrate(sections);
    return database;
  }
}

/** Runs one write transaction, and notes for the caller which credentials were kept out of it. */
export async function writePrecious<Tables, Result>(
  place: Place,
  sections: readonly PreciousSection[],
  work: Work<Tables, Result>,
): Promise<Result> {
  return (await openPrecious<Tables>(place, sections)).write(work, place);
}

/** For queries. Where nothing was ever stored it creates no file, and the tables read as empty. */
export async function readPrecious<Tables>(
  place: Place,
  sections: readonly PreciousSection[],
): Promise<PreciousReader<Tables>> {
  preciousFile(place.project);
  if (place.mustNotWait) return peekPrecious(place, ...sections);
  return hasPreciousData(place.project) ? openPrecious(place, sections) : emptyDatabase(place, sections);
}

/** For hooks: the file is opened read-only, and is never locked or migrated. Unused sections read as empty. */
export async function peekPrecious<Tables>(
  place: Place,
  ...sections: PreciousSection[]
): Promise<PreciousReader<Tables>> {
  const file = preciousFile(place.project);
  if (!hasPreciousData(place.project)) return emptyDatabase(place, sections);
  const database = await place.session.resource(
    `precious read-only ${file}`,
    async () =>
      new PreciousDatabase<Tables>(
        (await openServerStore(place, PEEK_CONNECT_TIMEOUT_MS)) ??
          sqliteStore(new Sqlite(file, { readonly: true, timeout: PEEK_TIMEOUT_MS })),
      ),
  );
  const behind = await database.behind(sections);
  if (behind.length === 0) return database;
  if (behind.filter(({ version }) => version === 0).length === sections.length) return emptyDatabase(place, sections);
  const cause = "The stored data was written by an earlier release.";
  throw new WorkloreError("data_too_old", cause, "Run any command that uses it, which migrates it.");
}

/** Undefined unless a database server is named, and only then is its driver loaded. */
function openServerStore(place: Place, connectTimeoutMs: number): Promise<PreciousStore> | undefined {
  const url = databaseUrl();
  if (!url) return undefined;
  return import("./postgres/open-postgres.js").then((module) => module.openPostgresStore(url, place, connectTimeoutMs));
}

async function emptyDatabase<Tables>(
  { session }: Place,
  sections: readonly PreciousSection[],
): Promise<PreciousDatabase<Tables>> {
  const database = await session.resource(
    "precious empty",
    () => new PreciousDatabase<Tables>(sqliteStore(new Sqlite(":memory:"))),
  );
  await database.migrate(sections);
  return database;
}
