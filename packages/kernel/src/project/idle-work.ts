import type { Session } from "./session.js";

const IDLE_MS = 2_000;

/**
 * Makes a function for a long-lived session to call before each of its calls. Once those pause, `work` runs in the
 * background, and never twice at once.
 */
export function whenIdle(
  work: (session: Session, signal: AbortSignal) => Promise<void>,
): (session: Session) => undefined {
  const timers = new WeakMap<Session, NodeJS.Timeout>();
  return (session) => {
    const known = timers.get(session);
    if (known) return void known.refresh();
    let isRunning = false;
    const run = (signal: AbortSignal): Promise<void> => {
      isRunning = true;
      return work(session, signal).finally(() => {
        isRunning = false;
      });
    };
    // The run that is under way began before the latest calls, so another must follow it.
    const timer: NodeJS.Timeout = setTimeout(() => (isRunning ? timer.refresh() : session.inBackground(run)), IDLE_MS);
    timers.set(session, timer.unref());
  };
}
