import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { workloreCommand } from "./tools/worklore.js";
import { cloneHead, inScratchFolder, trackedFiles } from "./workspace/checkout.js";
import { parseJsonLines, run } from "./workspace/command.js";
import { difference } from "./workspace/difference.js";
import { benchPath, runProgram, userPath } from "./workspace/program.js";
import { markdownTable } from "./workspace/table.js";

const USAGE = `Usage: statements.js PATH [--python EXE]
Compares the statements that "serialize" gives for PATH's HEAD with CPython's. Exits 1 if they differ.`;

const FILES_SHOWN = 30;
const STATEMENTS_SHOWN = 4;

interface Module {
  file_path: string;
  parse_errors?: unknown[];
}

interface Truth {
  file: string;
  /** Null when CPython rejects the file. */
  statements: string[] | null;
}

await runProgram(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { python: { type: "string", default: "python3" }, help: { type: "boolean" } },
  });
  if (values.help) return console.log(USAGE);
  if (positionals.length !== 1 || !positionals[0]) throw new Error(USAGE);
  const source = userPath(positionals[0]);
  const python = values.python.includes("/") ? userPath(values.python) : values.python;

  await inScratchFolder(async (scratch) => {
    const name = basename(source);
    const root = await cloneHead(source, join(scratch, "copy"));
    const output = join(scratch, "serialized.json");
    await run(workloreCommand(root, "serialize", "--source", root, "--name", name, "--output", output));
    const { modules } = JSON.parse(await readFile(output, "utf8")) as { modules: Module[] };

    const input = JSON.stringify(await trackedFiles(root, /\.py$/));
    const oracle = { program: python, args: [benchPath("oracles/python_statements.py")], cwd: root };
    report(parseJsonLines<Truth>(await run(oracle, { input })), modules);
  });
});

function report(truths: Truth[], modules: Module[]): void {
  const byPath = new Map(modules.map((module) => [module.file_path, module]));
  const rejected: string[] = [];
  const unparsed: string[] = [];
  const different: string[] = [];
  const totals = { files: 0, statements: 0, missing: 0, extra: 0 };
  for (const { file, statements } of truths) {
    const module = byPath.get(file);
    if (statements === null) rejected.push(file);
    else if (module?.parse_errors?.length) unparsed.push(file);
    else {
      const ours = statementsBelow(module, []);
      const missing = difference(statements, ours);
      const extra = difference(ours, statements);
      totals.files++;
      totals.statements += statements.length;
      totals.missing += missing.length;
      totals.extra += extra.length;
      const some = (list: string[]): string => list.slice(0, STATEMENTS_SHOWN).join(", ") || "none";
      if (missing.length + extra.length === 0) continue;
      different.push(module ? `${file}: missing ${some(missing)}; extra ${some(extra)}` : `${file}: left out`);
    }
  }

  const header = ["Files compared", "Statements", "Missing", "Extra", "Unparsed files"];
  console.log(markdownTable(header, [[...Object.values(totals), unparsed.length].map(String)]));
  printList("Reported as unparsed", unparsed);
  printList("Rejected by CPython", rejected);
  printList("Different", different);
  if (different.length > 0) process.exitCode = 1;
}

function statementsBelow(value: unknown, found: string[]): string[] {
  if (typeof value !== "object" || value === null) return found;
  const { type, line, col_offset, end_line } = value as Record<string, unknown>;
  if (type !== undefined && line !== undefined && col_offset !== undefined) {
    found.push(`${type} ${line}:${col_offset}-${end_line}`);
  }
  for (const child of Object.values(value)) statementsBelow(child, found);
  return found;
}

function printList(title: string, items: string[]): void {
  if (items.length === 0) return;
  console.log(`\n${title} (${items.length}):`);
  for (const item of items.slice(0, FILES_SHOWN)) console.log(`- ${item}`);
}
