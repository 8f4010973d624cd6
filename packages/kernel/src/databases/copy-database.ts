import { linkSync, rmSync } from "node:fs";

const ALL_PAGES = 0x7fffffff;

/** Copies one state of a SQLite file that may be in use. The copy appears whole, and never replaces a file. */
export async function copyDatabase(from: string, to: string): Promise<void> {
  const partial = `${to}.${process.pid}.partial`;
  const { default: Database } = await import("better-sqlite3");
  const source = new Database(from, { fileMustExist: true });
  try {
    await source.backup(partial, { progress: () => ALL_PAGES });
    linkSync(partial, to);
  } finally {
    source.close();
    rmSync(partial, { force: true });
  }
}
