import { WorkloreError } from "@worklore/kernel";
import type { Command } from "commander";
import { dashboardFolder } from "./dashboard-folder.js";
import type { HttpOptions } from "./http/serve-http.js";

const HTTP_FLAGS = ["host", "port", "allowedHosts", "allowCommands"] as const;

function addNames(names: string, earlier: string[] = []): string[] {
  return [...earlier, ...names.split(",").flatMap((name) => name.trim() || [])];
}

export function readPort(text: string): number {
  return text.trim() ? Number(text) : Number.NaN;
}

export function addServeCommand(program: Command): void {
  program
    .command("serve")
    .description("Serve the operations as MCP tools, on stdio or over HTTP.")
    .helpGroup("Commands (server):")
    .option(
      "--toolsets <names>",
      'Toolsets to serve, by commas or repeated; "default" and "all" are also names',
      addNames,
    )
    .option("--read-only", "Serve only tools that change nothing")
    .option("--http", "Serve at /mcp, with the tokens in WORKLORE_TOKEN and WORKLORE_REVIEWER_TOKEN or random ones")
    .option("--port <number>", "Default: 4780; 0 takes a free one", readPort)
    .option("--host <address>", "The address to listen on. Default: 127.0.0.1")
    .option("--allowed-hosts <names>", "The server's DNS names, by commas or repeated", addNames)
    .option("--allow-commands", "Serve over HTTP the tools that run commands on this machine")
    .action(async ({ http, ...flags }: HttpOptions & { http?: boolean }) => {
      const options = { ...flags, cwd: program.opts<{ cwd?: string }>().cwd };
      if (http)
        return (await import("./http/run-http-server.js")).runHttpServer({
          ...options,
          staticFolder: dashboardFolder(),
        });
      if (HTTP_FLAGS.some((flag) => flag in flags)) {
        const cause = "--port, --host, --allowed-hosts and --allow-commands have no meaning on stdio.";
        throw new WorkloreError("invalid_input", cause, "Add --http.");
      }
      return (await import("./mcp/serve-stdio.js")).serveStdio({ ...options, ownsProcess: true });
    });
}
