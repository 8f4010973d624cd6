import type { Context, Resource } from "@worklore/kernel";
import { ExtractionPool, THREADS } from "../extraction/extraction-pool.js";
import type { ExtractionTask, PackedFacts, Syntax } from "../extraction/packed-facts.js";
import { type Effort, tuneCompiler } from "../extraction/tune-compiler.js";
import { roleOf } from "../frameworks/routes/file-roles.js";
import type { SourceKind } from "../languages/registry.js";
import type { Settings } from "../settings.js";
import { FactsCache, factsKey } from "../store/facts-cache.js";

export interface FactsRequest extends ExtractionTask {
  blob: string;
}

export interface FactsAnswer<Request> {
  request: Request;
  key: string;
  facts: Omit<PackedFacts, "statements">;
  wasParsed: boolean;
}

const BATCH_BYTES = 96 * 1024;
const BATCHES_PER_THREAD = 3;
const LARGE_JOB_BATCHES = 2;
const SMALL_JOB_BYTES = 1.25 * 1024 ** 2;

export function syntaxOf({ language, dialect }: SourceKind, path: string, settings: Settings): Syntax {
  return { language: language.name, dialect, parser: language.chosenParser?.(settings), role: roleOf(path) };
}

/** Facts for file versions: from the cache, or else parsed in the pool and added to it. One a repository. */
export class FactsSource implements Resource {
  cache: FactsCache;
  readonly #pool = new ExtractionPool();

  readonly #ownsProcess: boolean;
  #effort: Effort = "usual";
  #jobBytes: number | undefined;

  private constructor(cache: FactsCache, ownsProcess: boolean) {
    this.#ownsProcess = ownsProcess;
    this.cache = cache;
  }

  static of({ session, project }: Pick<Context, "session" | "project">): Promise<FactsSource> {
    return session.resource(
      `facts ${project.sharedDataFolder}`,
      async () => new FactsSource(await FactsCache.open(project), session.options.ownsProcess === true),
    );
  }

  /** Opens the cache again, which another process may have replaced; empty if it is damaged. */
  async reopen({ project }: Pick<Context, "project">, isDamaged: boolean): Promise<void> {
    if (isDamaged) this.cache.database.discard();
    else this.cache.database.close();
    this.cache = await FactsCache.open(project);
  }

  /** Answers in any order, and takes requests only as fast as the workers do. `isKept: false` adds nothing to the cache. */
  async *answer<Request extends FactsRequest>(
    requests: Iterable<Request> | AsyncIterable<Request>,
    signal: AbortSignal,
    isKept = true,
  ): AsyncGenerator<FactsAnswer<Request>> {
    const running = new Set<Promise<unknown>>();
    const finished: FactsAnswer<Request>[][] = [];
    let batches = 0;
    const start = (batch: Request[]): void => {
      const work = this.#extract(batch, signal, isKept).then((answers) => {
        if (++batches === LARGE_JOB_BATCHES) this.#tuneToJob();
        finished.push(answers);
        running.delete(work);
      });
      // A failure stays in `running`, and is thrown where that is awaited.
      work.catch(() => {});
      running.add(work);
    };

    let batch: Request[] = [];
    let batchBytes = 0;
    for await (const request of requests) {
      signal.throwIfAborted();
      const key = factsKey(request.blob, request.syntax);
      const facts = this.cache.find(key);
      if (facts) {
        yield { request, key, facts, wasParsed: false };
        continue;
      }
      batch.push(request);
      batchBytes += request.bytes.length;
      if (batchBytes < BATCH_BYTES) continue;
      start(batch);
      batch = [];
      batchBytes = 0;
      yield* finished.splice(0).flat();
      if (running.size >= BATCHES_PER_THREAD * THREADS) await Promise.race(running);
    }
    if (batch.length > 0) start(batch);
    while (running.size > 0 || finished.length > 0) {
      if (finished.length === 0) await Promise.race(running);
      yield* finished.splice(0).flat();
    }
  }

  /** Runs a job on this many bytes of source. */
  forJob<Result>(bytes: number, job: () => Promise<Result>): Promise<Result> {
    this.#jobBytes = bytes;
    return job().finally(() => {
      this.#jobBytes = undefined;
      this.#tune("usual");
    });
  }

  /** Starts the workers for the running job, if it is sure to need them, and has them load one parser. */
  prepare(syntax: Syntax): void {
    const bytes = this.#jobBytes ?? 0;
    if (bytes <= BATCH_BYTES || !this.cache.isEmpty()) return;
    const task = { bytes: new Uint8Array(), syntax };
    const starts = Array.from({ length: THREADS }, () => this.#pool.run([task], bytes));
    // If they cannot start, the first batch says so.
    void Promise.allSettled(starts).then(() => this.#tuneToJob());
  }

  /** The running job has turned out to reach this many bytes. */
  widenJob(bytes: number): void {
    this.#jobBytes = Math.max(bytes, this.#jobBytes ?? 0);
    if (bytes > SMALL_JOB_BYTES && this.#effort === "none") this.#tune("sparing");
  }

  /** Gives back the memory that the workers took. They start again when needed. */
  releaseWorkers(): Promise<void> {
    return this.#pool.release();
  }

  async close(): Promise<void> {
    this.#tune("usual");
    const ending = this.#pool.close();
    this.cache.database.close();
    await ending;
  }

  #isSmallJob(): boolean {
    return this.#jobBytes !== undefined && this.#jobBytes <= SMALL_JOB_BYTES;
  }

  /** Only once the workers are up: with other flags V8 would not take Node's own precompiled code, which they start from. */
  #tuneToJob(): void {
    if (this.#effort === "usual") this.#tune(this.#isSmallJob() ? "none" : "sparing");
  }

  #tune(effort: Effort): void {
    if (this.#ownsProcess && effort !== this.#effort) tuneCompiler(effort);
    this.#effort = effort;
  }

  async #extract<Request extends FactsRequest>(
    batch: Request[],
    signal: AbortSignal,
    isKept: boolean,
  ): Promise<FactsAnswer<Request>[]> {
    // Copied, since a small Buffer is a view of a shared pool, all of which would be sent.
    const tasks = batch.map(({ bytes, syntax }) => ({ bytes: new Uint8Array(bytes), syntax }));
    const isFull = tasks.reduce((sum, { bytes }) => sum + bytes.length, 0) >= BATCH_BYTES;
    if (!isFull && this.#isSmallJob() && this.#pool.runsHere(tasks)) this.#tune("none");
    const results = await (isFull ? this.#pool.run(tasks, this.#jobBytes) : this.#pool.runSmall(tasks));
    const rows = batch.map(({ blob, syntax }, index) => ({
      key: factsKey(blob, syntax),
      ...(results[index] as PackedFacts),
    }));
    if (isKept) await this.cache.add(rows, signal);
    return rows.map((facts, index) => ({ request: batch[index] as Request, key: facts.key, facts, wasParsed: true }));
  }
}
