import { once } from "node:events";
import { inspect } from "node:util";
import { Command, CommanderError, Option } from "commander";
import { describeError, errorCode, WorkloreError } from "../errors.js";
import { invoke } from "../operations/invoke.js";
import { type AnyOperation, commandName } from "../operations/operation.js";
import { MAX_LIMIT } from "../operations/page.js";
import { renderReply } from "../operations/reply.js";
import type { PackageDescriptor } from "../project/packages.js";
import { Session } from "../project/session.js";
import { printable } from "../text/printable.js";
import { addFlags } from "./flags.js";
import { createProgressLine } from "./progress-line.js";

export interface CliDefinition {
  name: string;
  version: string;
  description: string;
  operations: Iterable<AnyOperation>;
  /** As for a session. */
  packages?: readonly PackageDescriptor[];
  /** Adds commands that are not operations. */
  extend?(program: Command): void;
}

/** The flags that choose how a result is printed. */
interface Output {
  json?: boolean;
  format?: string;
}

const EXIT_FINDINGS = 1;
const EXIT_ERROR = 2;
const LINES_PER_WRITE = 2_000;

/** Runs one command line and sets the process's exit code. */
export async function runCli(cli: CliDefinition, args: string[] = process.argv.slice(2)): Promise<void> {
  // A reader that has seen enough, such as `head`, is no failure.
  process.stdout.on("error", (error) => process.exit(errorCode(error) === "EPIPE" ? 0 : EXIT_ERROR));
  const program = new Command(cli.name)
    .description(cli.description)
    .version(cli.version)
    .option("-C, --cwd <folder>", "Run as if started in this folder")
    .enablePositionalOptions()
    .exitOverride();
  // Only help and suggestions need all commands, and setting them up would slow each start.
  const typed = args[args[0] === "-C" || args[0] === "--cwd" ? 2 : 0];
  const operations = [...new Set(cli.operations)];
  const asked = operations.filter((operation) => commandName(operation).split(" ", 1)[0] === typed);
  for (const operation of asked.length > 0 ? asked : operations) {
    const [name, group] = commandName(operation).split(" ").reverse() as [string, string?];
    const command = (group ? commandGroup(program, group, operation.toolset) : program)
      .command(name)
      .summary(operation.summary.split(/(?<=\.) /, 1)[0] as string)
      .description(operation.summary)
      .helpGroup(`Commands (${operation.toolset}):`);
    // Deriving every command's flags would slow each start.
    if (!args.includes(command.name())) continue;
    const readInput = addFlags(command, operation);
    if (operation.formats) {
      const option = new Option("--format <name>", "Print it for another program").conflicts("json");
      command.addOption(option.choices(Object.keys(operation.formats)));
    }
    command.option("--json", "Print the data as JSON").action(async (output: Output) => {
      const { cwd } = program.opts<{ cwd?: string }>();
      const session = new Session({ cwd, packages: cli.packages, ownsProcess: true });
      await runOperation(operation, readInput(), session, output);
    });
  }
  cli.extend?.(program);
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof WorkloreError) console.error(describeError(error));
    else if (!(error instanceof CommanderError)) console.error(printable(inspect(error)));
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_ERROR;
  }
}

function commandGroup(program: Command, name: string, toolset: string): Command {
  return (
    program.commands.find((command) => command.name() === name) ??
    program.command(name).summary(`See \`${name} --help\`.`).helpGroup(`Commands (${toolset}):`)
  );
}

async function runOperation(
  operation: AnyOperation,
  given: Record<string, unknown>,
  session: Session,
  { json, format }: Output,
): Promise<void> {
  const inFormat = format === undefined ? undefined : operation.formats?.[format];
  // A program cannot ask for the next page.
  const input = inFormat && "limit" in operation.input.shape ? { limit: MAX_LIMIT, ...given } : given;
  const progress = createProgressLine();
  try {
    const result = await invoke(operation, input, { session, onProgress: progress.update }).finally(progress.clear);
    if (operation.printsJsonLines) await printJsonLines(result as unknown[]);
    else if (inFormat) await print(inFormat.render(result));
    else await print(json ? JSON.stringify(result) : renderReply(operation, input, result));
    if (operation.hasFindings?.(result)) process.exitCode = EXIT_FINDINGS;
  } finally {
    await session.close();
  }
}

async function printJsonLines(items: unknown[]): Promise<void> {
  for (let start = 0; start < items.length; start += LINES_PER_WRITE) {
    const lines = items.slice(start, start + LINES_PER_WRITE).map((item) => JSON.stringify(item));
    await print(lines.join("\n"));
  }
}

async function print(text: string): Promise<void> {
  if (!process.stdout.write(`${printable(text)}\n`)) await once(process.stdout, "drain");
}
