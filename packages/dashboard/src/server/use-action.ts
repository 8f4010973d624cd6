import { useState } from "preact/hooks";
import type { Failure } from "./call.js";
import { announceChange } from "./use-query.js";

export interface Action {
  run(write: () => Promise<unknown>): Promise<void>;
  isRunning: boolean;
  failure?: Failure;
}

/** A write that a person starts. Whatever its outcome, the page then shows the server's state. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, "run">>({ isRunning: false });
  return {
    ...state,
    async run(write) {
      setState({ isRunning: true });
      const failure = await write().then(
        () => undefined,
        (reason: Failure) => reason,
      );
      setState({ isRunning: false, failure });
      announceChange();
    },
  };
}
