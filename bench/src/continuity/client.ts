import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { workloreCommand } from "../tools/worklore.js";

export type Ask = (tool: string, input: Record<string, unknown>) => Promise<string>;

/** Backups go beside the repository, not to the user's folder, and only `WORKLORE_MODEL` turns a model on. */
export function userFoldersBeside(root: string): Record<string, string> {
  return { XDG_DATA_HOME: `${root}-data`, XDG_CACHE_HOME: `${root}-cache` };
}

/** Runs `work` against a server of the default toolset. */
export async function asking<Result>(root: string, work: (ask: Ask) => Promise<Result>): Promise<Result> {
  const { program: command, args } = workloreCommand(root, "serve", "--toolsets", "all");
  const env = { ...(process.env as Record<string, string>), ...userFoldersBeside(root) };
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
