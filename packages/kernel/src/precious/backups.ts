import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import Sqlite from "better-sqlite3";
import userFolders from "env-paths";
import { type Project, requireGit } from "../project/project.js";

export interface Backup {
  file: string;
  made_at: string;
  bytes: number;
}

const HOUR_MS = 3_600_000;
/** Closing touches the file just after the backup that was made for it. */
const CLOSING_MS = 1_000;
const RECENT_KEPT = 8;
const DAYS_KEPT = 14;
const BYTES_COPIED_AT_EVERY_CHANCE = 256 * 1024;
const PAUSE_MS_PER_BYTE = 60_000 / 2 ** 20;

/** Outside the clone, so that backups outlast it. */
export function backupFolder(project: Project): string {
  const repository = requireGit(project).commonDirectory;
  const name = basename(basename(repository) === ".git" ? join(repository, "..") : repository);
  const hash = createHash("sha1").update(repository).digest("hex").slice(0, 12);
  return join(userFolders("worklore", { suffix: "" }).data, "backups", `${name}-${hash}`);
}

/** Newest first. */
export function listBackups(folder: string): Backup[] {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".db")) : [];
  return names
    .flatMap((name) => {
      const file = join(folder, name);
      const stats = statSync(file, { throwIfNoEntry: false });
      return stats ? [{ file, made_at: stats.mtime.toISOString(), bytes: stats.size }] : [];
    })
    .sort((a, b) => Date.parse(b.made_at) - Date.parse(a.made_at));
}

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

  /** How long until a rolling backup is due. Copying costs by size, so the pause is a minute a megabyte, up to an hour. */
  dueInMs(): number {
    const [latest] = this.#ofKind("rolling");
    if (!latest || latest.bytes < BYTES_COPIED_AT_EVERY_CHANCE) return 0;
    return Date.parse(latest.made_at) + Math.min(latest.bytes * PAUSE_MS_PER_BYTE, HOUR_MS) - Date.now();
  }

  /** Whether a process has written, and ended before a backup was due. */
  isBehind(): boolean {
    const [latest] = this.#ofKind("rolling");
    const changedAt = statSync(this.#file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    return latest !== undefined && changedAt > Date.parse(latest.made_at) + CLOSING_MS;
  }

  /** Keeps the last state of each recent hour of use, and of each recent day. */
  roll(): void {
    this.#copy("rolling", new Date().toISOString().slice(0, 13));
    const days = new Set<string>();
    for (const [index, { file, made_at }] of this.#ofKind("rolling").entries()) {
      const day = made_at.slice(0, 10);
      if (index >= RECENT_KEPT && (days.has(day) || days.size >= DAYS_KEPT)) rmSync(file, { force: true });
      days.add(day);
    }
  }

  keep(reason: string): void {
    this.#copy(reason, new Date().toISOString().replaceAll(":", ""));
    for (const { file } of this.#ofKind(reason).slice(RECENT_KEPT)) rmSync(file, { force: true });
  }

  #ofKind(kind: string): Backup[] {
    return listBackups(this.#folder).filter(({ file }) => basename(file).startsWith(`${this.#identity}-${kind}-`));
  }

  #copy(kind: string, time: string): void {
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    this.#removeAbandonedCopies();
    const target = join(this.#folder, `${this.#identity}-${kind}-${time}.db`);
    const partial = `${target}.${process.pid}.partial`;
    // The session's own connection may be in a transaction, where VACUUM cannot run.
    const reader = new Sqlite(this.#file, { readonly: true });
    try {
      reader.prepare("VACUUM INTO ?").run(partial);
      renameSync(partial, target);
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
