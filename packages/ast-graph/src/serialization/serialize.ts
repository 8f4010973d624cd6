import * as fs from "node:fs";
import { basename, dirname, resolve } from "node:path";
import {
  type Context,
  fileInProject,
  folderProject,
  gitText,
  locateProject,
  type Project,
  projectPath,
  WorkloreError,
} from "@worklore/kernel";
import { groupValues } from "../group-values.js";
import { isInstalled } from "../indexing/exclusions.js";
import { type Graph, readGraph } from "../indexing/live-graph.js";
import { relativeTo } from "../languages/paths.js";
import { filesUnder, sourceFiles } from "../queries/files.js";
import { MODULE_FIELDS, moduleImports } from "../queries/module-graph.js";
import { allBases } from "../queries/overrides.js";
import { compareText } from "../queries/symbols.js";
import { type SerializedModule, serializeModule } from "./serialized-module.js";

export interface SerializeInput {
  source: string;
  name?: string;
  output: string;
}

export interface AstTotals {
  total_modules: number;
  total_classes: number;
  total_functions: number;
  total_methods: number;
  total_statements: number;
  total_lines: number;
}

/** The file that `serialize` writes. */
export interface SerializedAst extends AstTotals {
  format: "worklore-ast";
  format_version: 1;
  name: string;
  modules: SerializedModule[];
  packages: { name: string; modules: number; line_count: number }[];
  skipped: { file_path: string; reason: string }[];
  /** Each class's bases: qualified names where they are in the project. */
  inheritance_graph: Record<string, string[]>;
  /** The project's modules that each module imports. */
  dependency_graph: Record<string, string[]>;
}

const MARK = '{"format":"worklore-ast"';

export async function serialize(input: SerializeInput, context: Context): Promise<AstTotals & { output: string }> {
  const locate = (path: string): string => {
    const given = resolve(context.session.cwd, path);
    // A server's caller may have less access to the machine than the server has.
    return context.caller?.isClient ? fileInProject(context.project, given) : given;
  };
  const source = locate(input.source);
  const output = locate(input.output);
  refuseForeignFile(output);
  const project = await projectOf(source);
  const folder = projectPath(project, fs.realpathSync(source));
  fs.mkdirSync(dirname(output), { recursive: true });
  const partial = `${output}.${process.pid}.partial`;
  try {
    const totals = await readGraph({ ...context, project }, (graph) => {
      const descriptor = fs.openSync(partial, "w");
      try {
        return writeAst(graph, folder, input.name ?? basename(source), (text) => fs.writeFileSync(descriptor, text));
      } finally {
        fs.closeSync(descriptor);
      }
    });
    fs.renameSync(partial, output);
    return { output, ...totals };
  } finally {
    fs.rmSync(partial, { force: true });
  }
}

/** A folder that its repository ignores, such as an installed package, is a project of its own. */
async function projectOf(source: string): Promise<Project> {
  const project = await locateProject(source);
  if (!project.git || project.root === fs.realpathSync(source)) return project;
  const isExcluded = isInstalled(projectPath(project, fs.realpathSync(source)));
  const ignored = isExcluded || (await gitText(["check-ignore", "."], { cwd: source, allowedExitCodes: [1] }));
  return ignored ? folderProject(source) : project;
}

function refuseForeignFile(output: string): void {
  const stats = fs.statSync(output, { throwIfNoEntry: false });
  if (!stats || (stats.isFile() && stats.size === 0)) return;
  const start = Buffer.alloc(MARK.length);
  if (stats.isFile()) {
    const descriptor = fs.openSync(output, "r");
    fs.readSync(descriptor, start);
    fs.closeSync(descriptor);
  }
  if (start.toString() === MARK) return;
  const nextStep = "Give another path, or delete it first.";
  throw new WorkloreError("output_exists", `${output} exists and is not an earlier output.`, nextStep);
}

/** Writes one module at a time, so that memory does not grow with the project. */
function writeAst(graph: Graph, folder: string, name: string, write: (text: string) => void): AstTotals {
  const all = filesUnder(graph, folder);
  const files = all.filter(({ facts }) => facts !== null);
  const totals: AstTotals = {
    total_modules: files.length,
    total_classes: 0,
    total_functions: 0,
    total_methods: 0,
    total_statements: 0,
    total_lines: 0,
  };
  const packages = new Map<string, SerializedAst["packages"][number]>();
  write(`${MARK},"format_version":1,"name":${JSON.stringify(name)},"modules":[`);
  const paths = new Map(files.map(({ id, path }) => [id, relativeTo(folder, path)]));
  for (const file of files) {
    const module = serializeModule(graph, file, paths);
    write(`${file === files[0] ? "" : ","}\n${JSON.stringify(module)}`);
    totals.total_classes += module.classes.length;
    totals.total_functions += module.functions.length;
    for (const { methods } of module.classes) totals.total_methods += methods.length;
    totals.total_statements += file.statement_count;
    totals.total_lines += file.line_count;
    const { modules = 0, line_count = 0 } = packages.get(file.package) ?? {};
    packages.set(file.package, { name: file.package, modules: modules + 1, line_count: line_count + file.line_count });
  }
  const bases = allBases(graph).filter(({ file_id, base }) => paths.has(file_id) && base !== "");
  const imports = moduleImports(graph, sourceFiles(graph, MODULE_FIELDS)).flatMap(({ from, to }) =>
    to && paths.has(from.id) ? { from, to } : [],
  );
  const rest: Omit<SerializedAst, "format" | "format_version" | "name" | "modules"> = {
    ...totals,
    packages: [...packages.values()],
    skipped: all.flatMap(({ path, skipped }) =>
      skipped ? [{ file_path: relativeTo(folder, path), reason: skipped }] : [],
    ),
    inheritance_graph: toSortedRecord(groupValues(bases, ({ type, base }) => [type, base])),
    dependency_graph: toSortedRecord(groupValues(imports, ({ from, to }) => [from.module, to.module])),
  };
  write(`\n],${JSON.stringify(rest).slice(1)}\n`);
  return totals;
}

function toSortedRecord(groups: Map<string, Set<string>>): Record<string, string[]> {
  const entries = [...groups].sort(([a], [b]) => compareText(a, b));
  return Object.fromEntries(entries.map(([key, values]) => [key, [...values].sort()]));
}
