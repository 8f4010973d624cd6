import { randomInt } from "node:crypto";
import { type Context, count } from "@worklore/kernel";
import type { Embedder } from "../model/embedder.js";
import { type Content, digestOf, IMPORTED } from "../search/documents.js";
import { digestsOf, storedEntries, withVectors } from "./current-vectors.js";
import { type Embeddable, readContents } from "./entries.js";
import { passagesOf } from "./passages.js";
import type { Embedded } from "./vector-index.js";

const BATCH = 4;
/** A batch is drawn by chance from the first so many, so that processes share a backlog without a lock. */
const DRAWN_FROM = 400;

/** The entries that have no vectors of this model yet. */
export async function findBacklog(
  context: Context,
  embedder: Embedder,
  entries: readonly Embeddable[],
): Promise<Embeddable[]> {
  if (entries.length === 0) return [];
  const known = await withVectors(context, (vectors) => vectors.of(embedder.id));
  return entries.filter(({ digest }) => !known.has(digest));
}

export function isTicket({ kind }: Embeddable): boolean {
  return kind === "ticket" || kind === IMPORTED;
}

/** Embeds entries, tickets last, and stores each batch as it is done. No batch starts after `withinMs`. */
export async function embedBacklog(
  context: Context,
  embedder: Embedder,
  backlog: readonly Embeddable[],
  withinMs: number = Number.POSITIVE_INFINITY,
): Promise<void> {
  const deadline = performance.now() + withinMs;
  const queues = [backlog.filter((entry) => !isTicket(entry)), backlog.filter(isTicket)];
  const message = `Embedding ${count(backlog.length, "entry", "entries")}`;
  let done = 0;
  const work = async (): Promise<void> => {
    for (const queue of queues) {
      while (queue.length > 0 && performance.now() < deadline) {
        const batch = queue.splice(BATCH * randomInt(Math.ceil(Math.min(queue.length, DRAWN_FROM) / BATCH)), BATCH);
        await embedBatch(context, embedder, await findBacklog(context, embedder, batch));
        done += batch.length;
        context.progress({ message, done, total: backlog.length });
      }
    }
  };
  // All must have stopped before an error lets the session close.
  const outcomes = await Promise.allSettled(Array.from({ length: embedder.threads }, work));
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}

async function embedBatch(context: Context, embedder: Embedder, batch: readonly Embeddable[]): Promise<void> {
  if (batch.length === 0) return;
  const embedded: Embedded[] = [];
  for (const content of await readContents(context, batch))
    embedded.push(await embedContent(context, embedder, content));
  await withVectors(context, (vectors) => vectors.add(embedder.id, embedded));
  // An entry may have been forgotten while it was being embedded.
  const current = digestsOf(await storedEntries(context));
  const gone = embedded.filter(({ digest, isDecision }) => !isDecision && !current.has(digest));
  await withVectors(context, (vectors) => vectors.remove(gone.map(({ digest }) => digest)));
}

async function embedContent({ signal }: Context, embedder: Embedder, content: Content): Promise<Embedded> {
  const passages: Float32Array[] = [];
  // One at a time, so that a query never waits for more than one.
  for (const passage of passagesOf(content)) {
    signal.throwIfAborted();
    passages.push(await embedder.embed(passage));
  }
  return { digest: digestOf(content), isDecision: content.kind === "decision", passages };
}
