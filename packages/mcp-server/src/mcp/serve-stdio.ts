import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { createSession } from "../create-session.js";
import { selectTools, type ToolSelection } from "../toolsets.js";
import { createServer } from "./create-server.js";

export interface ServeOptions extends ToolSelection {
  cwd?: string | undefined;
  /** See `SessionOptions`. */
  ownsProcess?: boolean;
}

/** Serves MCP on stdin and stdout, and resolves once the client has gone. */
export async function serveStdio(options: ServeOptions = {}): Promise<void> {
  const tools = selectTools(options);
  const session = createSession({ cwd: options.cwd, longLived: true, ownsProcess: options.ownsProcess === true });
  const server = createServer(tools, session);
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
