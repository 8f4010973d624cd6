import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { Caller, WorkloreError } from "@worklore/kernel";
import { createSession } from "../create-session.js";
import { explainUnchosen, selectTools, type ToolSelection } from "../toolsets.js";
import { createServer } from "./create-server.js";

export interface ServeOptions extends ToolSelection {
  cwd?: string;
  /** See `SessionOptions`. */
  ownsProcess?: boolean;
}

/** Serves MCP on stdin and stdout, and resolves once the client has gone. */
export async function serveStdio(options: ServeOptions = {}): Promise<void> {
  const selected = selectTools(options);
  // Naming `gates` says that the client has its user confirm each decision. `all` says no such thing.
  const withheld = options.toolsets?.includes("gates") ? [] : selected.filter((tool) => tool.needsPerson);
  const tools = selected.filter((tool) => !withheld.includes(tool));
  const session = createSession({ cwd: options.cwd, longLived: true, ownsProcess: options.ownsProcess === true });
  const server = createServer(tools, session, {
    caller: new Caller({ isClient: true, hasOwnServer: true }),
    person: new Caller({ isClient: true, mayDecide: true }),
    explainMissing(name) {
      if (!withheld.some((tool) => tool.name === name)) return explainUnchosen(name, options);
      const nextStep = "Ask a person to decide it in `worklore ui` or by command.";
      return new WorkloreError("needs_person", `${name} is served only with the toolset gates.`, nextStep);
    },
  });
  const clientGone = new Promise((resolve) => {
    // The SDK's transport does not notice the end of its input.
    process.stdin.once("end", resolve).once("close", resolve);
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, resolve);
  });
  await server.connect(new StdioServerTransport());
  await clientGone;
  await server.close();
  await session.close();
}
