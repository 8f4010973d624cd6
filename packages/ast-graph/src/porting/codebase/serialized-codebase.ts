import { groupBy } from "@worklore/kernel";
import * as z from "zod";
import { isClassLike, SYMBOL_KINDS } from "../../facts/outline.js";
import { SLOTS } from "../../facts/statements.js";
import { groupValues } from "../../group-values.js";
import { folderOf } from "../../languages/paths.js";
import type { SerializedAst } from "../../serialization/serialize.js";
import type { SerializedModule } from "../../serialization/serialized-module.js";
import {
  type ClassHead,
  type ModuleLinks,
  pydanticClasses,
  type Snapshot,
  symbolsOf,
  type Target,
} from "./codebase.js";
import { invalidFile, readDataFile } from "./data-file.js";
import { withoutLastName } from "./names.js";

const MAX_MEBIBYTES = 500;

function astSchema(): z.ZodType {
  const text = z.string();
  const statements: z.ZodType = z.lazy(() => z.array(statement));
  const slots = Object.fromEntries(SLOTS.map((slot) => [slot, statements.optional()]));
  const statement = z.object({ statement_id: text, type: text, line: z.int(), ...slots });
  const definition = z.object({ file_path: text, key: z.int() }).optional();
  const calls = z.array(z.object({ func: text, line: z.int(), target: text.nullable(), definition }));
  const symbol = z.object({
    name: text,
    qualified_name: text,
    key: z.int(),
    parent_key: z.int(),
    kind: z.enum(SYMBOL_KINDS),
    parameters: z.array(z.object({ name: text })).optional(),
    calls,
  });
  const routine = symbol.extend({ body_statements: statements });
  const module = z.object({
    name: text,
    file_path: text,
    package: text,
    line_count: z.int(),
    imports: z.array(z.object({ module: text, names: z.array(text) })),
    calls,
    module_vars: z.array(symbol),
    functions: z.array(routine),
    classes: z.array(routine.extend({ methods: z.array(routine), class_vars: z.array(symbol) })),
    body_statements: statements,
  });
  const graph = z.record(text, z.array(text));
  return z.object({
    format: z.literal("worklore-ast"),
    format_version: z.literal(1),
    name: text,
    modules: z.array(module),
    inheritance_graph: graph,
    dependency_graph: graph,
  });
}

export function readAst(file: string): SerializedAst {
  const ast = readDataFile(file, MAX_MEBIBYTES, JSON.parse);
  const issue = astSchema().safeParse(ast).error?.issues[0];
  if (issue) throw invalidFile(file, `it is no output of serialize (${issue.path.join(".")}: ${issue.message})`);
  return ast as SerializedAst;
}

/** The file gives bases and owners by name, so such a link leads to each of the nearest definitions that share the name. */
export function snapshotOfAst(ast: SerializedAst): Snapshot {
  const all = ast.modules.flatMap((module) =>
    symbolsOf(module).map(({ key, kind, qualified_name }) => ({ path: module.file_path, key, kind, qualified_name })),
  );
  const byName = groupBy(all, ({ qualified_name }) => qualified_name);
  const byPlace = new Map(all.map((target) => [`${target.key} ${target.path}`, target]));
  const modulesByName = groupBy(ast.modules, ({ name }) => name);
  const inheritance = new Map(Object.entries(ast.inheritance_graph));
  const dependencies = new Map(Object.entries(ast.dependency_graph));

  function link(module: SerializedModule): ModuleLinks {
    const imported = (dependencies.get(module.name) ?? []).flatMap((name) => modulesByName.get(name) ?? []);
    const importedPaths = new Set(imported.map(({ file_path }) => file_path));
    const nearestFirst: ((target: Target) => boolean)[] = [
      ({ path }) => path === module.file_path,
      ({ path }) => importedPaths.has(path),
      ({ path }) => folderOf(path) === folderOf(module.file_path),
    ];
    const nearest = (name: string): Target[] => {
      const named = byName.get(name) ?? [];
      const isNear = named.length > 1 ? nearestFirst.find((holds) => named.some(holds)) : undefined;
      return isNear ? named.filter(isNear) : named;
    };
    const typesNamed = (owner: number, name: string): ModuleLinks["bases"] =>
      nearest(name).flatMap((target) => (isClassLike(target.kind) ? [{ owner, target }] : []));
    const isLibrary = (specifier: string): boolean =>
      !specifier.startsWith(".") && !imported.some(({ name }) => lastPart(name) === lastPart(specifier));
    return {
      calls: [{ key: 0, calls: module.calls }, ...symbolsOf(module)].flatMap(({ key, calls }) =>
        calls.flatMap(({ func, line, definition }) => {
          const target = definition && byPlace.get(`${definition.key} ${definition.file_path}`);
          return target ? { owner: key, func, line, target } : [];
        }),
      ),
      bases: module.classes.flatMap(({ key, qualified_name }) =>
        (inheritance.get(qualified_name) ?? []).flatMap((base) => typesNamed(key, base)),
      ),
      types: module.functions.flatMap(({ key, qualified_name }) => typesNamed(key, withoutLastName(qualified_name))),
      imports: imported.map((other) => ({ path: other.file_path, names: namesImported(module, other) })),
      libraries: module.imports.map((each) => each.module).filter(isLibrary),
    };
  }

  function classes(): ClassHead[] {
    const functions = ast.modules.flatMap((module) => module.functions.map((each) => ({ each, module })));
    const memberFiles = groupValues(functions, ({ each, module }) => [
      withoutLastName(each.qualified_name),
      module.file_path,
    ]);
    return ast.modules.flatMap((module) =>
      module.classes
        .filter(({ is_declaration }) => !is_declaration)
        .map(({ name, qualified_name, key, line, end_line }) => {
          const member_files = [...(memberFiles.get(qualified_name) ?? [])];
          return { name, qualified_name, key, file: module.file_path, line, end_line, member_files };
        }),
    );
  }

  return {
    classes,
    modules: ast.modules.map((module) => ({
      path: module.file_path,
      name: module.name,
      stamp: () => "",
      load: () => ({ ...module, links: link(module) }),
    })),
    pydantic: pydanticClasses([...inheritance].flatMap(([type, bases]) => bases.map((base) => ({ type, base })))),
  };
}

/** The last name in a specifier or a module's name. A header keeps its extension. */
function lastPart(name: string): string | undefined {
  return name.replace(/\.[cm]?[jt]sx?$/, "").match(/(?<![^./:])[^./:]*(\.h\w{0,2})?$/)?.[0];
}

function namesImported(module: SerializedModule, other: SerializedModule): string[] {
  const wanted = lastPart(other.name);
  return module.imports.flatMap(({ module: specifier, names }) =>
    lastPart(specifier) === wanted ? names : names.filter((name) => name === wanted),
  );
}
