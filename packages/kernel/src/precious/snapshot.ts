import { WorkloreError } from "../errors.js";
import type { PreciousDatabase } from "./precious-database.js";
import type { PreciousSection, Row, TableRows } from "./section.js";
import { readVersionsIfAny, VERSIONS_TABLE, type Versions } from "./versions.js";

/** All precious data at one moment. */
export interface Snapshot {
  versions: Versions;
  tables: TableRows;
}

/** Reads every table, in the order of its key. Refuses if the database holds one that no section accounts for. */
export function takeSnapshot(database: PreciousDatabase, sections: readonly PreciousSection[]): Promise<Snapshot> {
  return database.read(async (db) => {
    const exported = sections.flatMap((section) => section.tables);
    const derived = sections.flatMap((section) => section.derivedTables ?? []);
    const known = [VERSIONS_TABLE, ...derived, ...exported.map((table) => table.name)];
    refuseUnknown((await database.store.tableNames(db)).filter((name) => !known.includes(name)));
    const tables = new Map<string, Row[]>();
    for (const { name, key } of exported) {
      const query = key.reduce((sorted, column) => sorted.orderBy(column), db.selectFrom(name).selectAll());
      tables.set(name, await query.execute());
    }
    return { versions: await readVersionsIfAny(database.store, db), tables };
  });
}

export function refuseUnknown(names: string[]): void {
  if (names.length === 0) return;
  const cause = `This program does not know ${names.join(", ")}, and would leave that data out.`;
  throw new WorkloreError("unknown_data", cause, "Use the `worklore` command of the release that wrote it.");
}
