import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import {
  type Context,
  folderProject,
  gitText,
  locateProject,
  type Project,
  projectPath,
  WorkloreError,
} from "@worklore/kernel";
import { isInstalled } from "../indexing/exclusions.js";
import { type Graph, readGraph } from "../indexing/live-graph.js";
import { relativeTo } from "../languages/paths.js";
import { sourceFiles } from "../queries/files.js";
import { MODULE_FIELDS, moduleImports } from "../queries/module-graph.js";
import { underPath } from "../queries/path-filter.js";
import { compareText, listOf } from "../queries/symbols.js";
import type { FileRow } from "../store/graph-schema.js";
import { type SerializedModule, serializeModule } from "./serialized-module.js";

export interface SerializeInput {
  source: string;
  name?: string | undefined;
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
  const [source, output] = [resolve(context.session.cwd, input.source), resolve(context.session.cwd, input.output)];
  // A server's caller may have less access to the machine than the server has.
  if (context.caller?.isClient) for (const path of [source, output]) projectPath(context.project, realPathOf(path));
  refuseForeignFile(output);
  const project = await projectOf(source);
  const folder = projectPath(project, realpathSync(source));
  mkdirSync(dirname(output), { recursive: true });
  const partial = `${output}.${process.pid}.partial`;
  try {
    const totals = await readGraph({ ...context, project }, (graph) => {
      const descriptor = openSync(partial, "w");
      try {
        return writeAst(graph, folder, input.name ?? basename(source), (text) => writeFileSync(descriptor, text));
      } finally {
        closeSync(descriptor);
      }
    });
    renameSync(partial, output);
    return { output, ...totals };
  } finally {
    rmSync(partial, { force: true });
  }
}

function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPathOf(dirname(path)), basename(path));
}

/** A folder that its repository ignores, such as an installed package, is a project of its own. */
async function projectOf(source: string): Promise<Project> {
  const project = await locateProject(source);
  if (!project.git || project.root === realpathSync(source)) return project;
  const isExcluded = isInstalled(projectPath(project, realpathSync(source)));
  const ignored = isExcluded || (await gitText(["check-ignore", "."], { cwd: source, allowedExitCodes: [1] }));
  return ignored ? folderProject(source) : project;
}

function refuseForeignFile(output: string): void {
  const stats = statSync(output, { throwIfNoEntry: false });
  if (!stats || (stats.isFile() && stats.size === 0)) return;
  const start = Buffer.alloc(MARK.length);
  if (stats.isFile()) {
    const descriptor = openSync(output, "r");
    readSync(descriptor, start);
    closeSync(descriptor);
  }
  if (start.toString() === MARK) return;
  throw new WorkloreError(
    "output_exists",
    `${output} exists and is not an earlier output.`,
    "Give another path, or delete it first.",
  );
}

/** Writes one module at a time, so that memory does not grow with the project. */
function writeAst(graph: Graph, folder: string, name: string, write: (text: string) => void): AstTotals {
  const { database } = graph;
  const all = database.all(
    database.build.selectFrom("files").selectAll().where(underPath(graph, folder)).orderBy("path"),
  );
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
  const rest: Omit<SerializedAst, "format" | "format_version" | "name" | "modules"> = {
    ...totals,
    packages: [...packages.values()],
    skipped: all.flatMap(({ path, skipped }) =>
      skipped ? [{ file_path: relativeTo(folder, path), reason: skipped }] : [],
    ),
    inheritance_graph: inheritanceGraph(graph, files),
    dependency_graph: dependencyGraph(graph, files),
  };
  write(`\n],${JSON.stringify(rest).slice(1)}\n`);
  return totals;
}

function inheritanceGraph({ database }: Graph, files: FileRow[]): Record<string, string[]> {
  const rows = database.all(
    database.build
      .selectFrom("relations")
      .innerJoin("symbols as type", "type.id", "source_id")
      .leftJoin("symbols as base", "base.id", "target_id")
      .select(["type.qualified_name as type", "base.qualified_name as base", "relations.name"])
      .where("relations.file_id", "in", listOf(files.map(({ id }) => id)))
      .where("relations.kind", "=", "inherits"),
  );
  return grouped(rows.filter(({ base, name }) => base ?? name).map(({ type, base, name }) => [type, base ?? name]));
}

function dependencyGraph(graph: Graph, files: FileRow[]): Record<string, string[]> {
  const ids = new Set(files.map(({ id }) => id));
  const imports = moduleImports(graph, sourceFiles(graph, MODULE_FIELDS));
  return grouped(imports.flatMap(({ from, to }) => (to && ids.has(from.id) ? [[from.module, to.module]] : [])));
}

function grouped(pairs: [string, string][]): Record<string, string[]> {
  const groups = new Map<string, Set<string>>();
  for (const [key, value] of pairs) groups.set(key, (groups.get(key) ?? new Set<string>()).add(value));
  return Object.fromEntries(
    [...groups].sort(([a], [b]) => compareText(a, b)).map(([key, values]) => [key, [...values].sort()]),
  );
}
