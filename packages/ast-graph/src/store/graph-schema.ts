import type { RebuildableDatabase, RebuildableSchema } from "@worklore/kernel";
import { type ColumnDataType, sql } from "kysely";
import type { RelationKind } from "../facts/edge-kinds.js";
import type { SymbolKind } from "../facts/outline.js";
import type { RoutePart } from "../facts/route-parts.js";
import type { FileRole } from "../indexing/scan-files.js";
import { GRAPH_VERSION } from "../versions.js";

/** A column's type in SQLite, which carries the type of its values for the compiler. */
type Column<Value> = ColumnDataType & { value?: Value };
type RowOf<Columns> = { [Name in keyof Columns]: Columns[Name] extends { value?: infer Value } ? Value : never };

const text = <Value extends string | null = string>(): Column<Value> => "text";
const integer = <Value extends number | null = number>(): Column<Value> => "integer";
const blob = (): Column<Buffer> => "blob";
const table = <Columns>(key: NoInfer<keyof Columns & string>[], columns: Columns) => ({ key, columns });

const TABLES = {
  settings: table(["value"], { value: text() }),
  files: table(["id"], {
    id: integer(),
    path: text(),
    /** Size, times and inode when it was read; empty if a later write could have left those unchanged. */
    stamp: text(),
    blob: text(),
    role: text<FileRole>(),
    /** 0 if its words could not be looked at. */
    is_searched: integer(),
    /** Null unless it is source. */
    language: text<string | null>(),
    /** Its key in the facts cache; null if it has none. */
    facts: text<string | null>(),
    module: text(),
    prefix: text(),
    package: text(),
    namespace: text<string | null>(),
    line_count: integer(),
    symbol_count: integer(),
    statement_count: integer(),
    skipped: text<string | null>(),
    /** JSON, if there are any. */
    parse_errors: text<string | null>(),
    /** JSON, if there are any. */
    import_spans: text<string | null>(),
  }),
  symbols: table(["id"], {
    id: integer(),
    file_id: integer(),
    /** Its index in the file's outline. */
    ordinal: integer(),
    parent_id: integer<number | null>(),
    name: text(),
    qualified_name: text(),
    kind: text<SymbolKind>(),
    line: integer(),
    end_line: integer(),
    signature: text<string | null>(),
    /** The first line of its docstring. */
    summary: text<string | null>(),
    flags: integer(),
  }),
  /** One row for all the lines, comma-separated, on which a symbol uses another by one name. Target 0 is none. */
  edges: table(["source_id", "kind", "target_id", "name", "library"], {
    source_id: integer(),
    kind: integer(),
    target_id: integer(),
    name: text(),
    /** The path of a target in a library; else empty. */
    library: text(),
    lines: text(),
  }),
  relations: table(["file_id", "kind", "source_id", "target_id", "name"], {
    file_id: integer(),
    kind: text<RelationKind>(),
    source_id: integer(),
    target_id: integer(),
    name: text(),
    library: text(),
  }),
  shared_names: table(["name", "is_namespace", "file_id"], {
    name: text(),
    file_id: integer(),
    is_namespace: integer(),
  }),
  /** What each file says of routes, as `RoutePart` has it. Parent 0 is none. */
  route_parts: table(["file_id", "ordinal"], {
    file_id: integer(),
    ordinal: integer(),
    kind: text<RoutePart<never>["kind"]>(),
    node_id: integer(),
    parent_id: integer(),
    path: text(),
    method: text(),
    name: text(),
    line: integer(),
    replaces_prefix: integer(),
  }),
  /** Each whole path under which a route is served. A command has its name there. */
  routes: table(["symbol_id", "method", "path"], { symbol_id: integer(), method: text(), path: text() }),
  /**
   * The words that the graph has not accounted for, as `LooseWords` has them. A file's are cut into rows with ids in
   * its range, so that finding one word does not load them all.
   */
  loose_words: table(["id"], { id: integer(), words: text(), lines: text() }),
  /** Every import specifier that was resolved, to check again when files come and go. */
  imports: table(["from_path", "specifier"], {
    from_path: text(),
    specifier: text(),
    language: text(),
    target: text(),
  }),
  /** The keys of the facts that each file's edges rest on: sorted 32-bit integers. */
  dependencies: table(["file_id"], { file_id: integer(), keys: blob() }),
};

export type TableName = keyof typeof TABLES;
type GraphTables = { [Name in TableName]: RowOf<(typeof TABLES)[Name]["columns"]> } & {
  symbol_search: { rowid: number; name: string; scope: string; docstring: string };
  word_search: { rowid: number; words: string };
};
export type GraphDatabase = RebuildableDatabase<GraphTables>;
export type FileRow = GraphTables["files"];
export type RoutePartRow = GraphTables["route_parts"];
export type SymbolRow = GraphTables["symbols"];

export const SymbolFlag = {
  stub: 1,
  test: 2,
  inline: 4,
  declaration: 8,
  decorated: 16,
  generated: 32,
  default: 64,
} as const;
/** Holds for the files that were skipped or have syntax errors. */
export const IS_UNREAD = sql<boolean>`coalesce(skipped, parse_errors) IS NOT NULL`;

export function columnsOf(name: TableName): string[] {
  return Object.keys(TABLES[name].columns);
}

export const graphSchema: RebuildableSchema<GraphTables> = {
  version: GRAPH_VERSION,
  create(database) {
    for (const [name, { columns, key }] of Object.entries(TABLES)) {
      let created = database.build.schema.createTable(name).addPrimaryKeyConstraint(`${name}_key`, key as never[]);
      for (const [column, type] of Object.entries<ColumnDataType>(columns)) created = created.addColumn(column, type);
      database.run(key.length > 1 ? created.modifyEnd(sql`WITHOUT ROWID`) : created);
    }
    database.run(sql`CREATE VIRTUAL TABLE symbol_search USING fts5(
      name, scope, docstring, content = '', contentless_delete = 1, tokenize = 'porter unicode61')`);
    database.run(sql`CREATE VIRTUAL TABLE word_search USING fts5(
      words, content = '', contentless_delete = 1, detail = none, tokenize = "ascii tokenchars '_/'")`);
  },
};

/** Made after the first build's rows are in, which is several times faster than keeping them up as they come. */
export function createIndexes(database: GraphDatabase): void {
  const index = (name: string, on: TableName, ...columns: string[]) =>
    database.build.schema.createIndex(name).ifNotExists().on(on).columns(columns);
  const indexes = [
    index("files_by_path", "files", "path"),
    index("unread_files", "files", "language").where(IS_UNREAD),
    index("unsearched_files", "files", "path").where(sql.ref("is_searched"), "=", 0),
    index("symbols_by_name", "symbols", "name"),
    index("edges_by_target", "edges", "target_id", "kind", "lines").where(sql.ref("target_id"), ">", 0),
    index("open_edges_by_name", "edges", "name", "kind").where(sql.ref("target_id"), "=", 0),
    index("relations_by_source", "relations", "source_id"),
    index("relations_by_target", "relations", "target_id"),
    index("shared_names_by_file", "shared_names", "file_id"),
  ];
  for (const each of indexes) database.run(each);
}
