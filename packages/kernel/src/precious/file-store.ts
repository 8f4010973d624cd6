import { randomInt } from "node:crypto";
import { closeSync, statSync } from "node:fs";
import { dirname } from "node:path";
import type Sqlite from "better-sqlite3";
import { flushAndClose, flushFile, flushFolder } from "../databases/flush.js";
import { beginImmediate, openSqlite } from "../databases/sqlite.js";
import { writeHome } from "../project/home.js";
import type { Project } from "../project/project.js";
import type { Session } from "../project/session.js";
import { backupFolder, notePredecessors } from "./backup-folder.js";
import { Backups } from "./backups.js";
import { forgetExportVerdicts } from "./export-verdicts.js";
import { appendToJournal, type Change, journalLine, openJournal } from "./journal.js";
import { preciousFile } from "./precious-file.js";
import { sqliteStore } from "./sqlite-store.js";
import type { PreciousStore } from "./store.js";

/** Past this, a new copy of the database is made in place of one huge line. */
const MAX_JOURNALED_VALUES = 100_000;
/** As a lease's renewal does. Losing it costs nothing, so it is neither flushed nor backed up. */
const SETS_ONLY_TIMES = /^update "\w+" set ("\w+_at" = \?,? )+where /;

/** The repository's SQLite file. When a write returns, it is on the disk both there and in a backup. */
export async function openFileStore(project: Project, session: Session): Promise<PreciousStore> {
  const file = preciousFile(project);
  const folder = backupFolder(project);
  const connection = await openSqlite(file);
  const inode = (): bigint | undefined => statSync(file, { bigint: true, throwIfNoEntry: false })?.ino;
  const opened = inode();
  const isDetached = (): boolean => inode() !== opened;
  const identity = await identify(connection, project, session).catch((error: unknown) => {
    connection.close();
    throw error;
  });
  writeHome(project, { replace: false });
  const backups = new Backups(file, folder, identity);
  const changes: Change[] = [];
  const store = sqliteStore(connection, changes);
  const readToken = connection.prepare<[], number>("PRAGMA application_id").pluck();
  const token = (): number => readToken.get() ?? 0;

  const orWarn = <Result>(backUp: () => Result): Result | undefined => {
    try {
      return backUp();
    } catch (error) {
      session.warn(`No backup could be made in ${folder}: ${(error as Error).message}`);
      return undefined;
    }
  };
  const rollUnlessCurrent = (): void => {
    const journal = openJournal(backups.current(), token());
    if (journal !== undefined) closeSync(journal);
    // The file that is there now must not take the place of this one's last backup.
    else if (!isDetached()) backups.roll(token());
  };
  return {
    ...store,
    isDetached,
    backUp(reason) {
      backups.keep(reason);
      renewToken(connection);
    },
    beforeCommit(erases) {
      if (changes.every(([sql]) => SETS_ONLY_TIMES.test(sql))) return undefined;
      const before = token();
      const after = renewToken(connection);
      const values = changes.reduce((sum, [, parameters]) => sum + parameters.length, 0);
      const appends = !erases && values <= MAX_JOURNALED_VALUES;
      const append = () => appendToJournal(backups.current(), before, journalLine(changes, after));
      const entry = appends ? orWarn(append) : undefined;
      return {
        async onCommit() {
          // SQLite would flush its log under the write lock, and also for a renewal.
          flushFile(`${file}-wal`);
          if (entry) return flushAndClose(entry.descriptor);
          const alone = store.kysely.transaction().setAccessMode("read write");
          await alone.execute(async () => orWarn(rollUnlessCurrent));
        },
        onFailure() {
          entry?.undo();
          if (entry) closeSync(entry.descriptor);
        },
      };
    },
  };
}

/** Marks a new state of the database, which no backup has reached yet. */
export function renewToken(connection: Sqlite.Database): number {
  const token = randomHeaderValue();
  connection.exec(`PRAGMA application_id = ${token}`);
  return token;
}

/** Gives the database a new name for its backups. */
export function renewIdentity(connection: Sqlite.Database): void {
  connection.exec(`PRAGMA user_version = ${randomHeaderValue()}`);
}

export function readIdentity(connection: Sqlite.Database): string {
  return Number(connection.pragma("user_version", { simple: true })).toString(36);
}

/** A file gets its identity when it is created. */
async function identify(connection: Sqlite.Database, project: Project, session: Session): Promise<string> {
  const isNew = (): boolean => readIdentity(connection) === "0";
  if (!isNew()) return readIdentity(connection);
  await beginImmediate(connection);
  if (isNew()) {
    forgetExportVerdicts(project);
    const [earlier] = notePredecessors(project);
    const restore = `To restore it: worklore import --from "${earlier}"`;
    if (earlier) session.warn(`${connection.name} is new or was emptied, and an earlier one left a backup. ${restore}`);
    renewIdentity(connection);
  }
  connection.exec("COMMIT");
  // SQLite discards the log of a file that a power cut has left empty.
  connection.pragma("wal_checkpoint(PASSIVE)");
  flushFolder(dirname(project.sharedDataFolder));
  return readIdentity(connection);
}

function randomHeaderValue(): number {
  return randomInt(1, 2 ** 31);
}
