import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { Tool } from "../tools/tool.js";
import { milliseconds } from "./timing.js";

export interface Server {
  /** From spawning the process to the answer of `tools/list`. */
  startMs: number;
  callers(): Promise<string>;
}

/** Serves `tool` over MCP for the length of `work`, and leaves nothing of it running. */
export async function withServer<Result>(
  tool: Tool,
  symbol: string,
  work: (server: Server) => Promise<Result>,
): Promise<Result> {
  const { program, args, cwd, env } = tool.serve;
  const client = new Client({ name: "worklore-bench", version: "0" });
  const transport = new StdioClientTransport({
    command: program,
    args,
    cwd,
    env: { ...(process.env as Record<string, string>), ...env },
    stderr: "ignore",
  });
  const callers = async (): Promise<string> => {
    const result = await client.callTool({ name: tool.callersTool, arguments: { symbol } });
    const text = (result.content as { text?: string }[]).map((part) => part.text).join("\n");
    if (result.isError) throw new Error(`${tool.callersTool} failed: ${text}`);
    return text;
  };
  try {
    const startMs = await milliseconds(async () => {
      await client.connect(transport);
      await client.listTools();
    });
    // A daemon may still be starting. Once it has answered, its end can be waited for.
    await callers();
    return await work({ startMs, callers });
  } finally {
    await client.close();
    await tool.idle();
  }
}
