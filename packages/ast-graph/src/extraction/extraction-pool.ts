import { availableParallelism } from "node:os";
import type { Tinypool } from "tinypool";
import { languageNamed } from "../languages/registry.js";
import type { ExtractionTask, PackedFacts } from "./packed-facts.js";

// The thread that stores and resolves cannot keep up with more.
export const THREADS: number = Math.min(availableParallelism(), 8);

const IDLE_MS = 60_000;
// The native parser recurses once a level of nesting. Stack that is not used costs no memory.
const STACK_MB = 1_024;
// A larger heap is collected less often, which saves a tenth of a long job, and takes 55 MB more in each thread.
const YOUNG_HEAP_MB = { usual: 24, longJob: 96 };
const LONG_JOB_BYTES = 16 * 1024 ** 2;

export function youngHeapMb(jobBytes: number): number {
  return jobBytes > LONG_JOB_BYTES ? YOUNG_HEAP_MB.longJob : YOUNG_HEAP_MB.usual;
}

/** Worker threads that parse files. They start on first use, and end when idle. */
export class ExtractionPool {
  #pool: Promise<Tinypool> | undefined;
  #running = 0;

  /** Whether `runSmall` would parse these in this thread. */
  runsHere(tasks: ExtractionTask[]): boolean {
    return !this.#pool && !tasks.some(({ syntax }) => languageNamed(syntax.language).hasNativeParser);
  }

  /** For a job of one small batch, which this thread finishes sooner than a worker starts. */
  async runSmall(tasks: ExtractionTask[]): Promise<PackedFacts[]> {
    if (!this.runsHere(tasks)) return this.run(tasks);
    const results = await (await import("./extract-worker.js")).default(tasks);
    // The cause may be this thread's smaller stack, and a file's facts must not depend on where it was parsed.
    return results.some(({ skipped }) => skipped !== null) ? this.run(tasks) : results;
  }

  /** `jobBytes` is the size of the whole job that the tasks are part of, where that is known. */
  async run(tasks: ExtractionTask[], jobBytes = 0): Promise<PackedFacts[]> {
    this.#pool ??= createPool(jobBytes);
    this.#running++;
    try {
      return await (await this.#pool).run(tasks);
    } finally {
      this.#running--;
    }
  }

  /** Ends the workers once their tasks are done, to give back the memory that a large job took. */
  async release(): Promise<void> {
    if (this.#running === 0) await this.close();
  }

  async close(): Promise<void> {
    const pool = this.#pool;
    this.#pool = undefined;
    await (await pool)?.destroy();
  }
}

async function createPool(jobBytes: number): Promise<Tinypool> {
  const { Tinypool } = await import("tinypool");
  return new Tinypool({
    filename: new URL("extract-worker.js", import.meta.url).href,
    minThreads: 0,
    maxThreads: THREADS,
    // A worker has its next batch at hand while this thread is busy with the last one.
    concurrentTasksPerWorker: 3,
    idleTimeout: IDLE_MS,
    resourceLimits: { stackSizeMb: STACK_MB, maxYoungGenerationSizeMb: youngHeapMb(jobBytes) },
    // Flags such as --input-type are the parent's own, and would stop a worker from starting.
    execArgv: [],
  });
}
