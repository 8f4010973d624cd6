import { type Session, WorkloreError, whenIdle } from "@worklore/kernel";

/** Call it at the start and before each tool call: once those pause, the packages prepare what they will need. */
export const prepareWhenIdle: (session: Session) => undefined = whenIdle(async (session, signal) => {
  try {
    const context = { project: await session.project(), session, signal, progress() {} };
    for (const { prepare } of session.packages) await prepare?.(context);
  } catch (error) {
    // Nobody asked for this. The call that needs the same will say what is wrong.
    if (!(error instanceof WorkloreError)) throw error;
  }
});
