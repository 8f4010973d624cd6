import { useEffect, useState } from "preact/hooks";
import { call, type Failure } from "./call.js";
import type { Input, OperationName, Result } from "./operations.js";

export interface Query<Data> {
  /** The last answer. It stays while the next is on its way, and while the server is away. */
  data?: Data;
  failure?: Failure;
}

interface QueryOptions {
  /** Asks again every few seconds while the page is visible. */
  live?: boolean;
}

const POLL_MS = 2_000;
const CHANGED = "worklore-changed";

/** Makes every live query ask again now. */
export function announceChange(): void {
  dispatchEvent(new Event(CHANGED));
}

export function useQuery<Name extends OperationName>(
  name: Name,
  input: Input<Name>,
  options?: QueryOptions,
): Query<Result<Name>> {
  return useLoad([name, input], (signal) => call(name, input, signal), options);
}

/** Runs `load` whenever the JSON of `key` changes, and drops the answers to earlier keys. */
export function useLoad<Data>(
  key: unknown,
  load: (signal: AbortSignal) => Promise<Data>,
  { live = false }: QueryOptions = {},
): Query<Data> {
  const [query, setQuery] = useState<Query<Data>>({});
  useEffect(() => {
    let running = new AbortController();
    let timer: number | undefined;
    const stop = (): void => {
      running.abort();
      clearTimeout(timer);
    };
    const ask = async (): Promise<void> => {
      stop();
      running = new AbortController();
      const { signal } = running;
      const answer = await load(signal).then(
        (data): Query<Data> => ({ data }),
        (failure: Failure): Query<Data> => ({ failure }),
      );
      if (signal.aborted) return;
      const isAway = answer.failure?.code === "unreachable";
      setQuery((last) => (isAway ? { ...last, ...answer } : answer));
      if ((live || isAway) && !document.hidden) timer = window.setTimeout(ask, POLL_MS);
    };
    void ask();
    const events = live ? [CHANGED, "visibilitychange"] : [];
    for (const event of events) addEventListener(event, ask);
    return () => {
      stop();
      for (const event of events) removeEventListener(event, ask);
    };
  }, [JSON.stringify(key), live]);
  return query;
}
