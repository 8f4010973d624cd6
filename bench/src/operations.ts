import { availableParallelism, cpus } from "node:os";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { operations } from "@worklore/mcp-server";
import { caseOf, reasonToLeaveOut } from "./operations/cases.js";
import { type Timing, timeOperation } from "./operations/interfaces.js";
import { onStage } from "./operations/stage.js";
import { headOf } from "./workspace/checkout.js";
import { positiveInteger, runProgram, userPath } from "./workspace/program.js";
import { markdownTable } from "./workspace/table.js";

const USAGE = `Usage: operations.js PATH...
Times every operation through the library, the command and MCP, on a copy of each PATH's HEAD.
With NEO4J_URI set, it also writes projects named bench-* to that server.
  --runs N      samples behind each median (default 3)
  --only REGEX  just the operations whose names match`;

await runProgram(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      runs: { type: "string", default: "3" },
      only: { type: "string", default: "" },
      help: { type: "boolean" },
    },
  });
  if (values.help) return console.log(USAGE);
  if (positionals.length === 0) throw new Error(USAGE);
  const runs = positiveInteger("--runs", values.runs);
  const asked = operations.filter(({ name }) => new RegExp(values.only).test(name));
  const timed = asked.filter((operation) => !reasonToLeaveOut(operation));
  const uncovered = timed.filter((operation) => !caseOf(operation)).map(({ name }) => name);
  if (uncovered.length > 0) throw new Error(`Neither a case nor a reason to have none: ${uncovered.join(", ")}.`);

  const header = ["Operation"];
  const rows = timed.map(({ name }) => [`\`${name}\``]);
  const notes: string[] = [];
  for (const source of positionals.map(userPath)) {
    header.push(`${basename(source)}: first`, "Library", "MCP", "CLI", "Reply");
    const head = await headOf(source);
    await onStage(source, async (stage, callTool) => {
      const { routine, type, folder } = stage.subjects;
      notes.push(`- ${basename(source)} at \`${head.slice(0, 8)}\`: \`${routine}\`, \`${type}\` and \`${folder}\`.`);
      for (const [index, operation] of timed.entries()) {
        const cells = await timeOperation(operation, stage, callTool, runs).then(toCells, (error: unknown) => {
          process.exitCode = 1;
          console.error(error);
          return Array<string>(5).fill("failed");
        });
        console.error(operation.name, cells.join(" "));
        rows[index]?.push(...cells);
      }
    });
  }
  for (const operation of asked.filter((each) => !timed.includes(each))) {
    notes.push(`- \`${operation.name}\` is left out: ${reasonToLeaveOut(operation)}.`);
  }
  notes.push(
    `- Medians of up to ${runs}. Node ${process.versions.node}, ${availableParallelism()} cores, ${cpus()[0]?.model}.`,
  );
  console.log(`${markdownTable(header, rows)}\n\n${notes.join("\n")}`);
});

function toCells({ first, library, mcp, cli, characters, isCut }: Timing): string[] {
  const figure = (value: number): string =>
    Number.isNaN(value) ? "-" : value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 1 : 0 });
  return [...[first, library, mcp, cli].map(figure), `${figure(characters)}${isCut ? ", cut" : ""}`];
}
