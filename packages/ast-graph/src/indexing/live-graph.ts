import { type Context, isDamage, type Project, RebuildableDatabase, type Resource } from "@worklore/kernel";
import { sql } from "kysely";
import type { Semantics } from "../facts/semantics.js";
import { readSettings } from "../settings.js";
import { type FactsCache, MissingFacts } from "../store/facts-cache.js";
import { graphFile } from "../store/files.js";
import { type GraphDatabase, graphSchema } from "../store/graph-schema.js";
import { seedGraph } from "../store/seed-graph.js";
import { ChangeWatcher } from "./change-watcher.js";
import { FactsSource } from "./facts-source.js";
import { rootNameOf } from "./layout.js";
import { type Scan, scanFiles } from "./scan-files.js";
import type { UpdateInputs } from "./update.js";
import type { UpdateReport } from "./update-graph.js";

/** One state of a checkout's graph, to pass to the package's reads. It ends when the reader returns. */
export interface Graph {
  project: Project;
  /** @internal */
  database: GraphDatabase;
  /** @internal */
  cache: FactsCache;
  /** @internal One object for as long as the graph stays as it is, under which a read may keep what it found. */
  state: object;
  /** Every path that git lists, tracked or not, in nested repositories too. It is one array while nothing changes. */
  paths: readonly string[];
  /** What it took to make this state current; absent if it already was. */
  update: UpdateReport | undefined;
}

const MAX_KEPT_FACTS = 500;

/**
 * Brings the graph of the context's checkout up to date, building it if need be, and runs `reader` on it.
 * The reader must be synchronous, and may run a second time if the index turns out to be damaged.
 *
 * @example
 * const { file, line } = await readGraph(context, (graph) => findSymbol(graph, "Flask.run"));
 */
export async function readGraph<Result>(context: Context, reader: (graph: Graph) => Result): Promise<Result> {
  return (await liveGraphOf(context)).read(context, reader);
}

/** For each call that asked for it, the graphs that it has brought up to date. */
const scanned = new WeakMap<Context, Set<LiveGraph>>();

/** Makes the rest of a call that changes no file look at the checkout once, however often it reads the graph. */
export function scanOnce(context: Context): void {
  scanned.set(context, new Set());
}

const scanOfCall = new WeakMap<Context, Scan>();

/** The files that a call found when it last read the graph, if it has. */
export function lastScanOf(context: Context): Scan | undefined {
  return scanOfCall.get(context);
}

export async function liveGraphOf(context: Context): Promise<LiveGraph> {
  const { project, session } = context;
  const facts = await FactsSource.of(context);
  return session.resource(`graph ${project.localDataFolder}`, async () => {
    await seedGraph(project);
    const watcher = session.options.longLived ? new ChangeWatcher(project) : undefined;
    return new LiveGraph(await openGraph(project), facts, watcher);
  });
}

function openGraph(project: Project): Promise<GraphDatabase> {
  return RebuildableDatabase.open(graphFile(project), graphSchema);
}

export class LiveGraph implements Resource {
  #database: GraphDatabase;
  readonly #facts: FactsSource;
  readonly #watcher: ChangeWatcher | undefined;
  readonly #parsed = new Map<string, Semantics>();
  readonly #closing = new AbortController();
  #scan: Scan | undefined;
  #state: { version: string | undefined; database: GraphDatabase } | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  /** The calls in the queue, all of which hear of the progress of the one that is running. */
  readonly #waiting = new Set<Context>();

  constructor(database: GraphDatabase, facts: FactsSource, watcher: ChangeWatcher | undefined) {
    this.#database = database;
    this.#facts = facts;
    this.#watcher = watcher;
  }

  read<Result>(context: Context, reader: (graph: Graph) => Result): Promise<Result> {
    return this.#whenCurrent(context, (graph) =>
      graph.database.read(() => reader({ ...graph, state: this.#currentState() })),
    );
  }

  /** Lets `trial` update the graph as it likes. Nothing of that is kept, and nobody else sees it. */
  tryOut<Result>(
    context: Context,
    trial: (graph: Graph, inputs: UpdateInputs, scan: Scan) => Promise<Result>,
  ): Promise<Result> {
    return this.#whenCurrent(context, async (graph) => {
      const { database } = graph;
      const inputs = {
        context,
        database,
        facts: this.#facts,
        settings: await readSettings(context),
        parsed: this.#parsed,
      };
      const undone = async (): Promise<Result> => {
        database.run(sql`SAVEPOINT trial`);
        const result = await trial(graph, inputs, this.#scan as Scan);
        database.run(sql`ROLLBACK TO trial`);
        return result;
      };
      return database.write(undone, { signal: context.signal });
    });
  }

  /** SQLite's `data_version` counts the commits of other connections, and `total_changes` this one's writes. */
  #currentState(): object {
    const version = this.#database.reuse(VERSION)[0]?.version;
    if (this.#state?.version !== version || this.#state?.database !== this.#database) {
      this.#state = { version, database: this.#database };
    }
    return this.#state;
  }

  /** Calls take turns, so that none reads inside another's unfinished update. */
  #whenCurrent<Result>(context: Context, use: (graph: Graph) => Result | Promise<Result>): Promise<Result> {
    const attempt = async (): Promise<Result> => {
      const update = await this.#refresh(context);
      const scan = this.#scan as Scan;
      scanOfCall.set(context, scan);
      const { project } = context;
      return use({
        project,
        database: this.#database,
        cache: this.#facts.cache,
        state: {},
        paths: scan.listed,
        update,
      });
    };
    this.#waiting.add(context);
    const result = this.#queue
      .then(attempt)
      .catch((error: unknown) => this.#recover(context, error).then(attempt))
      .finally(() => this.#waiting.delete(context));
    this.#queue = result.catch(() => {});
    return result;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#queue;
    this.#watcher?.close();
    this.#database.close();
  }

  async #refresh(context: Context): Promise<UpdateReport | undefined> {
    context.signal.throwIfAborted();
    await this.#database.ensureVersion();
    // Another version of the program empties the graph without touching a watched file.
    const isUnchanged = scanned.get(context)?.has(this) || (await this.#watcher?.isQuiet());
    if (isUnchanged && storedFingerprint(this.#database) !== undefined) return undefined;
    try {
      this.#watcher?.scanStarts();
      const update = await this.#scanAndUpdate(context);
      scanned.get(context)?.add(this);
      return update;
    } catch (error) {
      this.#watcher?.distrust();
      throw error;
    } finally {
      if (this.#parsed.size > MAX_KEPT_FACTS) this.#parsed.clear();
    }
  }

  async #scanAndUpdate(caller: Context): Promise<UpdateReport | undefined> {
    const { project } = caller;
    const signal = AbortSignal.any([caller.signal, this.#closing.signal]);
    const progress: Context["progress"] = (update) => {
      for (const context of this.#waiting) context.progress(update);
    };
    const database = this.#database;
    const settings = await readSettings(caller);
    const fingerprint = JSON.stringify([settings.max_file_kb, settings.typescript_parser, rootNameOf(project)]);
    const hasSameSettings = (): boolean => storedFingerprint(database) === fingerprint;
    let stamps = new Map<string, string>();
    const isCurrent = (scan: Scan): boolean => hasSameSettings() && hasStamps(stamps, scan);
    const rescan = (): Promise<Scan> =>
      scanFiles(project, settings.exclude, signal, () => {
        stamps = storedStamps(database);
        return stamps.keys();
      });

    let scan = await rescan();
    this.#scan = scan;
    await this.#watcher?.cover(() => scan.listed);
    if (isCurrent(scan)) return undefined;
    const { updateGraph } = await import("./update-graph.js");
    let hasWaited = false;
    const onWait = (): void => {
      hasWaited = true;
      progress({ message: "Waiting for another process to finish indexing", done: 0, total: 0 });
    };
    return database.write(
      async () => {
        if (hasWaited) scan = await rescan();
        if (hasWaited && isCurrent(scan)) return undefined;
        const settingsChanged = !hasSameSettings();
        if (settingsChanged) {
          database.run(database.build.deleteFrom("settings"));
          database.run(database.build.insertInto("settings").values({ value: fingerprint }));
        }
        const context = { project, signal, progress };
        const inputs = { context, database, facts: this.#facts, settings, parsed: this.#parsed };
        const job = () => updateGraph(inputs, scan, settingsChanged);
        return (await this.#facts.forJob(changedBytes(stamps, scan), job)).report;
      },
      { signal, onWait },
    );
  }

  /** Starts afresh after damage, and rethrows anything else. */
  async #recover(context: Context, error: unknown): Promise<void> {
    const isDamaged = isDamage(error);
    if (!isDamaged && !(error instanceof MissingFacts)) throw error;
    this.#watcher?.distrust();
    // An error does not tell which of the two files is damaged.
    await this.#facts.reopen(context, isDamaged);
    if (isDamaged) {
      this.#database.discard();
      this.#database = await openGraph(context.project);
    } else {
      await this.#database.write(() => this.#database.reset());
    }
  }
}

const VERSION = () =>
  sql<{ version: string }>`SELECT data_version || ' ' || total_changes() AS version FROM pragma_data_version`;
const SETTINGS = (build: GraphDatabase["build"]) => build.selectFrom("settings").select("value");

/** The settings that the graph was built with; undefined if it has not been built. */
function storedFingerprint(database: GraphDatabase): string | undefined {
  return database.reuse(SETTINGS)[0]?.value;
}

/** Each indexed file's path and stamp. */
function storedStamps(database: GraphDatabase): Map<string, string> {
  const statement = database.prepare(database.build.selectFrom("files").select(["path", "stamp"]));
  return new Map(statement.raw().all() as unknown as [string, string][]);
}

function changedBytes(stamps: Map<string, string>, { files }: Scan): number {
  let bytes = 0;
  for (const [path, { role, stamp, size }] of files) if (role === "source" && stamps.get(path) !== stamp) bytes += size;
  return bytes;
}

function hasStamps(stamps: Map<string, string>, { files }: Scan): boolean {
  for (const [path, { stamp }] of files) if (stamp === "" || stamps.get(path) !== stamp) return false;
  return stamps.size === files.size;
}
