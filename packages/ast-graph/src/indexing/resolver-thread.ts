import { on } from "node:events";
import { Worker } from "node:worker_threads";
import { youngHeapMb } from "../extraction/extraction-pool.js";
import type { Language } from "../languages/language.js";
import type { ResolutionRows } from "../store/resolution-rows.js";
import { createPacer } from "./pacer.js";
import type { PackedSource } from "./packed-source.js";
import { loadPreludes } from "./preludes.js";
import type { ResolverMessage, ResolverSetup } from "./resolve-worker.js";
import type { Update } from "./update.js";

/**
 * Resolves all the files of a first build in a thread of its own. Resolving cannot start before the last file is
 * parsed, and needs nothing from the database, so the main thread writes the symbols meanwhile.
 */
export class ResolverThread {
  readonly #update: Update;
  readonly #worker: Worker;
  readonly #answers: AsyncIterable<ResolutionRows[][]>;
  readonly #preludes: Promise<PackedSource[]>;
  readonly #paths: string[] = [];

  constructor(update: Update, layoutPaths: Set<string>, languages: Set<Language>, sourceBytes: number) {
    const { root, git } = update.context.project;
    const workerData: ResolverSetup = {
      checkout: { root, git },
      layoutPaths,
      languages: [...languages].map(({ name }) => name),
    };
    this.#update = update;
    this.#worker = new Worker(new URL("resolve-worker.js", import.meta.url), {
      workerData,
      resourceLimits: { maxYoungGenerationSizeMb: youngHeapMb(sourceBytes) },
      execArgv: [],
    });
    // This keeps the messages, and an error, until they are asked for.
    this.#answers = on(this.#worker, "message", { signal: update.context.signal });
    this.#preludes = loadPreludes(update, languages);
    // A failure is thrown where they are awaited.
    this.#preludes.catch(() => {});
  }

  add(file: PackedSource): void {
    this.#paths.push(file.path);
    this.#send({ file });
  }

  /** Call it once all files have been added. */
  async start(): Promise<void> {
    this.#send({ preludes: await this.#preludes });
  }

  /** Writes what the thread finds, until it has done all files, and returns their paths. */
  async finish(): Promise<string[]> {
    const step = createPacer(this.#update.context, "Resolving names", this.#paths.length);
    let left = this.#paths.length;
    for await (const [batch = []] of this.#answers) {
      for (const rows of batch) {
        this.#update.writer.putResolution(rows);
        if (!rows.edges) continue;
        left--;
        await step();
      }
      if (left === 0) break;
    }
    return this.#paths;
  }

  async close(): Promise<void> {
    await this.#worker.terminate();
  }

  #send(message: ResolverMessage): void {
    this.#worker.postMessage(message);
  }
}
