import { type Session, whenIdle } from "@worklore/kernel";

/** For a server, before each call: once the calls pause, embeds whatever is new, so that no write waits for the model. */
export const embedWhenIdle: (session: Session) => undefined = whenIdle(async (session, signal) =>
  (await import("./embed-all.js")).embedInBackground(session, signal),
);
