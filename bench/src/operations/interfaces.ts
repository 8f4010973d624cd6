import { type AnyOperation, commandName, kebabCase, REPLY_BYTES } from "@worklore/kernel";
import { median, milliseconds } from "../speed/timing.js";
import { workloreCommand } from "../tools/worklore.js";
import type { Call } from "../traceability/served.js";
import { run } from "../workspace/command.js";
import { caseOf } from "./cases.js";
import { functionName } from "./library.js";
import type { Stage } from "./stage.js";

type Input = Record<string, unknown>;

/** In milliseconds; NaN where the interface lacks the operation. */
export interface Timing {
  /** Through the library, with whatever has to be loaded or indexed first. */
  first: number;
  library: number;
  mcp: number;
  cli: number;
  /** Of the longest reply, before any cut. */
  characters: number;
  isCut: boolean;
}

/** An operation that has taken this long gets no further round. */
const PATIENCE_MS = 2_000;

export async function timeOperation(
  operation: AnyOperation,
  stage: Stage,
  callTool: Call,
  runs: number,
): Promise<Timing> {
  let characters = 0;
  const library = async (input: Input): Promise<void> => {
    const result = await stage.library[functionName(operation)](input as never);
    const reply = operation.printsJsonLines ? JSON.stringify(result) : operation.render(result);
    characters = Math.max(characters, reply.length);
  };
  const mcp = (input: Input): Promise<unknown> => callTool(operation.name, input);
  const cli = (input: Input): Promise<unknown> =>
    run(workloreCommand(stage.root, ...commandName(operation).split(" "), ...flagsOf(input)), {
      allowsFindings: operation.hasFindings !== undefined,
    });
  const sample = async (call: (input: Input) => Promise<unknown>): Promise<number> => {
    let taken = Number.NaN;
    await caseOf(operation)?.(async (input) => {
      taken = await milliseconds(() => call(input));
    }, stage);
    return taken;
  };

  const first = await sample(library);
  const samples = { library: [] as number[], mcp: [] as number[], cli: [] as number[] };
  const started = performance.now();
  for (let round = 0; round < runs && performance.now() - started < PATIENCE_MS; round++) {
    samples.library.push(await sample(library));
    if (operation.servedOverMcp !== false) samples.mcp.push(await sample(mcp));
    samples.cli.push(await sample(cli));
  }
  return {
    first,
    library: median(samples.library),
    mcp: median(samples.mcp),
    cli: median(samples.cli),
    characters,
    isCut: characters > REPLY_BYTES && !operation.printsJsonLines,
  };
}

function flagsOf(input: Input): string[] {
  return Object.entries(input).flatMap(([name, value]) =>
    typeof value === "boolean"
      ? `--${value ? "" : "no-"}${kebabCase(name)}`
      : [value].flat().map((item) => `--${kebabCase(name)}=${item}`),
  );
}
