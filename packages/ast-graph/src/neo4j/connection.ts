import { WorkloreError } from "@worklore/kernel";
import neo4j, { type Driver, type ManagedTransaction, Neo4jError, type Session } from "neo4j-driver";

export interface ConnectionInput {
  uri?: string;
  user?: string;
  password?: string;
  database?: string;
}

export type Values = Record<string, unknown>;

/** Whole numbers would otherwise be stored as floats. */
export const integer = neo4j.int;

/**
 * Queries name their values as fields of `$in`. The server plans a query again for each order of magnitude in the
 * length of a list parameter, but not for a list inside a map.
 */
export class Connection {
  readonly #driver: Driver;
  readonly #database: string | undefined;

  constructor(driver: Driver, database: string | undefined) {
    this.#driver = driver;
    this.#database = database;
  }

  session(mode: "READ" | "WRITE"): Session {
    const bookmarkManager = this.#driver.executeQueryBookmarkManager;
    return this.#driver.session({ database: this.#database, defaultAccessMode: mode, bookmarkManager });
  }

  async read<Row>(query: string, values: Values = {}): Promise<Row[]> {
    const session = this.session("READ");
    return session.executeRead((transaction) => rowsOf<Row>(transaction, query, values)).finally(() => session.close());
  }

  /** Runs the queries in one transaction, and returns the rows of the last. */
  async write<Row>(queries: string | string[], values: Values = {}): Promise<Row[]> {
    const session = this.session("WRITE");
    const work = async (transaction: ManagedTransaction): Promise<Row[]> => {
      let rows: Row[] = [];
      for (const query of [queries].flat()) rows = await rowsOf<Row>(transaction, query, values);
      return rows;
    };
    return session.executeWrite(work).finally(() => session.close());
  }
}

async function rowsOf<Row>(transaction: ManagedTransaction, query: string, values: Values): Promise<Row[]> {
  return (await transaction.run(query, { in: values })).records.map((record) => record.toObject() as Row);
}

export async function withNeo4j<Result>(
  input: ConnectionInput,
  work: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  const uri = checkedUri(input.uri ?? process.env.NEO4J_URI);
  const user = input.user ?? (process.env.NEO4J_USERNAME || "neo4j");
  const password = input.password ?? process.env.NEO4J_PASSWORD;
  const driver = neo4j.driver(uri, password ? neo4j.auth.basic(user, password) : undefined, {
    disableLosslessIntegers: true,
    telemetryDisabled: true,
    connectionTimeout: 10_000,
    maxTransactionRetryTime: 10_000,
    notificationFilter: { minimumSeverityLevel: "OFF" },
  });
  try {
    // Unlike a transaction, this is not retried, so a wrong address fails at once.
    if (!(await driver.verifyAuthentication())) throw refused(user);
    return await work(new Connection(driver, input.database ?? (process.env.NEO4J_DATABASE || undefined)));
  } catch (error) {
    throw error instanceof Neo4jError ? explain(error, uri, user) : error;
  } finally {
    await driver.close();
  }
}

/** An address that is refused is not repeated, since it may hold a password. */
function checkedUri(uri: string | undefined): string {
  const nextStep = "Set NEO4J_URI or --uri to one like bolt://localhost:7687, and NEO4J_PASSWORD apart from it.";
  if (!uri) throw new WorkloreError("neo4j_not_configured", "No Neo4j server is named.", nextStep);
  if (/^(bolt|neo4j)(\+s|\+ssc)?:\/\/[^@/?\s]+\/?$/.test(uri) && URL.canParse(uri)) return uri;
  throw new WorkloreError("invalid_uri", "The Neo4j address is not a bolt:// or neo4j:// host and port.", nextStep);
}

function refused(user: string): WorkloreError {
  const nextStep = "Set NEO4J_USERNAME and NEO4J_PASSWORD, or --user and --password.";
  return new WorkloreError("neo4j_unauthorized", `Neo4j did not accept the password of "${user}".`, nextStep);
}

function explain({ code, message }: Neo4jError, uri: string, user: string): WorkloreError {
  if (/Security\.(Unauthorized|AuthenticationRateLimit)/.test(code)) return refused(user);
  if (code === neo4j.error.SERVICE_UNAVAILABLE || code === neo4j.error.SESSION_EXPIRED) {
    const nextStep = "Check that the server runs, and that the scheme fits its encryption.";
    return new WorkloreError("neo4j_unreachable", `Neo4j does not answer at ${uri}.`, nextStep);
  }
  return new WorkloreError("neo4j_failed", `${code}: ${message}`, "Fix what Neo4j reports, then try again.");
}
