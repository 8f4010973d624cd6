import type { Kysely } from "kysely";
import { WorkloreError } from "../errors.js";
import type { AnyTables, PreciousSection } from "./section.js";
import type { PreciousStore } from "./store.js";

export const VERSIONS_TABLE = "section_versions";

/** How many of its migrations each section has had. */
export type Versions = Record<string, number>;

export async function readVersions(db: Kysely<AnyTables>): Promise<Versions> {
  const rows = await db.selectFrom(VERSIONS_TABLE).selectAll().execute();
  return Object.fromEntries(rows.map((row) => [row.section, row.version]));
}

export async function readVersionsIfAny(store: PreciousStore, db: Kysely<AnyTables>): Promise<Versions> {
  return (await store.tableNames(db)).includes(VERSIONS_TABLE) ? readVersions(db) : {};
}

/** The sections that lack migrations. Refuses data that a later release has written. */
export function sectionsBehind(sections: Iterable<PreciousSection>, versions: Versions): PreciousSection[] {
  return [...sections].filter(({ name, migrations }) => {
    const version = versions[name] ?? 0;
    if (version <= migrations.length) return version < migrations.length;
    const cause = `The ${name} data is at version ${version}, and this program knows only ${migrations.length}.`;
    throw new WorkloreError("data_too_new", cause, "Upgrade Worklore, and restart its server. Nothing was changed.");
  });
}

/** Call it in a write transaction: it looks at the versions again, since another process may have come first. */
export async function migrate(
  store: PreciousStore,
  db: Kysely<AnyTables>,
  sections: readonly PreciousSection[],
): Promise<void> {
  const versions = await readVersionsIfAny(store, db);
  const behind = sectionsBehind(sections, versions);
  if (Object.keys(versions).length === 0) await store.create?.(db);
  else if (behind.length > 0) store.backUp?.("before-migration");
  await db.schema
    .createTable(VERSIONS_TABLE)
    .ifNotExists()
    .addColumn("section", "text", (column) => column.primaryKey())
    .addColumn("version", "integer", (column) => column.notNull())
    .execute();
  for (const { name, migrations } of behind) {
    for (const migration of migrations.slice(versions[name] ?? 0)) await migration(db);
    await db.deleteFrom(VERSIONS_TABLE).where("section", "=", name).execute();
    await db.insertInto(VERSIONS_TABLE).values({ section: name, version: migrations.length }).execute();
  }
}
