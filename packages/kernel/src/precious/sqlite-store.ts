import type Sqlite from "better-sqlite3";
import {
  type DatabaseConnection,
  Kysely,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
  sql,
  type TransactionSettings,
} from "kysely";
import { beginImmediate } from "../databases/sqlite.js";
import type { Change } from "./journal.js";
import type { AnyTables } from "./section.js";
import type { PreciousStore } from "./store.js";

const MAX_CACHED_STATEMENTS = 300;
const LOCK_TIMEOUT_MS = 120_000;

/** kysely's own driver prepares a statement at every run, and its deferred BEGIN fails at once under contention. */
class ImmediateDriver extends SqliteDriver {
  readonly #connection: Sqlite.Database;
  readonly #changes: Change[];

  constructor(connection: Sqlite.Database, changes: Change[]) {
    const statements = new Map<string, Sqlite.Statement>();
    const prepare = (text: string): SqliteStatement => {
      if (statements.size >= MAX_CACHED_STATEMENTS) statements.clear();
      const statement = statements.get(text) ?? connection.prepare(text);
      statements.set(text, statement);
      return statement.readonly ? statement : recording(statement, changes);
    };
    super({ database: { prepare, close: () => connection.close() } });
    this.#connection = connection;
    this.#changes = changes;
  }

  override async beginTransaction(connection: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
    this.#changes.length = 0;
    if (settings?.accessMode === "read only") await super.beginTransaction(connection);
    else await beginImmediate(this.#connection, { timeoutMs: LOCK_TIMEOUT_MS });
  }

  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    // SQLite rolls back by itself on a full disk, and a second rollback would hide that cause.
    if (this.#connection.inTransaction) await super.rollbackTransaction(connection);
  }
}

function recording(statement: Sqlite.Statement, changes: Change[]): SqliteStatement {
  const record = <Result>(parameters: readonly unknown[], result: Result): Result => {
    changes.push([statement.source, parameters]);
    return result;
  };
  return {
    reader: statement.reader,
    all: (parameters) => record(parameters, statement.all(parameters)),
    run: (parameters) => record(parameters, statement.run(parameters)),
    iterate: (parameters) => record(parameters, statement.iterate(parameters)),
  };
}

/** `changes` is kept filled with the statements by which the current transaction has changed the database. */
export function sqliteStore(connection: Sqlite.Database, changes: Change[] = []): PreciousStore {
  // SQLite's own lower() knows only ASCII; other servers' know all of Unicode.
  connection.function("lower", { deterministic: true }, (text) =>
    typeof text === "string" ? text.toLowerCase() : text,
  );
  const dialect = new SqliteDialect({ database: connection });
  dialect.createDriver = () => new ImmediateDriver(connection, changes);
  const kysely = new Kysely<AnyTables>({ dialect });
  return {
    kysely,
    file: connection.name,
    now: () => new Date().toISOString(),
    async tableNames(transaction) {
      const { rows } = await sql<{ name: string }>`
        select name from pragma_table_list
        where schema = 'main' and type in ('table', 'virtual') and name not like 'sqlite_%'`.execute(transaction);
      return rows.map((row) => row.name);
    },
    async close() {
      // Taking the one connection waits for the transactions that are under way.
      await kysely.connection().execute(async () => connection.close());
    },
  };
}
