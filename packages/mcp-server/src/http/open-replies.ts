import type { ServerResponse } from "node:http";

/** Counts replies that are still being written. */
export class OpenReplies {
  #count = 0;
  #onNone: (() => void) | undefined;
  lastEndedAt = Date.now();

  get any(): boolean {
    return this.#count > 0;
  }

  add(reply: ServerResponse): void {
    if (reply.destroyed) return;
    this.#count++;
    reply.once("close", () => {
      this.lastEndedAt = Date.now();
      if (--this.#count === 0) this.#onNone?.();
    });
  }

  /** Resolves when all have ended, or when the time is up. */
  async ended(timeoutMs: number): Promise<void> {
    if (!this.any) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.#onNone = resolve;
      timer = setTimeout(resolve, timeoutMs);
    });
    clearTimeout(timer);
  }
}
