import { memoize, type Session, WorkloreError, whenIdle } from "@worklore/kernel";

const activityOf = memoize((_: Session) => ({ calls: 0, pause: new AbortController() }));

/** Once the session's tool calls pause, the packages prepare what they will need. */
export const prepareWhenIdle: (session: Session) => undefined = whenIdle(async (session, signal) => {
  const activity = activityOf(session);
  if (activity.calls > 0) return;
  activity.pause = new AbortController();
  const pauseEnds = AbortSignal.any([signal, activity.pause.signal]);
  try {
    const context = { project: await session.project(), session, signal, progress() {} };
    for (const { prepare } of session.packages) await prepare?.(context, pauseEnds);
  } catch (error) {
    // Nobody asked for this. The call that needs the same will say what is wrong.
    if (!pauseEnds.aborted && !(error instanceof WorkloreError)) throw error;
  }
});

/** Runs a tool call, for which preparing makes way. */
export async function asToolCall<Result>(session: Session, call: () => Promise<Result>): Promise<Result> {
  const activity = activityOf(session);
  activity.calls++;
  activity.pause.abort();
  try {
    return await call();
  } finally {
    activity.calls--;
    prepareWhenIdle(session);
  }
}
