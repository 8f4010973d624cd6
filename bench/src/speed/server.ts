import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { Tool } from "../tools/tool.js";
import { milliseconds } from "./timing.js";

export interface Server {
  /** From spawning the process to the answer of `tools/list`. */
  startMs: number;
  callers(): Promise<string>;
}

export type CallTool = (name: string, input: Record<string, string>) => Promise<string>;

/** As `withClient`, for asking who calls one symbol. */
export function withServer<Result>(
  tool: Tool,
  symbol: string,
  work: (server: Server) => Promise<Result>,
): Promise<Result> {
  return withClient(tool, async (call, startMs) => {
    const callers = (): Promise<string> => call(tool.callersTool, { symbol });
    // A daemon may still be starting. Once it has answered, its end can be waited for.
    await callers();
    return work({ startMs, callers });
  });
}

/** Serves `tool` over MCP for the length of `work`, and leaves nothing of it running. */
export async function withClient<Result>(
  tool: Tool,
  work: (call: CallTool, startMs: number) => Promise<Result>,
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
  const call: CallTool = async (name, input) => {
    const result = await client.callTool({ name, arguments: input });
    const text = (result.content as { text?: string }[]).map((part) => part.text).join("\n");
    if (result.isError) throw new Error(`${name} failed: ${text}`);
    return text;
  };
  try {
    const startMs = await milliseconds(async () => {
      await client.connect(transport);
      await client.listTools();
    });
    return await work(call, startMs);
  } finally {
    await client.close();
    await tool.idle();
  }
}
