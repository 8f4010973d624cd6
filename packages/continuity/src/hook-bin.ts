// The two hooks as a program of their own, which starts without the other operations and exits 0 whatever happens.
import { parseArgs } from "node:util";
import { Session } from "@worklore/kernel";
import type { Client } from "./hooks/session-start.js";

async function runHook(): Promise<object> {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { client: { type: "string" } } });
  const session = new Session();
  // The hook's code is set up while git finds the project.
  const locating = session.project();
  const loading =
    positionals[1] === "session-end"
      ? import("./hooks/session-end.js").then(({ sessionEnd }) => sessionEnd)
      : import("./hooks/session-start.js").then(({ sessionStart }) => sessionStart);
  const [project, hook] = await Promise.all([locating, loading]);
  const context = { project, session, signal: new AbortController().signal, progress() {} };
  return await hook({ client: values.client as Client, event: undefined }, context);
}

void runHook()
  .catch((error: Error) => void console.error(`warning: ${error.message}`))
  // Nothing needs closing, and a part that was given up on may still be waiting for a lock.
  .then((output) => process.stdout.write(`${JSON.stringify(output ?? {})}\n`, () => process.exit(0)));
