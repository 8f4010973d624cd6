import { setImmediate as nextTurn } from "node:timers/promises";
import type { Context } from "@worklore/kernel";

const SLICE_MS = 25;

/** Returns a step for long loops that reports progress, lets a server answer, and notices cancellation. */
export function createPacer(
  { signal, progress }: Pick<Context, "signal" | "progress">,
  message: string,
  total: number,
): () => Promise<void> | undefined {
  let done = 0;
  let sliceStart = performance.now();
  return () => {
    done++;
    if (performance.now() - sliceStart < SLICE_MS) return undefined;
    progress({ message, done, total });
    return nextTurn().then(() => {
      signal.throwIfAborted();
      sliceStart = performance.now();
    });
  };
}
