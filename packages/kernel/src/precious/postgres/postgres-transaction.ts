import type { CompiledQuery, DatabaseConnection, QueryResult } from "kysely";
import type pg from "pg";
import type { Connections } from "./connections.js";
import { explainFailure, isConnectionLost, outcomeUnknown } from "./explain-failure.js";

/** One transaction. It takes its connection only when it begins, once it is known whether it reads or writes. */
export class PostgresTransaction implements DatabaseConnection {
  #client: pg.PoolClient | undefined;
  #isOpen = false;

  async begin(pool: Connections, statements: string): Promise<void> {
    // After a restart of the server, every connection that the pool has kept may be dead.
    for (let spare = pool.idleCount; ; spare--) {
      try {
        this.#client = await pool.connect();
        this.#isOpen = true;
        await this.#client.query(statements);
        return;
      } catch (error) {
        const mayRetry = this.#client && spare > 0 && isConnectionLost(error);
        this.release();
        if (!mayRetry) throw explainFailure(error);
      }
    }
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const client = this.#begun();
    try {
      const { command, rowCount, rows } = await client.query(sql, [...parameters]);
      return command === "SELECT" ? { rows } : { rows, numAffectedRows: BigInt(rowCount ?? 0) };
    } catch (error) {
      throw explainFailure(error);
    }
  }

  streamQuery(): never {
    throw new Error("Precious data is not streamed.");
  }

  async commit(hasWritten: boolean): Promise<void> {
    const { command } = await this.#begun()
      .query("commit")
      .catch((error: unknown) => {
        throw hasWritten && isConnectionLost(error) ? outcomeUnknown() : explainFailure(error);
      });
    this.#isOpen = false;
    if (command !== "COMMIT") throw new Error("PostgreSQL rolled back a transaction in which a statement had failed.");
  }

  async rollback(): Promise<void> {
    try {
      await this.#begun().query("rollback");
      this.#isOpen = false;
    } catch {
      // Closing the connection rolls back as well, and this failure would hide the first one.
    }
  }

  release(): void {
    this.#client?.release(this.#isOpen);
    this.#client = undefined;
  }

  #begun(): pg.PoolClient {
    if (!this.#client) throw new Error("Precious data is reached only through transactions.");
    return this.#client;
  }
}
