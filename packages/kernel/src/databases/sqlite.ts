import { mkdirSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type Sqlite from "better-sqlite3";
import { errorCode, isDamage, nameFile } from "../errors.js";

const BUSY_TIMEOUT_MS = 10_000;
const FIRST_RETRY_MS = 2;
const LONGEST_RETRY_MS = 50;

/** Opens a SQLite file for use by several processes at once. */
export async function openSqlite(file: string): Promise<Sqlite.Database> {
  mkdirSync(dirname(file), { recursive: true });
  const { default: Database } = await import("better-sqlite3");
  let connection: Sqlite.Database | undefined;
  try {
    connection = new Database(file, { timeout: BUSY_TIMEOUT_MS });
    // A file that is only being created holds nothing to wait for the disk for.
    connection.pragma("synchronous = OFF");
    // Switching to WAL ignores the busy timeout when two processes create the file together.
    await retryWhileBusy(() => connection?.pragma("journal_mode = WAL"), { timeoutMs: BUSY_TIMEOUT_MS });
    connection.pragma("synchronous = NORMAL");
    return connection;
  } catch (error) {
    connection?.close();
    throw nameFile(error, file);
  }
}

/** Whether a SQLite file fails its integrity check. It is only read. */
export async function isDamagedFile(file: string): Promise<boolean> {
  const { default: Database } = await import("better-sqlite3");
  let connection: Sqlite.Database | undefined;
  try {
    connection = new Database(file, { readonly: true });
    return connection.pragma("integrity_check(1)", { simple: true }) !== "ok";
  } catch (error) {
    if (isDamage(error)) return true;
    throw error;
  } finally {
    connection?.close();
  }
}

export function removeSqlite(file: string): void {
  for (const suffix of ["-wal", "-shm", ""]) rmSync(file + suffix, { force: true });
}

export interface LockOptions {
  signal?: AbortSignal;
  /** Without one, it waits as long as the holder lives. */
  timeoutMs?: number;
  onWait?(): void;
}

/** Begins a write transaction. It waits for the lock without blocking the event loop, so a server keeps answering. */
export function beginImmediate(connection: Sqlite.Database, options: LockOptions = {}): Promise<void> {
  return retryWhileBusy(() => withoutWaiting(connection, "BEGIN IMMEDIATE"), options);
}

/** Runs statements that can as well be left for another time. */
export function unlessBusy(connection: Sqlite.Database, statements: string): void {
  try {
    withoutWaiting(connection, statements);
  } catch (error) {
    if (!errorCode(error).startsWith("SQLITE_BUSY")) throw error;
  }
}

function withoutWaiting(connection: Sqlite.Database, statements: string): void {
  try {
    connection.exec(`PRAGMA busy_timeout = 0; ${statements}`);
  } finally {
    connection.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
  }
}

async function retryWhileBusy(attempt: () => unknown, { signal, timeoutMs, onWait }: LockOptions): Promise<void> {
  const deadline = performance.now() + (timeoutMs ?? Number.POSITIVE_INFINITY);
  for (let pause = FIRST_RETRY_MS; ; pause = Math.min(pause * 2, LONGEST_RETRY_MS)) {
    try {
      attempt();
      return;
    } catch (error) {
      if (!errorCode(error).startsWith("SQLITE_BUSY") || performance.now() > deadline) throw error;
      onWait?.();
      await sleep(pause * (0.5 + Math.random()), undefined, { signal });
    }
  }
}
