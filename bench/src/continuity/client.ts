import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { workloreCommand } from "../tools/worklore.js";

export type Ask = (tool: string, input: Record<string, unknown>) => Promise<string>;

/** Runs `work` against a server of the default toolset. Backups go beside the repository, not to the user's folder. */
export async function asking<Result>(root: string, work: (ask: Ask) => Promise<Result>): Promise<Result> {
  const { program: command, args } = workloreCommand(root, "serve");
  const env = { ...process.env, XDG_DATA_HOME: `${root}-data` };
  const client = new Client({ name: "worklore-bench", version: "0" });
  await client.connect(new StdioClientTransport({ command, args, cwd: root, env }));
  const ask: Ask = async (name, input) => {
    const { content, isError } = await client.callTool({ name, arguments: input });
    const text = (content as { text: string }[])[0]?.text ?? "";
    if (isError) throw new Error(text);
    return text;
  };
  return work(ask).finally(() => client.close());
}
