import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { workloreCommand } from "../tools/worklore.js";

/** Gives the text of the reply. */
export type Call = (tool: string, input: Record<string, unknown>) => Promise<string>;

export async function served(root: string, work: (call: Call, pid: number) => Promise<void>): Promise<void> {
  const { program, args, cwd } = workloreCommand(root, "serve", "--toolsets", "all,gates");
  const env = process.env as Record<string, string>;
  const client = new Client({ name: "worklore-bench", version: "0" });
  const transport = new StdioClientTransport({ command: program, args, cwd, env, stderr: "ignore" });
  await client.connect(transport);
  try {
    await work(async (name, input) => {
      const result = await client.callTool({ name, arguments: input });
      if (result.isError) throw new Error(`${name} failed: ${JSON.stringify(result.content)}`);
      return (result.content as { text: string }[]).map(({ text }) => text).join("\n");
    }, transport.pid as number);
  } finally {
    await client.close();
  }
}
