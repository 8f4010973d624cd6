import { type RawBuilder, sql } from "kysely";
import type { RelationKind } from "../facts/edge-kinds.js";
import type { SymbolKind } from "../facts/outline.js";
import type { Graph } from "../indexing/live-graph.js";
import { SymbolFlag, type SymbolRow, symbolId } from "../store/graph-schema.js";

/** A symbol with its file, as queries pass it around. */
export interface StoredSymbol extends SymbolRow {
  file: string;
  language: string;
  facts: string;
}

/** A symbol as answers name it. */
export interface SymbolSummary {
  qualified_name: string;
  kind: SymbolKind;
  file: string;
  line: number;
  end_line: number;
  signature?: string;
  summary?: string;
}

export function summarize({ qualified_name, kind, file, line, end_line }: StoredSymbol): SymbolSummary {
  return { qualified_name, kind, file, line, end_line };
}

export function summarizeFully(symbol: StoredSymbol): SymbolSummary {
  const { signature, summary } = symbol;
  return { ...summarize(symbol), ...(signature && { signature }), ...(summary && { summary }) };
}

/** A list as one parameter, so that a query has the same text whatever the list's length. */
export function listOf<Item extends number | string>(items: Iterable<Item>): RawBuilder<Item> {
  return sql<Item>`(SELECT value FROM json_each(${JSON.stringify([...items])}))`;
}

export function selectSymbols({ database }: Graph) {
  return database.build
    .selectFrom("symbols")
    .innerJoin("files", "files.id", "symbols.file_id")
    .selectAll("symbols")
    .select(["files.path as file", "files.language", "files.facts"])
    .$castTo<StoredSymbol>();
}

export function symbolsById(graph: Graph, ids: Iterable<number>): StoredSymbol[] {
  return graph.database.all(selectSymbols(graph).where("symbols.id", "in", listOf(ids))).sort(byPlace);
}

/** In the order of the file's outline. */
export function symbolsOfFile(graph: Graph, fileId: number): StoredSymbol[] {
  const inFile = selectSymbols(graph)
    .where("symbols.id", ">=", symbolId(fileId, 0))
    .where("symbols.id", "<", symbolId(fileId + 1, 0));
  return graph.database.all(inFile.orderBy("ordinal"));
}

/** The other ends of relations that start (`source_id`) or end (`target_id`) at the symbols. */
export function related(
  { database }: Graph,
  kind: RelationKind,
  from: "source_id" | "target_id",
  ids: Iterable<number>,
): number[] {
  const to = from === "source_id" ? "target_id" : "source_id";
  const rows = database.all(
    database.build
      .selectFrom("relations")
      .select(`${to} as id`)
      .where(from, "in", listOf(ids))
      .where("kind", "=", kind),
  );
  return rows.map(({ id }) => id).filter((id) => id !== 0);
}

/** What is declared right inside a symbol, and the members that are written outside it. */
export function membersOf(graph: Graph, symbol: StoredSymbol): StoredSymbol[] {
  const inside = symbolsOfFile(graph, symbol.file_id).filter(({ parent_id }) => parent_id === symbol.id);
  return [...inside, ...symbolsById(graph, related(graph, "extends", "target_id", [symbol.id]))];
}

export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

export function byPlace(a: { file: string; line: number }, b: { file: string; line: number }): number {
  return compareText(a.file, b.file) || a.line - b.line;
}

const TEST_FILE =
  /(^|\/)(test[_-][^/]*|tests?\.\w+|[^/]*[._-](test|spec|unittest|test-d)s?\.\w+|[^/]*(Tests?|IT)\.\w+|__tests__\/.*)$/;

export function isTestFile(path: string): boolean {
  return TEST_FILE.test(path);
}

/** Whether a test runner would run it, or the file that it stands for. */
export function isTest(symbol: Pick<StoredSymbol, "file" | "flags">): boolean {
  return (symbol.flags & SymbolFlag.test) !== 0 || isTestFile(symbol.file);
}
