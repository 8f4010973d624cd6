import type { ProgressNotification, ProgressToken } from "@modelcontextprotocol/sdk/types.js";
import type { Progress } from "@worklore/kernel";

const INTERVAL_MS = 200;

/** Forwards an operation's progress to a client that asked for it. */
export function progressNotifier(
  progressToken: ProgressToken | undefined,
  send: (notification: ProgressNotification) => Promise<void>,
): ((update: Progress) => void) | undefined {
  if (progressToken === undefined) return undefined;
  let sentAt = Number.NEGATIVE_INFINITY;
  // The protocol wants a number that grows with every notification, while each stage of work counts from zero.
  let progress = 0;
  return ({ message, done, total }) => {
    if (performance.now() - sentAt < INTERVAL_MS) return;
    sentAt = performance.now();
    const text = total > 0 ? `${message} (${done} of ${total})` : message;
    const params = { progressToken, progress: ++progress, message: text };
    // It fails only when the client has gone, which ends the call anyway.
    send({ method: "notifications/progress", params }).catch(() => {});
  };
}
