import { appendFileSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { flushFile, flushFolder } from "../databases/flush.js";
import { type Backup, listBackups } from "./backup-folder.js";
import { journalLine } from "./journal.js";

const HOUR_MS = 3_600_000;
const RECENT_KEPT = 8;
const DAYS_KEPT = 14;

/** The backups of one database. Its `identity` keeps a new clone at the same path from rolling the old one's away. */
export class Backups {
  readonly #file: string;
  readonly #folder: string;
  readonly #identity: string;

  constructor(file: string, folder: string, identity: string) {
    this.#file = file;
    this.#folder = folder;
    this.#identity = identity;
  }

  /** This hour's rolling backup, to which writes are appended. */
  current(): string {
    return this.#fileOf("rolling", new Date().toISOString().replace(/:.*/, ""));
  }

  /** Starts this hour's backup from the state that has `token`. Each recent hour of use and day keeps its last state. */
  roll(token: number): void {
    this.#copy(this.current(), journalLine([], token));
    const days = new Set<string>();
    for (const [index, { file, made_at }] of this.#ofKind("rolling").entries()) {
      const day = made_at.replace(/T.*/, "");
      if (index >= RECENT_KEPT && (days.has(day) || days.size >= DAYS_KEPT)) rmSync(file, { force: true });
      days.add(day);
    }
  }

  keep(reason: string): void {
    this.#copy(this.#fileOf(reason, new Date().toISOString().replaceAll(":", "")), "");
    for (const { file } of this.#ofKind(reason).slice(RECENT_KEPT)) rmSync(file, { force: true });
  }

  #fileOf(kind: string, time: string): string {
    return join(this.#folder, `${this.#identity}-${kind}-${time}.db`);
  }

  #ofKind(kind: string): Backup[] {
    return listBackups(this.#folder).filter(({ file }) => basename(file).startsWith(`${this.#identity}-${kind}-`));
  }

  #copy(target: string, journal: string): void {
    if (mkdirSync(this.#folder, { recursive: true, mode: 0o700 })) flushFolder(dirname(this.#folder));
    this.#removeAbandonedCopies();
    const partial = `${target}.${process.pid}.partial`;
    // The session's own connection may be in a transaction, where VACUUM cannot run.
    const reader = new Sqlite(this.#file, { readonly: true });
    try {
      reader.pragma("synchronous = OFF");
      reader.prepare("VACUUM INTO ?").run(partial);
      appendFileSync(partial, journal);
      flushFile(partial);
      renameSync(partial, target);
      flushFolder(this.#folder);
    } finally {
      reader.close();
      rmSync(partial, { force: true });
    }
  }

  #removeAbandonedCopies(): void {
    for (const name of readdirSync(this.#folder).filter((entry) => entry.includes(".partial"))) {
      const file = join(this.#folder, name);
      const changedAt = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (changedAt < Date.now() - HOUR_MS) rmSync(file, { force: true });
    }
  }
}
