import { createHash } from "node:crypto";
import type { Driver, TransactionSettings } from "kysely";
import pg from "pg";
import { Connections, SILENCE_MS, WAIT_MS } from "./connections.js";
import { PostgresTransaction } from "./postgres-transaction.js";

const READERS = 6;
/** One writes while the next already waits for the lock. More would only wait, and readers have their own. */
const WRITERS = 2;

/**
 * Gives transactions the meaning that they have on SQLite, within one project's schema. kysely's own driver takes a
 * connection before it knows whether the transaction writes, so waiting writers would starve readers. It also neither
 * replaces a dead connection nor tells a lost commit from a failed one.
 */
export class PostgresDriver implements Driver {
  readonly #readers: Connections;
  readonly #writers: Connections;
  readonly #beginReading: string;
  readonly #beginWriting: string;
  readonly #writing = new WeakSet<PostgresTransaction>();

  constructor(ways: readonly pg.ClientConfig[], schema: string, connectTimeoutMs: number) {
    this.#readers = new Connections(ways, READERS, connectTimeoutMs);
    this.#writers = new Connections(ways, WRITERS, connectTimeoutMs);
    // Nothing is set beyond the transaction, so a pooler may stand between.
    const settings = `set local search_path = ${pg.escapeIdentifier(schema)}, pg_catalog; set local jit = off;
      set local lock_timeout = ${WAIT_MS}; set local idle_in_transaction_session_timeout = ${SILENCE_MS}`;
    const lock = createHash("sha256").update(schema).digest().readBigUInt64BE() >> 1n;
    this.#beginReading = `begin isolation level repeatable read, read only; ${settings}`;
    // Read committed, so that what is read after the lock includes all that its last holder wrote.
    this.#beginWriting = `begin isolation level read committed, read write; ${settings};
      select set_config('synchronous_commit', 'on', true) where current_setting('synchronous_commit') = 'off';
      select pg_advisory_xact_lock(${lock})`;
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<PostgresTransaction> {
    return new PostgresTransaction();
  }

  beginTransaction(transaction: PostgresTransaction, { accessMode }: TransactionSettings): Promise<void> {
    if (accessMode === "read only") return transaction.begin(this.#readers, this.#beginReading);
    this.#writing.add(transaction);
    return transaction.begin(this.#writers, this.#beginWriting);
  }

  commitTransaction(transaction: PostgresTransaction): Promise<void> {
    return transaction.commit(this.#writing.has(transaction));
  }

  rollbackTransaction(transaction: PostgresTransaction): Promise<void> {
    return transaction.rollback();
  }

  async releaseConnection(transaction: PostgresTransaction): Promise<void> {
    transaction.release();
  }

  async destroy(): Promise<void> {
    await Promise.all([this.#readers.end(), this.#writers.end()]);
  }
}
