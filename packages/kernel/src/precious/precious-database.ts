import type { Kysely } from "kysely";
import { isDamage, nameFile, WorkloreError } from "../errors.js";
import type { Context } from "../operations/operation.js";
import { RedactionLog } from "../redaction/redaction-log.js";
import { scrubWrites } from "../redaction/scrub-writes.js";
import type { AnyTables, PreciousSection } from "./section.js";
import type { PendingWrite, PreciousStore } from "./store.js";
import { migrate, readVersions, readVersionsIfAny, sectionsBehind, type Versions } from "./versions.js";

/** Runs inside a transaction. It must use only the `db` that it is given: a second transaction would wait for it. */
export type Work<Tables, Result> = (db: Kysely<Tables>, now: string) => Promise<Result>;

type WriteOptions = Pick<Context, "redactions" | "erases">;

const versionsSeen = new WeakMap<object, Versions>();

/** Whether a transaction has a section's tables, in any version. It serves to look into one without creating it. */
export function hasSection<Tables>(transaction: Kysely<Tables>, { name }: Pick<PreciousSection, "name">): boolean {
  return versionsSeen.get(transaction)?.[name] !== undefined;
}

/** Data that cannot be made again from the repository. It is reached only through transactions. */
export class PreciousDatabase<Tables = AnyTables> {
  readonly store: PreciousStore;
  readonly #current = new Set<PreciousSection>();

  constructor(store: PreciousStore) {
    this.store = store;
  }

  /** Reads one state of the data, without waiting for writers. */
  read<Result>(work: Work<Tables, Result>): Promise<Result> {
    return this.#transact("read only", work);
  }

  /** Runs alone among all writers. Either all of it is stored or none, and no credential is. */
  async write<Result>(work: Work<Tables, Result>, { redactions, erases = false }: WriteOptions = {}): Promise<Result> {
    let pending: PendingWrite | undefined;
    const writing = this.#transact<Tables, Result>("read write", async (db, now) => {
      const scrubbing = db.withPlugin(scrubWrites(redactions ?? new RedactionLog()));
      versionsSeen.set(scrubbing, versionsSeen.get(db) ?? {});
      const result = await work(scrubbing, now);
      pending = this.store.beforeCommit?.(erases);
      return result;
    });
    const result = await writing.catch((error: unknown) => {
      pending?.onFailure();
      throw error;
    });
    await pending?.onCommit();
    return result;
  }

  /** Those of the sections that lack migrations, each with the version that it has. */
  async behind(sections: readonly PreciousSection[]): Promise<{ section: PreciousSection; version: number }[]> {
    if (sections.every((section) => this.#current.has(section))) return [];
    const versions = await this.#transact<AnyTables, Record<string, number>>("read only", (db) =>
      readVersionsIfAny(this.store, db),
    );
    const behind = sectionsBehind(sections, versions);
    for (const section of sections) if (!behind.includes(section)) this.#current.add(section);
    return behind.map((section) => ({ section, version: versions[section.name] ?? 0 }));
  }

  /** Brings the sections up to date. It takes the write lock only if one is behind. */
  async migrate(sections: readonly PreciousSection[]): Promise<void> {
    if ((await this.behind(sections)).length === 0) return;
    await this.#transact<AnyTables, void>("read write", (db) => migrate(this.store, db, sections));
    for (const section of sections) this.#current.add(section);
  }

  close(): Promise<void> {
    return this.store.close();
  }

  #transact<Seen, Result>(mode: "read only" | "read write", work: Work<Seen, Result>): Promise<Result> {
    return this.store.kysely
      .transaction()
      .setAccessMode(mode)
      .execute(async (db) => {
        // A later release may have migrated the data while this process was running.
        const versions = this.#current.size > 0 ? await readVersions(db) : {};
        sectionsBehind(this.#current, versions);
        versionsSeen.set(db, versions);
        return work(db as unknown as Kysely<Seen>, await this.store.now(db));
      })
      .catch((error: unknown) => explainDamage(error, this.store.file));
  }
}

export function explainDamage(error: unknown, file: string | undefined): never {
  if (file === undefined) throw error;
  if (!isDamage(error)) throw nameFile(error, file);
  throw Object.assign(damagedFile(file, (error as Error).message), { cause: error });
}

export function damagedFile(file: string, sign: string): WorkloreError {
  return new WorkloreError(
    "data_damaged",
    `${file} is damaged (${sign}), and was left as it is.`,
    "Move it away, with the -wal and -shm files beside it. Then run `worklore import --from` with one of `worklore list-backups`.",
  );
}
