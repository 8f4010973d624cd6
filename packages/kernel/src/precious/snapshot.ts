import type { Kysely } from "kysely";
import { WorkloreError } from "../errors.js";
import type { PreciousDatabase } from "./precious-database.js";
import type { AnyTables, PreciousSection, PreciousTable, TableRows } from "./section.js";
import { readVersionsIfAny, VERSIONS_TABLE, type Versions } from "./versions.js";

/** All precious data at one moment. */
export interface Snapshot {
  versions: Versions;
  tables: TableRows;
}

/** Reads every table. Refuses if the database holds one that no section accounts for. */
export function takeSnapshot(database: PreciousDatabase, sections: readonly PreciousSection[]): Promise<Snapshot> {
  return database.read(async (db) => {
    const exported = sections.flatMap((section) => section.tables);
    const derived = sections.flatMap((section) => section.derivedTables ?? []);
    const known = [VERSIONS_TABLE, ...derived, ...exported.map((table) => table.name)];
    refuseUnknown((await database.store.tableNames(db)).filter((name) => !known.includes(name)));
    return { versions: await readVersionsIfAny(database.store, db), tables: await readTables(db, exported) };
  });
}

export async function readTables(db: Kysely<AnyTables>, tables: readonly PreciousTable[]): Promise<TableRows> {
  const rows: TableRows = new Map();
  for (const { name } of tables) rows.set(name, await db.selectFrom(name).selectAll().execute());
  return rows;
}

export function refuseUnknown(names: string[]): void {
  if (names.length === 0) return;
  const cause = `This program does not know ${names.join(", ")}, and would leave that data out.`;
  throw new WorkloreError("unknown_data", cause, "Use the `worklore` command of the release that wrote it.");
}
