import { groupBy } from "@worklore/kernel";
import type { EdgeKind } from "../facts/edge-kinds.js";
import type { Import } from "../facts/outline.js";
import {
  isCallable,
  isClassLike,
  type OutlineSymbol,
  type ParseError,
  type SymbolDetails,
  type SymbolKind,
} from "../facts/outline.js";
import { nest, type Statement } from "../facts/statements.js";
import type { Graph } from "../indexing/live-graph.js";
import { idsOf, listOf, symbolsOfFile } from "../queries/symbols.js";
import { usesBy } from "../queries/uses.js";
import type { FileRow } from "../store/graph-schema.js";
import { fileIdOf, keyOf } from "../store/symbol-ids.js";

export interface SerializedCall {
  /** As written. */
  func: string;
  line: number;
  resolution: "resolved" | "library" | "indirect" | "unresolved";
  target: string | null;
  /** The `file_path` and `key` of the target, which tell it from its overloads; absent if it is outside the folder. */
  definition?: { file_path: string; key: number };
}

export interface SerializedSymbol extends Omit<SymbolDetails, "type" | "parameters"> {
  name: string;
  qualified_name: string;
  /** Tells apart the definitions that share a qualified name; unique in the module. */
  key: number;
  kind: SymbolKind;
  /** The qualified name and the key of the definition or module around it. */
  parent: string;
  parent_key: number;
  line: number;
  end_line: number;
  line_count: number;
  /** A variable's declared type, or a function's return type. */
  type_annotation?: string;
  parameters?: { name: string; type_annotation?: string; default?: string }[] | undefined;
  calls: SerializedCall[];
}

export interface SerializedFunction extends SerializedSymbol {
  body_statements: Statement[];
}

export interface SerializedClass extends SerializedFunction {
  methods: SerializedFunction[];
  class_vars: SerializedSymbol[];
}

export interface SerializedModule {
  name: string;
  file_path: string;
  language: string;
  package: string;
  line_count: number;
  docstring?: string;
  parse_errors: ParseError[];
  imports: Import[];
  calls: SerializedCall[];
  module_vars: SerializedSymbol[];
  /** Nested ones too, each with its `parent`. */
  functions: SerializedFunction[];
  classes: SerializedClass[];
  body_statements: Statement[];
}

const RESOLUTIONS: Partial<Record<EdgeKind, SerializedCall["resolution"]>> = {
  calls: "resolved",
  library: "library",
  indirect: "indirect",
  unresolved: "unresolved",
};

/** `paths` has the `file_path` of each file in the folder, by its id. */
export function serializeModule(
  graph: Graph,
  file: FileRow,
  paths: Map<number, string>,
  skipsCalls = false,
): SerializedModule {
  const filePath = paths.get(file.id) as string;
  const facts = file.facts as string;
  const outline = graph.cache.outline(facts);
  const stored = symbolsOfFile(graph, file.id);
  const calls = skipsCalls ? new Map<number, SerializedCall[]>() : callsBySymbol(graph, idsOf(stored), paths);
  const bodies = groupBy(graph.cache.statements(facts, filePath), ({ owner }) => owner);
  const module: SerializedModule = {
    name: file.module,
    file_path: filePath,
    language: file.language as string,
    package: file.package,
    line_count: file.line_count,
    docstring: outline.symbols[0]?.docstring,
    parse_errors: outline.parse_errors,
    imports: outline.imports,
    calls: calls.get(stored[0]?.id ?? 0) ?? [],
    module_vars: [],
    functions: [],
    classes: [],
    body_statements: nest(bodies.get(0) ?? []),
  };

  const classes = new Map<number, SerializedClass>();
  for (const row of stored.slice(1)) {
    const written = outline.symbols[row.ordinal] as OutlineSymbol;
    const { local_name, parent, start, body_start, end, type, parameters, ...details } = written;
    const symbol: SerializedSymbol = {
      ...details,
      qualified_name: row.qualified_name,
      parent: stored[parent]?.qualified_name ?? "",
      parent_key: outline.symbols[parent]?.key ?? 0,
      line_count: row.end_line - row.line + 1,
      type_annotation: type,
      parameters: parameters?.map((each) => ({ name: each.name, type_annotation: each.type, default: each.default })),
      calls: calls.get(row.id) ?? [],
    };
    const body_statements = nest(bodies.get(row.ordinal) ?? []);
    const owner = classes.get(parent);
    if (isClassLike(row.kind)) {
      const type = { ...symbol, methods: [], class_vars: [], body_statements };
      classes.set(row.ordinal, type);
      module.classes.push(type);
    } else if (isCallable(row.kind)) {
      (owner?.methods ?? module.functions).push({ ...symbol, body_statements });
    } else {
      (owner?.class_vars ?? module.module_vars).push(symbol);
    }
  }
  return module;
}

function callsBySymbol(graph: Graph, ids: number[], paths: Map<number, string>): Map<number, SerializedCall[]> {
  const { database } = graph;
  const uses = usesBy(graph, ids, Object.keys(RESOLUTIONS) as EdgeKind[]);
  const targetIds = listOf(new Set(uses.map(({ target_id }) => target_id)));
  const targets = database.all(
    database.build.selectFrom("symbols").select(["id", "qualified_name"]).where("id", "in", targetIds),
  );
  const names = new Map(targets.map(({ id, qualified_name }) => [id, qualified_name]));
  const calls = new Map(ids.map((id): [number, SerializedCall[]] => [id, []]));
  for (const { source_id, target_id, kind, name, line } of uses) {
    const file_path = paths.get(fileIdOf(target_id));
    calls.get(source_id)?.push({
      func: name,
      line,
      resolution: RESOLUTIONS[kind] ?? "unresolved",
      target: names.get(target_id) ?? null,
      ...(file_path !== undefined && { definition: { file_path, key: keyOf(target_id) } }),
    });
  }
  return calls;
}
