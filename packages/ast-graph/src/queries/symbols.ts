import { type RawBuilder, sql } from "kysely";
import type { RelationKind } from "../facts/edge-kinds.js";
import type { SymbolKind } from "../facts/outline.js";
import type { Graph } from "../indexing/live-graph.js";
import { isTestFile } from "../languages/classify-file.js";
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
  /** Of the symbol that was asked for: longer names that end in its name. */
  also_matches?: string[];
}

export function summarize(symbol: StoredSymbol & Pick<SymbolSummary, "also_matches">): SymbolSummary {
  const { qualified_name, kind, file, line, end_line, also_matches } = symbol;
  return { qualified_name, kind, file, line, end_line, ...(also_matches && { also_matches }) };
}

export function summarizeFully(symbol: StoredSymbol): SymbolSummary {
  const { signature, summary } = symbol;
  return { ...summarize(symbol), ...(signature && { signature }), ...(summary && { summary }) };
}

/** A list as one parameter, so that a query has the same text whatever the list's length. */
export function listOf<Item extends number | string>(items: Iterable<Item>): RawBuilder<Item> {
  return sql<Item>`(SELECT value FROM json_each(${JSON.stringify([...items])}))`;
}

/** The place of a value, or of a list in JSON, in a query that is compiled once. */
export const marked = <Value>(name: string): RawBuilder<Value> => sql<Value>`${sql.raw(`@${name}`)}`;
export const markedList = <Item>(name: string): RawBuilder<Item> =>
  sql<Item>`(SELECT value FROM json_each(${marked(name)}))`;

export type Builder = Graph["database"]["build"];

export function selectSymbols({ database }: Graph) {
  return symbolsWithFiles(database.build);
}

function symbolsWithFiles(build: Builder) {
  return build
    .selectFrom("symbols")
    .innerJoin("files", "files.id", "symbols.file_id")
    .selectAll("symbols")
    .select(["files.path as file", "files.language", "files.facts"])
    .$castTo<StoredSymbol>();
}

const BY_ID = (build: Builder) => symbolsWithFiles(build).where("symbols.id", "in", markedList<number>("ids"));
const BY_NAME = (build: Builder) => symbolsWithFiles(build).where("name", "in", markedList<string>("names"));
const BY_RANGE = (build: Builder) =>
  symbolsWithFiles(build)
    .where("symbols.id", ">=", marked<number>("first"))
    .where("symbols.id", "<", marked<number>("next"))
    .orderBy("ordinal");
const relatedFrom = (from: "source_id" | "target_id") => (build: Builder) =>
  build
    .selectFrom("relations")
    .select(`${from === "source_id" ? "target_id" : "source_id"} as id`)
    .where(from, "in", markedList<number>("ids"))
    .where("kind", "=", marked<RelationKind>("kind"));
const RELATED = { source_id: relatedFrom("source_id"), target_id: relatedFrom("target_id") };

export function symbolsById({ database }: Graph, ids: Iterable<number>): StoredSymbol[] {
  return database.reuse(BY_ID, { ids: JSON.stringify([...ids]) }).sort(byPlace);
}

export function symbolsNamed({ database }: Graph, names: string[]): StoredSymbol[] {
  return database.reuse(BY_NAME, { names: JSON.stringify(names) }).sort(byPlace);
}

/** In the order of the file's outline. */
export function symbolsOfFile(graph: Graph, fileId: number): StoredSymbol[] {
  return graph.database.reuse(BY_RANGE, { first: symbolId(fileId, 0), next: symbolId(fileId + 1, 0) });
}

/** The other ends of relations that start (`source_id`) or end (`target_id`) at the symbols. */
export function related(
  { database }: Graph,
  kind: RelationKind,
  from: "source_id" | "target_id",
  ids: Iterable<number>,
): number[] {
  const rows = database.reuse(RELATED[from], { ids: JSON.stringify([...ids]), kind });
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

/** Whether a test runner would run it, or the file that it stands for. */
export function isTest(symbol: Pick<StoredSymbol, "file" | "flags">): boolean {
  return (symbol.flags & SymbolFlag.test) !== 0 || isTestFile(symbol.file);
}
