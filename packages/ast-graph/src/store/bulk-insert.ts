import { sql } from "kysely";
import { columnsOf, type GraphDatabase, type TableName } from "./graph-schema.js";

const ROWS_PER_STATEMENT = 64;

/** Inserts rows, given as values in column order, many to a statement. Equal rows are kept once. */
export class BulkInsert {
  readonly #database: GraphDatabase;
  readonly #table: TableName;
  readonly #width: number;
  readonly #statements = new Map<number, ReturnType<GraphDatabase["prepare"]>>();
  #values: unknown[] = [];

  constructor(database: GraphDatabase, table: TableName) {
    this.#database = database;
    this.#table = table;
    this.#width = columnsOf(table).length;
  }

  add(...row: unknown[]): void {
    this.addAll(row);
  }

  /** Takes the values of any number of rows. */
  addAll(values: readonly unknown[]): void {
    const full = ROWS_PER_STATEMENT * this.#width;
    for (let at = 0; at < values.length; at++) {
      if (this.#values.push(values[at]) < full) continue;
      this.#statement(ROWS_PER_STATEMENT).run(this.#values);
      this.#values = [];
    }
  }

  flush(): void {
    for (let start = 0; start < this.#values.length; start += this.#width) {
      this.#statement(1).run(this.#values.slice(start, start + this.#width));
    }
    this.#values = [];
  }

  #statement(rows: number): ReturnType<GraphDatabase["prepare"]> {
    let statement = this.#statements.get(rows);
    if (!statement) {
      const row = `(${Array(this.#width).fill("?")})`;
      const placeholders = sql.raw(Array(rows).fill(row).join());
      statement = this.#database.prepare(sql`INSERT OR REPLACE INTO ${sql.table(this.#table)} VALUES ${placeholders}`);
      this.#statements.set(rows, statement);
    }
    return statement;
  }
}
