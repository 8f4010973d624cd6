import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  LoggingLevelSchema,
  type LoggingMessageNotification,
  SetLevelRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import type { Session } from "@worklore/kernel";

type Send = (notification: LoggingMessageNotification) => Promise<void>;

/** Gives the function that sends warnings with one call's reply, until the function that it returns is called. */
export function warningForwarder(server: Server, session: Session): (send: Send) => () => void {
  const levels = LoggingLevelSchema.options;
  let isWanted = true;
  server.setRequestHandler(SetLevelRequestSchema, ({ params }) => {
    isWanted = levels.indexOf(params.level) <= levels.indexOf("warning");
    return {};
  });
  return (send) => {
    const forward = (data: string): void => {
      // It fails only when the client has gone.
      if (isWanted) send({ method: "notifications/message", params: { level: "warning", data } }).catch(() => {});
    };
    session.warningListeners.add(forward);
    return () => session.warningListeners.delete(forward);
  };
}
