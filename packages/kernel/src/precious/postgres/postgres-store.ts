import { createHash } from "node:crypto";
import {
  type ColumnDefinitionNode,
  DataTypeNode,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  sql,
} from "kysely";
import type { ClientConfig } from "pg";
import { WorkloreError } from "../../errors.js";
import type { AnyTables } from "../section.js";
import type { PreciousStore } from "../store.js";
import { PostgresDriver } from "./postgres-driver.js";

export interface PostgresPlace {
  /** To connect, in the order in which they are tried. */
  ways: readonly ClientConfig[];
  /** Each project has a schema of its own. */
  project: string;
  connectTimeoutMs: number;
  /** Told when the project is new to the database. */
  onCreate?(): void;
}

/** As on SQLite, text sorts by its bytes whatever the server's locale, and numbers have 64 bits. */
const COLUMN_TYPES: Record<string, string> = { text: 'text collate "C"', integer: "bigint", real: "double precision" };

class Compiler extends PostgresQueryCompiler {
  protected override visitColumnDefinition(node: ColumnDefinitionNode): void {
    const type = DataTypeNode.is(node.dataType) && COLUMN_TYPES[node.dataType.dataType];
    super.visitColumnDefinition(type ? { ...node, dataType: sql.raw(type).toOperationNode() } : node);
  }
}

export function postgresStore({ ways, project, connectTimeoutMs, onCreate }: PostgresPlace): PreciousStore {
  const schema = schemaOf(project);
  const kysely = new Kysely<AnyTables>({
    dialect: {
      createDriver: () => new PostgresDriver(ways, schema, connectTimeoutMs),
      createQueryCompiler: () => new Compiler(),
      createAdapter: () => new PostgresAdapter(),
      createIntrospector: (db) => new PostgresIntrospector(db),
    },
  });
  return {
    kysely,
    async now(transaction) {
      // Not now(), which is when the transaction began to wait for the lock.
      const { rows } = await sql<{ ms: number }>`select extract(epoch from clock_timestamp()) * 1000 as ms`.execute(
        transaction,
      );
      return new Date(rows[0]?.ms as number).toISOString();
    },
    async tableNames(transaction) {
      const { rows } = await sql<{ name: string }>`
        select tablename as name from pg_tables where schemaname = ${schema}`.execute(transaction);
      return rows.map((row) => row.name);
    },
    async create(transaction) {
      await createSchema(transaction, schema);
      onCreate?.();
    },
    close: () => kysely.destroy(),
  };
}

/** Readable, and within the 63 bytes of a name. The hash keeps apart names that read alike. */
function schemaOf(project: string): string {
  const words = project.toLowerCase().replace(/[^a-z\d]+/g, "_");
  return `worklore_${words.slice(-40)}_${createHash("sha256").update(project).digest("hex").slice(0, 12)}`;
}

async function createSchema(db: Kysely<AnyTables>, schema: string): Promise<void> {
  const { rows } = await sql<{ encoding: string; icu: boolean }>`
    select current_setting('server_encoding') as encoding,
      exists (select from pg_collation where collname = 'und-x-icu') as icu`.execute(db);
  if (rows[0]?.encoding !== "UTF8") {
    const cause = `The database's encoding is ${rows[0]?.encoding}, not UTF8.`;
    throw new WorkloreError(
      "database_refused",
      cause,
      "Use one made by `createdb --encoding UTF8 --template template0`.",
    );
  }
  await db.schema.createSchema(schema).ifNotExists().execute();
  // Under the collation "C" the server's own lower() knows only ASCII. This one comes first in the search path.
  await sql`create or replace function ${sql.id(schema)}.lower(text) returns text language sql immutable
    as 'select pg_catalog.lower($1 collate ${sql.id(rows[0].icu ? "und-x-icu" : "default")})'`.execute(db);
}
