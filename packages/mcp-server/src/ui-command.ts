import type { Command } from "commander";
import { readPort } from "./serve-command.js";

export function addUiCommand(program: Command): void {
  program
    .command("ui")
    .description("Open the dashboard: board, gates, decisions, symbols and package map.")
    .helpGroup("Commands (server):")
    .option("--port <number>", "Default: 4781, or a free one if that is taken", readPort)
    .option("--no-open", "Print the link and start no browser")
    .option("--read-only", "Refuse decisions on gates, and every other change")
    .action(async (flags: { port?: number; open: boolean; readOnly?: boolean }) => {
      const { serveUi } = await import("./http/serve-ui.js");
      await serveUi({ ...flags, cwd: program.opts<{ cwd?: string }>().cwd });
    });
}
