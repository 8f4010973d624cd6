type CallerFacts = Partial<Pick<Caller, "isClient" | "hasOwnServer" | "isPresent" | "mayDecide">>;

/** Whoever makes a series of calls: one client's connection, or else one session. */
export class Caller {
  /** The ids under which it has acted. Several agents may share one connection. */
  readonly identities = new Set<string>();
  /** Whether it is a client of a server, and so is known to be alive until `disconnect`. */
  readonly isClient: boolean;
  /** Whether it started this server in its own worktree, so that the two end together. */
  readonly hasOwnServer: boolean;
  /** Whether it is known to be alive just now. A client over HTTP may fall silent without disconnecting. */
  readonly isPresent: () => boolean;
  /** Whether it may be a person. A client is an agent, unless its server knows better. */
  readonly mayDecide: boolean;
  readonly #gone = new AbortController();

  constructor({
    isClient = false,
    hasOwnServer = false,
    isPresent = () => true,
    mayDecide = !isClient,
  }: CallerFacts = {}) {
    this.mayDecide = mayDecide;
    this.isPresent = isPresent;
    this.isClient = isClient;
    this.hasOwnServer = hasOwnServer;
  }

  get gone(): AbortSignal {
    return this.#gone.signal;
  }

  disconnect(): void {
    this.#gone.abort();
  }
}
