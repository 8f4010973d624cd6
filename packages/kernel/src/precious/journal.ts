import { appendFileSync, closeSync, existsSync, fstatSync, ftruncateSync, openSync, readSync } from "node:fs";

// A backup is one file: a copy of the database, which SQLite reads up to the length in its header, and then a line for
// each later write. A line ends with the random token of the state that it leads to, which the database holds as well.

/** A statement that changed the database. */
export type Change = [sql: string, parameters: readonly unknown[]];

/** A line that was appended, and whose transaction has yet to commit. */
export interface JournalEntry {
  descriptor: number;
  undo(): void;
}

// A backup may come from someone else, and other statements could open files.
const CHANGES_ROWS = /^(insert|update|delete) /;
const TOKEN_DIGITS = 10;
const LINE_FEED = 10;
const HEADER = { bytes: 100, pageSize: 16, pageCount: 28 };

export function journalLine(changes: readonly Change[], token: number): string {
  return JSON.stringify(changes) + lineEnd(token);
}

/** Opens a backup for appending, unless it is missing or has reached another state than the token's. */
export function openJournal(file: string, token: number): number | undefined {
  if (!existsSync(file)) return undefined;
  const descriptor = openSync(file, "a+");
  const expected = lineEnd(token);
  const end = Buffer.alloc(expected.length);
  readSync(descriptor, end, 0, end.length, Math.max(0, fstatSync(descriptor).size - end.length));
  if (end.toString() === expected) return descriptor;
  closeSync(descriptor);
  return undefined;
}

/** Call it under the database's write lock, which keeps the lines in order. The caller closes the descriptor. */
export function appendToJournal(file: string, token: number, line: string): JournalEntry | undefined {
  const descriptor = openJournal(file, token);
  if (descriptor === undefined) return undefined;
  const { size } = fstatSync(descriptor);
  try {
    appendFileSync(descriptor, line);
  } catch (error) {
    closeSync(descriptor);
    throw error;
  }
  return { descriptor, undo: () => ftruncateSync(descriptor, size) };
}

/** A backup's database and later changes. A last line that was cut short belongs to no acknowledged write. */
export function splitBackup(bytes: Buffer): { database: Buffer; changes: Change[]; isWhole: boolean } {
  const hasHeader = bytes.length >= HEADER.bytes;
  const length = hasHeader ? bytes.readUInt16BE(HEADER.pageSize) * bytes.readUInt32BE(HEADER.pageCount) : 0;
  const database = bytes.subarray(0, length || bytes.length);
  const changes: Change[] = [];
  for (let start = database.length; bytes.includes(LINE_FEED, start); start = bytes.indexOf(LINE_FEED, start) + 1) {
    try {
      const text = bytes.toString("utf8", start, bytes.indexOf(LINE_FEED, start) - TOKEN_DIGITS);
      const line: Change[] = JSON.parse(text);
      if (!line.every(([sql]) => CHANGES_ROWS.test(sql))) return { database, changes, isWhole: false };
      for (const change of line) changes.push(change);
    } catch {
      return { database, changes, isWhole: false };
    }
  }
  return { database, changes, isWhole: true };
}

function lineEnd(token: number): string {
  return `${String(token).padStart(TOKEN_DIGITS)}\n`;
}
