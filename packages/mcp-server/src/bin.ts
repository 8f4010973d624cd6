#!/usr/bin/env node
import { renderReference, runCli } from "@worklore/kernel";
import manifest from "../package.json" with { type: "json" };
import { createSession } from "./create-session.js";
import { operations } from "./operations.js";

// Not awaited: the bundled program is CommonJS, which has no top-level await.
void runCli({
  name: "worklore",
  version: manifest.version,
  description: "Tells coding agents and their people what the code is.",
  operations,
  createSession,
  extend(program) {
    program
      .command("serve")
      .description("Serve the operations as MCP tools on stdio.")
      .helpGroup("Commands (server):")
      .option(
        "--toolsets <names>",
        'Toolsets to serve, by commas or repeated; "default" and "all" are also names',
        (names: string, earlier: string[] = []) => [...earlier, ...names.split(",").map((name) => name.trim())],
      )
      .option("--read-only", "Serve only tools that change nothing")
      .action(async (flags: { toolsets?: string[]; readOnly?: boolean }) => {
        const { serveStdio } = await import("./mcp/serve-stdio.js");
        await serveStdio({ ...flags, cwd: program.opts<{ cwd?: string }>().cwd });
      });
    program
      .command("reference", { hidden: true })
      .description("Print the reference page.")
      .action(() => console.log(renderReference(operations)));
  },
});
