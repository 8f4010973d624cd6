import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";

// A lock on a file, which the system drops however its holder ends. A process id would mean nothing in a container
// that shares the folder, and Node has no other file lock than SQLite's.

/** Shows other processes that this one lives, until it ends or calls the result. Several may hold one file. */
export function holdLifeSign(file: string): () => void {
  mkdirSync(dirname(file), { recursive: true });
  const connection = new Sqlite(file);
  connection.exec("BEGIN; SELECT count(*) FROM sqlite_master");
  return () => void connection.close();
}

/** Whether the file has had holders, and all have ended. In doubt, they have not. */
export function isLifeSignDropped(file: string): boolean {
  if (!existsSync(file)) return false;
  let connection: Sqlite.Database | undefined;
  try {
    connection = new Sqlite(file, { fileMustExist: true, timeout: 0 });
    connection.exec("BEGIN EXCLUSIVE");
    return true;
  } catch {
    return false;
  } finally {
    connection?.close();
  }
}
