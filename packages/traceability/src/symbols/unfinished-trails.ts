import type { Context, Resource } from "@worklore/kernel";
import { type History, withHistory } from "../commits/history.js";
import { followSymbols } from "./follow-symbols.js";
import type { Position } from "./step-back.js";
import type { Trail } from "./trails.js";

interface Job {
  context: Context;
  epoch: History["epoch"];
  starts: Position[];
}

/**
 * The histories of symbols, as far as they can be read in the time that the config allows. A server reads the rest
 * while it is idle; for a command, the next call goes on.
 */
export async function followInTime(history: History, starts: Position[]): Promise<Trail[]> {
  const { context, config, epoch } = history;
  const deadline = performance.now() + config.history_seconds * 1000;
  const follow = (): Promise<Trail[]> => followSymbols(history, starts, () => performance.now() >= deadline);
  if (!context.session.options.longLived) return follow();
  const unfinished = await context.session.resource("unfinished trails", () => new UnfinishedTrails());
  return unfinished.pauseFor(async () => {
    const trails = await follow();
    if (trails.some(({ pending }) => pending.length > 0)) unfinished.add({ context, epoch, starts });
    return trails;
  });
}

class UnfinishedTrails implements Resource {
  readonly #jobs = new Map<string, Job>();
  #running: Promise<void> = Promise.resolve();
  /** How many callers the work waits for. */
  #pauses = 0;

  add(job: Job): void {
    this.#jobs.set(JSON.stringify(job.starts), job);
  }

  /** What has been read is stored first, so a caller who asks again goes on from there. */
  async pauseFor<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#pauses++;
    try {
      await this.#running;
      return await work();
    } finally {
      if (--this.#pauses === 0) this.#running = this.#finishAll();
    }
  }

  async close(): Promise<void> {
    this.#pauses++;
    await this.#running;
  }

  async #finishAll(): Promise<void> {
    for (const [key, job] of this.#jobs) {
      if (this.#pauses > 0) return;
      if (await this.#finish(job)) this.#jobs.delete(key);
    }
  }

  /** Whether nothing is left to do for the job. */
  async #finish({ context: asker, epoch, starts }: Job): Promise<boolean> {
    const context = { ...asker, signal: new AbortController().signal, progress() {} };
    try {
      // In an index that was rebuilt, the positions name other commits.
      const trails = await withHistory(context, (history) =>
        history.epoch === epoch ? followSymbols(history, starts, () => this.#pauses > 0) : [],
      );
      return trails.every(({ pending }) => pending.length === 0);
    } catch (error) {
      context.session.warn(`The rest of a symbol's history could not be read: ${(error as Error).message}`);
      return true;
    }
  }
}
