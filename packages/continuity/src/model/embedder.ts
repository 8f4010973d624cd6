import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import type { Context, Session } from "@worklore/kernel";
import type { Tinypool } from "tinypool";
import { type ChosenModel, chosenModel } from "./chosen-model.js";
import { DEFAULT_MODEL, defaultModelFolder } from "./default-model.js";
import type { EmbedTask } from "./embed-worker.js";
import { findModelFiles, type ModelFiles, sha256, sha256OfFile, unusableModel } from "./model-files.js";

/** Each holds a copy of the model, about 200 MB in all. */
const MAX_THREADS = 4;
const IDLE_MS = 10 * 60_000;
/** The model reads less than this. The cut spares the tokenizer a whole book. */
const MAX_CHARACTERS = 4_000;

/** Turns texts into vectors, in worker threads that start on first use and end when idle. */
export class Embedder {
  /** Made from the content of the model's files. Vectors compare only if it is the same. */
  readonly id: string;
  readonly model: ChosenModel;
  /** How many texts it embeds at once. */
  readonly threads: number;
  readonly #files: ModelFiles;
  #pool: Promise<Tinypool> | undefined;
  #isClosed = false;

  constructor(id: string, model: ChosenModel, files: ModelFiles, threads: number) {
    this.id = id;
    this.model = model;
    this.threads = threads;
    this.#files = files;
  }

  /** A vector of length 1, so the dot product of two is their cosine. */
  async embed(text: string): Promise<Float32Array> {
    if (this.#isClosed) throw new Error("The session is closed.");
    this.#pool ??= import("tinypool").then(
      ({ Tinypool }) =>
        new Tinypool({
          filename: new URL("embedding/worker.mjs", import.meta.url).href,
          minThreads: 0,
          maxThreads: this.threads,
          idleTimeout: IDLE_MS,
          // Flags such as --input-type are the parent's own, and would stop a worker from starting.
          execArgv: [],
        }),
    );
    const task: EmbedTask = { files: this.#files, text: text.slice(0, MAX_CHARACTERS) };
    return (await this.#pool).run(task).catch((error: Error) => {
      throw unusableModel(this.model, error.message);
    });
  }

  /** Throws unless the model loads and gives a vector. */
  async check(): Promise<void> {
    await this.embed("check");
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await (await this.#pool)?.destroy();
  }
}

/** The session's embedder for the user's model, or none if there is no model. */
export async function chosenEmbedder(session: Session): Promise<Embedder | undefined> {
  const model = await chosenModel();
  return model && openEmbedder(session, model);
}

/** A server notices that the files were replaced. */
export function openEmbedder(session: Session, model: ChosenModel): Promise<Embedder> {
  const files = findModelFiles(model);
  const paths: string[] = Object.values(files);
  const versions = paths.map((path) => `${path} ${statSync(path).ctimeMs}`);
  return session.resource(`embedder ${versions.join(" ")}`, async () => {
    const hashes = await Promise.all(paths.map(sha256OfFile));
    if (model.folder === (await defaultModelFolder())) {
      const damaged = DEFAULT_MODEL.files.find((published) => !hashes.includes(published.sha256));
      if (damaged) throw unusableModel(model, `${damaged.path} has changed since it was downloaded`);
    }
    // A server shares the machine with the work that it serves.
    const threads = session.options.longLived ? 1 : Math.min(availableParallelism(), MAX_THREADS);
    return new Embedder(sha256(hashes.join()).slice(0, 16), model, files, threads);
  });
}

export async function embedTexts(context: Context, texts: readonly string[]): Promise<Float32Array[] | undefined> {
  const embedder = await chosenEmbedder(context.session);
  if (!embedder) return undefined;
  const vectors: Float32Array[] = [];
  for (let start = 0; start < texts.length; start += embedder.threads) {
    context.signal.throwIfAborted();
    const some = texts.slice(start, start + embedder.threads);
    vectors.push(...(await Promise.all(some.map((text) => embedder.embed(text)))));
  }
  return vectors;
}
