import type { Session } from "@worklore/kernel";

const IDLE_MS = 2_000;

/** `isRunning` is false while it only waits for the calls to pause. */
const scheduled = new WeakMap<Session, { timer: NodeJS.Timeout; isRunning: boolean }>();

/** For a server, before each call: once the calls pause, embeds whatever is new, so that no write waits for the model. */
export function embedWhenIdle(session: Session): undefined {
  const known = scheduled.get(session);
  if (known) return void known.timer.refresh();
  const state = { timer: setTimeout(start, IDLE_MS).unref(), isRunning: false };
  scheduled.set(session, state);

  function start(): void {
    // The run that is under way listed its entries before the latest calls, so another must follow it.
    if (state.isRunning) state.timer.refresh();
    else session.inBackground(run);
  }

  async function run(signal: AbortSignal): Promise<void> {
    state.isRunning = true;
    try {
      await (await import("./embed-all.js")).embedInBackground(session, signal);
    } finally {
      state.isRunning = false;
    }
  }
}
