/** Whoever makes a series of calls: one client's connection, or else one session. */
export class Caller {
  /** The ids under which it has acted. Several agents may share one connection. */
  readonly identities = new Set<string>();
  /** Whether it is a client of a server, and so is known to be alive until `disconnect`. */
  readonly isClient: boolean;
  readonly #gone = new AbortController();

  constructor({ isClient = false } = {}) {
    this.isClient = isClient;
  }

  get gone(): AbortSignal {
    return this.#gone.signal;
  }

  disconnect(): void {
    this.#gone.abort();
  }
}
