import type Sqlite from "better-sqlite3";
import {
  type Compilable,
  DummyDriver,
  Kysely,
  type RawBuilder,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import { isDamage, nameFile } from "../errors.js";
import { beginImmediate, type LockOptions, openSqlite, removeSqlite, unlessBusy } from "./sqlite.js";

export type Query<Row> = Compilable<Row> | RawBuilder<Row>;

export interface RebuildableSchema<Tables> {
  /** A positive 32-bit integer. A file of any other version is emptied. */
  version: number;
  create(database: RebuildableDatabase<Tables>): void;
  /** Never waits for the disk. For data whose every loss or damage is noticed when it is read. */
  skipsSync?: true;
}

const MAX_CACHED_STATEMENTS = 200;
const MAX_FREE_SHARE = 0.25;

/**
 * A SQLite file that can be made again from the repository. Queries are built with kysely and run synchronously,
 * so a series of them sees one state even while a server takes other calls.
 */
export class RebuildableDatabase<Tables> {
  /** Builds queries; pass them to `all`, `get`, `run` or `prepare`. */
  readonly build: Kysely<Tables> = new Kysely<Tables>({
    dialect: {
      createAdapter: () => new SqliteAdapter(),
      createDriver: () => new DummyDriver(),
      createIntrospector: (kysely) => new SqliteIntrospector(kysely),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    },
  });
  readonly connection: Sqlite.Database;
  readonly #schema: RebuildableSchema<Tables>;
  readonly #statements = new Map<string, Sqlite.Statement>();
  readonly #reused = new WeakMap<object, Sqlite.Statement>();
  #lastWrite: Promise<unknown> = Promise.resolve();

  private constructor(connection: Sqlite.Database, schema: RebuildableSchema<Tables>) {
    this.connection = connection;
    this.#schema = schema;
  }

  /** Opens the file, and starts it afresh if it is damaged or of another version. */
  static async open<Tables>(file: string, schema: RebuildableSchema<Tables>): Promise<RebuildableDatabase<Tables>> {
    const attempt = async (): Promise<RebuildableDatabase<Tables>> => {
      const database = new RebuildableDatabase(await openSqlite(file), schema);
      try {
        if (schema.skipsSync) database.connection.pragma("synchronous = OFF");
        await database.ensureVersion();
        return database;
      } catch (error) {
        database.close();
        throw nameFile(error, file);
      }
    };
    return attempt().catch((error: unknown) => {
      if (!isDamage(error)) throw error;
      removeSqlite(file);
      return attempt();
    });
  }

  /** Empties the file if another version of the program has taken it over. */
  async ensureVersion(): Promise<void> {
    const isCurrent = (): boolean => this.#statement("PRAGMA user_version").pluck().get() === this.#schema.version;
    if (isCurrent()) return;
    await this.write(() => isCurrent() || this.reset());
    await this.shrink();
  }

  /** Drops everything and creates the schema. Call it inside `write`. */
  reset(): void {
    // A virtual table goes first, and takes the tables behind it along.
    const tables = this.connection
      .prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%' ORDER BY rootpage")
      .pluck()
      .all() as string[];
    for (const table of tables) this.run(this.build.schema.dropTable(table).ifExists());
    this.#schema.create(this);
    this.connection.pragma(`user_version = ${this.#schema.version}`);
  }

  all<Row>(query: Query<Row>): Row[] {
    const { sql, parameters } = query.compile(this.build);
    return this.#statement(sql).all(parameters) as Row[];
  }

  get<Row>(query: Query<Row>): Row | undefined {
    const { sql, parameters } = query.compile(this.build);
    return this.#statement(sql).get(parameters) as Row | undefined;
  }

  run(query: Query<unknown>): Sqlite.RunResult {
    const { sql, parameters } = query.compile(this.build);
    return this.#statement(sql).run(parameters);
  }

  /** Compiles a query once, for a loop. Its values only mark the places of those given at each run. */
  prepare<Row>(query: Query<Row>): Sqlite.Statement<unknown[], Row> {
    return this.connection.prepare(query.compile(this.build).sql);
  }

  /** Runs a query that is built and compiled only once. `make` must be a constant; it marks values as `@name`. */
  reuse<Row>(make: (build: Kysely<Tables>) => Query<Row>, values: Record<string, unknown> = {}): Row[] {
    const statement = this.#reused.get(make) ?? this.prepare(make(this.build));
    this.#reused.set(make, statement);
    return statement.all(values) as Row[];
  }

  /** Runs synchronous reads against one state of the file. */
  read<Result>(reads: () => Result): Result {
    if (this.connection.inTransaction) return reads();
    this.#statement("BEGIN").run();
    try {
      return reads();
    } finally {
      if (this.connection.inTransaction) this.#statement("COMMIT").run();
    }
  }

  /** Runs `writes` in one transaction, after earlier writers of this and of other processes. */
  write<Result>(writes: () => Result | Promise<Result>, options?: LockOptions): Promise<Result> {
    const result = this.#lastWrite.then(async () => {
      await beginImmediate(this.connection, options);
      try {
        const value = await writes();
        this.connection.exec("COMMIT");
        return value;
      } catch (error) {
        throw nameFile(error, this.connection.name);
      } finally {
        if (this.connection.inTransaction) this.connection.exec("ROLLBACK");
      }
    });
    this.#lastWrite = result.catch(() => {});
    return result;
  }

  /** Gives the disk its space back if much of the file is free, unless another process is using it just now. */
  shrink(): Promise<void> {
    const result = this.#lastWrite.then(() => {
      const pages = (name: string): number => this.connection.pragma(name, { simple: true }) as number;
      if (pages("freelist_count") <= MAX_FREE_SHARE * pages("page_count")) return;
      unlessBusy(this.connection, "VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
    });
    this.#lastWrite = result.catch(() => {});
    return result;
  }

  close(): void {
    this.connection.close();
  }

  /** Closes and deletes the file. */
  discard(): void {
    this.close();
    removeSqlite(this.connection.name);
  }

  #statement(sql: string): Sqlite.Statement {
    let statement = this.#statements.get(sql);
    if (!statement) {
      if (this.#statements.size >= MAX_CACHED_STATEMENTS) this.#statements.clear();
      statement = this.connection.prepare(sql);
      this.#statements.set(sql, statement);
    }
    return statement;
  }
}
