import { readFileSync, statSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { CompiledQuery } from "kysely";
import { errorCode, WorkloreError } from "../errors.js";
import type { Session } from "../project/session.js";
import { insertRows } from "./batches.js";
import { invalidExport, readExportedRows, readManifest } from "./export-folder.js";
import { splitBackup } from "./journal.js";
import { nameRow } from "./merge-rows.js";
import { PreciousDatabase } from "./precious-database.js";
import type { PreciousSection, PreciousTable, Row, TableRows } from "./section.js";
import { refuseUnknown, takeSnapshot } from "./snapshot.js";
import { sqliteStore } from "./sqlite-store.js";
import { sectionsBehind } from "./versions.js";

type Sections = readonly PreciousSection[];

/** In the header of a SQLite file. */
const WRITE_VERSION_AT = 18;
const USES_WAL = 2;

/** The rows of an export's folder or a backup's file, checked and migrated to today's schema. */
export async function loadRows(source: string, sections: Sections, session: Session): Promise<TableRows> {
  const stats = statSync(source, { throwIfNoEntry: false });
  if (!stats) throw invalidExport(`${source} does not exist.`);
  const loading = stats.isDirectory() ? loadExport(source, sections) : loadBackup(source, sections, session);
  const rows = await loading.catch((error: unknown) => {
    const isBadData = /^(SQLITE_|data_damaged)/.test(errorCode(error));
    const { message } = ((error as Error).cause ?? error) as Error;
    throw isBadData ? invalidExport(`${source} cannot be read: ${message}`) : error;
  });
  for (const table of sections.flatMap(({ tables }) => tables)) checkJson(table, rows.get(table.name) ?? []);
  return rows;
}

/** A value that does not parse would fail every later query that meets its row. */
function checkJson(table: PreciousTable, rows: Row[]): void {
  for (const column of table.jsonColumns ?? []) {
    for (const row of rows) {
      try {
        JSON.parse(String(row[column]));
      } catch {
        throw invalidExport(`In ${nameRow(table, row)}, ${column} does not hold JSON.`);
      }
    }
  }
}

/** Passes the rows through the schema that they were written with, which checks them and lets migrations reach them. */
async function loadExport(folder: string, sections: Sections): Promise<TableRows> {
  const { versions, tables } = readManifest(folder);
  refuseUnknown(Object.keys(versions).filter((name) => !sections.some((section) => section.name === name)));
  sectionsBehind(sections, versions);
  return upgrade(new Sqlite(":memory:"), sections, async (scratch) => {
    await scratch.migrate(
      sections.map((section) => ({ ...section, migrations: section.migrations.slice(0, versions[section.name] ?? 0) })),
    );
    await scratch.write(async (db) => {
      for (const name of tables) await insertRows(db, name, readExportedRows(folder, name));
    });
  });
}

async function loadBackup(file: string, sections: Sections, session: Session): Promise<TableRows> {
  const { database, changes, isWhole } = splitBackup(readFileSync(file));
  if (database[WRITE_VERSION_AT] === USES_WAL) {
    const cause = `${file} is a working database, whose latest writes may be in other files.`;
    throw new WorkloreError("invalid_export", cause, "Import an export of it, or one of `worklore list-backups`.");
  }
  return upgrade(new Sqlite(database), sections, (scratch) =>
    scratch.write(async (db) => {
      for (const [sql, parameters] of changes) await db.executeQuery(CompiledQuery.raw(sql, [...parameters]));
      if (!isWhole) session.warn(`${file} is damaged near its end. The writes before that place are restored.`);
    }),
  );
}

async function upgrade(
  connection: Sqlite.Database,
  sections: Sections,
  fill: (scratch: PreciousDatabase) => Promise<void>,
): Promise<TableRows> {
  const store = sqliteStore(connection);
  try {
    await fill(new PreciousDatabase(store));
    const current = new PreciousDatabase(store);
    await current.migrate(sections);
    return (await takeSnapshot(current, sections)).tables;
  } finally {
    await store.close();
  }
}
