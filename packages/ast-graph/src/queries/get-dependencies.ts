import { type Context, type Page, type PageInput, paginate, WorkloreError } from "@worklore/kernel";
import { groupValues } from "../group-values.js";
import { type Graph, readGraph } from "../indexing/live-graph.js";
import { isSourceFile } from "../languages/classify-file.js";
import { type Cycle, findCycles } from "./cycles.js";
import { fileAt, sourceFiles } from "./files.js";
import { MODULE_FIELDS, type ModuleFile, type ModuleImport, moduleImports } from "./module-graph.js";
import { endsWithName } from "./qualified-names.js";
import { compareText } from "./symbols.js";

export interface Dependency {
  /** A module's path or a package's name; `to` may also be a library's. */
  from: string;
  to: string;
  is_library: boolean;
  imports: number;
  /** The first of those imports. */
  file: string;
  line: number;
}

export interface Dependencies extends Page<Dependency> {
  level: "module" | "package";
  subject: string | null;
  cycles: Page<Cycle>;
}

export interface DependenciesInput extends PageInput {
  module?: string;
  package?: string;
  level: "module" | "package";
  direction: "both" | "dependencies" | "dependents";
}

const LIST_CHARACTERS = 8_000;
const CYCLES_CHARACTERS = 3_000;
const LISTED_PACKAGES = 40;
const LISTED_MODULES = 12;

export function getDependencies(input: DependenciesInput, context: Context): Promise<Dependencies> {
  return readGraph(context, (graph) => {
    const files = sourceFiles(graph, MODULE_FIELDS);
    const subject = subjectOf(graph, files, input);
    const subjectLevel = input.module === undefined ? "package" : "module";
    const level = subject === undefined ? input.level : subjectLevel;
    const all = summed(moduleImports(graph, files), level === "module" ? "path" : "package");
    const internal = all.filter(({ is_library }) => !is_library);
    const links = groupValues(internal, ({ from, to }) => [from, to]);

    const outgoing = all.filter(({ from }) => from === subject && input.direction !== "dependents");
    const incoming = internal.filter(({ to }) => to === subject && input.direction !== "dependencies");
    const listed = subject === undefined ? internal : [...outgoing, ...incoming];
    return {
      level,
      subject: subject ?? null,
      ...paginate(listed, input, LIST_CHARACTERS),
      cycles: paginate(findCycles(links, subject), { limit: input.limit }, CYCLES_CHARACTERS),
    };
  });
}

function subjectOf(graph: Graph, files: ModuleFile[], input: DependenciesInput): string | undefined {
  const { module, package: name } = input;
  if (module !== undefined && name !== undefined) {
    throw new WorkloreError("invalid_input", "module and package are both given.", "Give one of them.");
  }
  if (name !== undefined) {
    if (files.some((file) => file.package === name)) return name;
    const known = [...new Set(files.map((file) => file.package))].sort().slice(0, LISTED_PACKAGES);
    const nextStep = `Use one such as: ${known.join(", ")}`;
    throw new WorkloreError("package_not_found", `No package is named ${name}.`, nextStep);
  }
  if (module === undefined) return undefined;
  const path = isSourceFile(module) ? fileAt(graph, module)?.path : undefined;
  const exact = files.filter((file) => file.path === path || file.module === module);
  const matches = exact.length > 0 ? exact : files.filter((file) => endsWithName(file.module, module));
  if (matches.length === 1) return matches[0]?.path;
  if (matches.length === 0) {
    const nextStep = "Give a file's path or its qualified name.";
    throw new WorkloreError("module_not_found", `No module is named ${module}.`, nextStep);
  }
  const paths = matches.slice(0, LISTED_MODULES).map((file) => file.path);
  const nextStep = `Give a path, such as: ${paths.join(", ")}`;
  throw new WorkloreError("ambiguous_module", `${module} names ${matches.length} modules.`, nextStep);
}

function summed(imports: ModuleImport[], nodeName: "path" | "package"): Dependency[] {
  const pairs = new Map<string, Dependency>();
  for (const { from, to, specifier, file, line } of imports) {
    const pair = { from: from[nodeName], to: to?.[nodeName] ?? specifier, is_library: to === undefined };
    if (to && pair.from === pair.to) continue;
    const key = `${pair.from}\0${pair.to}\0${pair.is_library}`;
    const known = pairs.get(key);
    if (known) known.imports++;
    else pairs.set(key, Object.assign(pair, { imports: 1, file, line }));
  }
  return [...pairs.values()].sort(
    (a, b) => compareText(a.from, b.from) || Number(a.is_library) - Number(b.is_library) || compareText(a.to, b.to),
  );
}
