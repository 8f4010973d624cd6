import { inflateRawSync } from "node:zlib";
import { type Project, RebuildableDatabase } from "@worklore/kernel";
import { sql } from "kysely";
import type { PackedFacts } from "../extraction/packed-facts.js";
import type { Outline } from "../facts/outline.js";
import type { Semantics } from "../facts/semantics.js";
import { FACTS_VERSION } from "../versions.js";
import { factsFile } from "./files.js";

interface Tables {
  facts: PackedFacts & { key: string };
}

/** The graph refers to facts that the cache no longer has, so it must be built again. */
export class MissingFacts extends Error {}

const MAX_BYTES = 1024 ** 3;

export function factsKey(blob: string, dialect: string): string {
  return `${blob} ${dialect} ${FACTS_VERSION}`;
}

/** The facts of every file version that has been parsed, shared by all worktrees and all of history. */
export class FactsCache {
  readonly database: RebuildableDatabase<Tables>;
  readonly #select: (column: keyof PackedFacts, key: string) => unknown;

  private constructor(database: RebuildableDatabase<Tables>) {
    this.database = database;
    const statements = new Map<string, ReturnType<typeof database.prepare>>();
    this.#select = (column, key) => {
      const statement =
        statements.get(column) ??
        database.prepare(database.build.selectFrom("facts").select(column).where("key", "=", "")).pluck();
      statements.set(column, statement);
      const value = statement.get(key);
      if (value === undefined || value === null) throw new MissingFacts(key);
      return value;
    };
  }

  static async open(project: Project): Promise<FactsCache> {
    const database = await RebuildableDatabase.open<Tables>(factsFile(project), {
      version: 1,
      skipsSync: true,
      create: (created) =>
        created.run(
          created.build.schema
            .createTable("facts")
            .addColumn("key", "text", (column) => column.primaryKey())
            .addColumn("skipped", "text")
            .addColumn("semantics", "text")
            .addColumn("outline", "text")
            .addColumn("statements", "blob"),
        ),
    });
    return new FactsCache(database);
  }

  find(key: string): Omit<PackedFacts, "statements"> | undefined {
    const { build } = this.database;
    return this.database.get(
      build.selectFrom("facts").select(["skipped", "semantics", "outline"]).where("key", "=", key),
    );
  }

  outline(key: string): Outline {
    return JSON.parse(this.#select("outline", key) as string);
  }

  semantics(key: string): Semantics {
    return JSON.parse(this.#select("semantics", key) as string);
  }

  /** Unparsed, so that a search can pass over a file by its text. */
  statementsJson(key: string): string {
    return inflateRawSync(this.#select("statements", key) as Buffer).toString();
  }

  async add(rows: Tables["facts"][], signal: AbortSignal): Promise<void> {
    const insert = this.database.build.insertInto("facts").orIgnore();
    await this.database.write(
      () => {
        for (const row of rows) this.database.run(insert.values(row));
      },
      { signal },
    );
  }

  /** Once the cache has outgrown its limit, drops the older half of what is not in use. */
  async prune(keysInUse: () => string[]): Promise<void> {
    const { database } = this;
    const size = sql<{ bytes: number }>`SELECT (page_count - freelist_count) * page_size AS bytes
      FROM pragma_page_count, pragma_freelist_count, pragma_page_size`;
    if ((database.get(size)?.bytes ?? 0) < MAX_BYTES) return;
    await database.write(() =>
      database.run(sql`DELETE FROM facts
        WHERE rowid <= (SELECT (min(rowid) + max(rowid)) / 2 FROM facts)
        AND key NOT IN (SELECT value FROM json_each(${JSON.stringify(keysInUse())}))`),
    );
  }
}
