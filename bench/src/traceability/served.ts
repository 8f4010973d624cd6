import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { workloreCommand } from "../tools/worklore.js";

export type Call = (tool: string, input: Record<string, unknown>) => Promise<void>;

export async function served(root: string, work: (call: Call) => Promise<void>): Promise<void> {
  const { program, args, cwd } = workloreCommand(root, "serve", "--toolsets", "all,gates");
  const env = process.env as Record<string, string>;
  const client = new Client({ name: "worklore-bench", version: "0" });
  await client.connect(new StdioClientTransport({ command: program, args, cwd, env, stderr: "ignore" }));
  try {
    await work(async (name, input) => {
      const result = await client.callTool({ name, arguments: input });
      if (result.isError) throw new Error(`${name} failed: ${JSON.stringify(result.content)}`);
    });
  } finally {
    await client.close();
  }
}
