import pg from "pg";

/** The longest wait for a turn or a lock. */
export const WAIT_MS = 120_000;
/** A process that hangs or is cut off while it holds the write lock loses it after this long. */
export const SILENCE_MS = 60_000;
const NUMBER_TYPES: number[] = [pg.types.builtins.INT8, pg.types.builtins.NUMERIC];

/** Pooled connections, made in the first of several ways that works. */
export class Connections {
  readonly #pools: pg.Pool[];
  readonly #hasSeveralServers: boolean;
  #working: pg.Pool | undefined;

  constructor(ways: readonly pg.ClientConfig[], max: number, connectTimeoutMs: number) {
    this.#pools = ways.map((way) => createPool(way, max, connectTimeoutMs));
    this.#hasSeveralServers = new Set(ways.map(({ host, port }) => `${host} ${port}`)).size > 1;
  }

  get idleCount(): number {
    return this.#working?.idleCount ?? 0;
  }

  async connect(): Promise<pg.PoolClient> {
    const failures: Error[] = [];
    const tried = this.#working ? [this.#working, ...this.#pools] : this.#pools;
    for (const pool of new Set(tried)) {
      try {
        const client = await pool.connect();
        if (this.#hasSeveralServers) await refuseStandby(client);
        this.#working = pool;
        return client;
      } catch (error) {
        failures.push(error as Error);
      }
    }
    this.#working = undefined;
    // What a server said tells more than that another way did not reach it, and a wrong password more than a wrong way.
    const said = failures.filter((error) => error instanceof pg.DatabaseError);
    throw said.find(({ code }) => code !== "28000") ?? said[0] ?? failures.at(-1);
  }

  async end(): Promise<void> {
    await Promise.all(this.#pools.map((pool) => pool.end()));
  }
}

/** Of several servers, only the primary can be written to. */
async function refuseStandby(client: pg.PoolClient): Promise<void> {
  try {
    const { rows } = await client.query("select pg_is_in_recovery() as is_standby");
    if (rows[0].is_standby) throw new Error("the server is a standby");
  } catch (error) {
    client.release(true);
    throw error;
  }
}

function createPool(way: pg.ClientConfig, max: number, connectTimeoutMs: number): pg.Pool {
  const getTypeParser = (type: number): unknown =>
    NUMBER_TYPES.includes(type) ? Number : pg.types.getTypeParser(type);
  // A pool has one timeout for connecting and for waiting one's turn, and only the first should be short.
  class Client extends pg.Client {
    constructor() {
      super({
        ...way,
        fallback_application_name: "worklore",
        connectionTimeoutMillis: connectTimeoutMs,
        query_timeout: WAIT_MS + SILENCE_MS,
        keepAlive: true,
        keepAliveInitialDelayMillis: 10_000,
        types: { getTypeParser } as pg.CustomTypesConfig,
      });
      // A lost connection also fails the next query on it. Unheard, the event would end the process.
      this.on("error", () => {});
    }
  }
  return new pg.Pool({ Client, max, connectionTimeoutMillis: WAIT_MS, allowExitOnIdle: true }).on("error", () => {});
}
