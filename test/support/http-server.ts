import { spawn } from "node:child_process";
import { once } from "node:events";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { onTestFinished } from "vitest";
import { announcedUrl } from "../../bench/src/team-server/server.js";
import { workloreBin } from "./command.js";

export const AGENT = "agent-token";
export const REVIEWER = "reviewer-token";

/** Starts the built `worklore serve --http` on a free port, for the length of the test. */
export async function startServer(cwd: string, flags: string[] = [], env: Record<string, string> = {}) {
  const child = spawn(process.execPath, [workloreBin, "serve", "--http", "--port", "0", ...flags], {
    cwd,
    env: { ...process.env, WORKLORE_TOKEN: AGENT, WORKLORE_REVIEWER_TOKEN: REVIEWER, ...env },
  });
  const exited = once(child, "exit");
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await exited;
  });
  let log = "";
  child.stderr.on("data", (chunk) => {
    log += chunk;
  });
  const url = await announcedUrl(child);
  return {
    url,
    child,
    exited,
    log: () => log,
    async api(name: string, input: unknown = {}, token = AGENT, headers = {}) {
      const request = { method: "POST", headers: { authorization: `Bearer ${token}`, ...headers } };
      const reply = await fetch(`${url}/api/${name}`, { ...request, body: JSON.stringify(input) });
      return { status: reply.status, data: await reply.json() };
    },
    async connect(token = AGENT) {
      const client = new Client({ name: "test", version: "0" });
      const requestInit = { headers: { authorization: `Bearer ${token}` } };
      const transport = new StreamableHTTPClientTransport(new URL("/mcp", url), { requestInit });
      await client.connect(transport);
      onTestFinished(() => client.close());
      return {
        client,
        transport,
        tools: async () => (await client.listTools()).tools.map((tool) => tool.name),
        async call(name: string, input: Record<string, unknown> = {}) {
          const { content, isError } = await client.callTool({ name, arguments: input });
          return { text: (content as { text: string }[])[0].text, isError };
        },
      };
    },
  };
}
