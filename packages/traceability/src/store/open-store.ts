import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { type Context, errorCode, fileInProject, type RebuildableDatabase, WorkloreError } from "@worklore/kernel";
import Sqlite from "better-sqlite3";
import type { Config } from "../config.js";
import { APPLICATION_ID, type Tables } from "./schema.js";
import { defaultStoreFile } from "./store-file.js";

export type Store = RebuildableDatabase<Tables>;

/** Where the index is kept. `chosen` comes from the user's own flag, and so may lie anywhere. */
export function storeFile({ project, session }: Context, config: Config, chosen?: string): string {
  const trusted = chosen ?? process.env.WORKLORE_TRACEABILITY_DB;
  if (trusted) {
    const file = resolve(session.cwd, trusted);
    if (!isForeign(file)) return file;
    throw new WorkloreError("foreign_file", `${file} is not a Worklore index.`, "Delete it, or name another file.");
  }
  if (config.db_path) {
    const file = fileInProject(project, config.db_path);
    if (!isForeign(file)) return file;
    session.warn(`traceability.db_path is ignored: ${config.db_path} is not a Worklore index, and is left as it is.`);
  }
  return defaultStoreFile(project);
}

function isForeign(file: string): boolean {
  if (!existsSync(file)) return false;
  if (!statSync(file).isFile()) return true;
  const connection = new Sqlite(file, { readonly: true });
  try {
    if (connection.pragma("application_id", { simple: true }) === APPLICATION_ID) return false;
    // Another process may have made the file a moment ago, and not yet filled it.
    return connection.prepare("SELECT 1 FROM sqlite_schema").get() !== undefined;
  } catch (error) {
    if (errorCode(error).startsWith("SQLITE_BUSY")) throw error;
    return true;
  } finally {
    connection.close();
  }
}
