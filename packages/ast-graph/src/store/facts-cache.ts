import { inflateRawSync } from "node:zlib";
import { type Project, RebuildableDatabase } from "@worklore/kernel";
import { type Kysely, sql } from "kysely";
import type { PackedFacts, Syntax } from "../extraction/packed-facts.js";
import type { Outline } from "../facts/outline.js";
import type { Semantics } from "../facts/semantics.js";
import { type PlacedStatement, unpackStatements } from "../facts/statements.js";
import { FACTS_VERSION } from "../versions.js";
import { factsFile } from "./files.js";

interface Tables {
  facts: PackedFacts & { key: string };
}

/** The graph refers to facts that the cache no longer has, so it must be built again. */
export class MissingFacts extends Error {}

/** The facts of a checkout take about twice its source. The rest is room for other branches and for recent edits. */
const LIMIT = { timesSource: 6, moreBytes: 8 * 1024 ** 2 };

const select =
  <Part extends keyof PackedFacts>(...parts: Part[]) =>
  (build: Kysely<Tables>) =>
    build.selectFrom("facts").select(parts).where("key", "=", sql<string>`@key`).$castTo<Pick<PackedFacts, Part>>();
const SELECT = {
  withoutStatements: select("skipped", "semantics", "outline"),
  outline: select("outline"),
  semantics: select("semantics"),
  statements: select("statements"),
};

function missing(key: string): never {
  throw new MissingFacts(key);
}

export function factsKey(blob: string, { language, dialect, parser = "", role = "" }: Syntax): string {
  return `${blob} ${language} ${dialect} ${parser} ${role} ${FACTS_VERSION}`;
}

/** The facts of the file versions that worktrees have or lately had, shared by all of them. */
export class FactsCache {
  readonly database: RebuildableDatabase<Tables>;

  private constructor(database: RebuildableDatabase<Tables>) {
    this.database = database;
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

  isEmpty(): boolean {
    return !this.database.get(this.database.build.selectFrom("facts").select("key").limit(1));
  }

  find(key: string): Omit<PackedFacts, "statements"> | undefined {
    return this.database.reuse(SELECT.withoutStatements, { key })[0];
  }

  outline(key: string): Outline {
    return JSON.parse(this.database.reuse(SELECT.outline, { key })[0]?.outline ?? missing(key));
  }

  semantics(key: string): Semantics {
    return JSON.parse(this.database.reuse(SELECT.semantics, { key })[0]?.semantics ?? missing(key));
  }

  /** `path` is what their ids start with. */
  statements(key: string, path: string): PlacedStatement[] {
    return unpackStatements(JSON.parse(this.statementsJson(key)), path);
  }

  /** Unparsed, so that a search can pass over a file by its text. */
  statementsJson(key: string): string {
    return inflateRawSync(this.database.reuse(SELECT.statements, { key })[0]?.statements ?? missing(key)).toString();
  }

  async add(rows: Tables["facts"][], signal: AbortSignal): Promise<void> {
    const insert = this.database.build.insertInto("facts").orIgnore();
    const insertAll = (): void => {
      for (const row of rows) this.database.run(insert.values(row));
    };
    await this.database.write(insertAll, { signal });
  }

  /**
   * Drops what another version of the program left, and, once the cache has outgrown the source that it is for, the
   * older half of what is not in use. The file shrinks with it.
   */
  async prune(sourceBytes: number, keysInUse: () => string[]): Promise<void> {
    const { database } = this;
    const isStale = sql<boolean>`key NOT LIKE ${`% ${FACTS_VERSION}`}`;
    const state = database.get(sql<{ bytes: number; hasStale: number }>`SELECT
      (page_count - freelist_count) * page_size AS bytes,
      (SELECT ${isStale} FROM facts ORDER BY rowid LIMIT 1) AS hasStale
      FROM pragma_page_count, pragma_freelist_count, pragma_page_size`);
    if (!state?.hasStale && (state?.bytes ?? 0) < LIMIT.timesSource * sourceBytes + LIMIT.moreBytes) return;
    const unused = sql`rowid NOT IN (SELECT rowid FROM facts WHERE key IN (SELECT value FROM json_each(${JSON.stringify(keysInUse())})))`;
    const olderHalf = sql`rowid IN (SELECT rowid FROM facts WHERE ${unused} ORDER BY rowid LIMIT (SELECT (count(*) + 1) / 2 FROM facts WHERE ${unused}))`;
    await database.write(() => database.run(sql`DELETE FROM facts WHERE ${state?.hasStale ? isStale : olderHalf}`));
    await database.shrink();
  }
}
