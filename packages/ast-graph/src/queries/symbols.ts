import { byPlace } from "@worklore/kernel";
import { type RawBuilder, sql } from "kysely";
import type { RelationKind } from "../facts/edge-kinds.js";
import type { SymbolKind } from "../facts/outline.js";
import type { Graph } from "../indexing/live-graph.js";
import type { GraphDatabase, SymbolRow } from "../store/graph-schema.js";
import { idRange } from "../store/symbol-ids.js";

/** A definition with its file. Its ids hold only within one call of `readGraph`. */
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

/** A route goes by its method and whole path, and a command by its name, which are their signatures. */
export function shownName({ kind, signature, qualified_name }: SymbolRow): string {
  return ((kind === "route" || kind === "command") && signature) || qualified_name;
}

/** The same in SQL. */
export const SHOWN_NAME: RawBuilder<string> = sql`iif(symbols.kind IN ('route', 'command'), signature, qualified_name)`;

export function summarize(symbol: StoredSymbol & Pick<SymbolSummary, "also_matches">): SymbolSummary {
  const { kind, file, line, end_line, also_matches } = symbol;
  const summary: SymbolSummary = { qualified_name: shownName(symbol), kind, file, line, end_line };
  if (also_matches) summary.also_matches = also_matches;
  return summary;
}

export function summarizeFully(symbol: StoredSymbol): SymbolSummary {
  const { signature, summary } = symbol;
  return {
    ...summarize(symbol),
    ...(signature && signature !== shownName(symbol) && { signature }),
    ...(summary && { summary }),
  };
}

export const idsOf = (items: readonly { id: number }[]): number[] => items.map(({ id }) => id);

/** The value for a `markedList`. */
export const asList = (items: Iterable<unknown>): string => JSON.stringify([...items]);

/** A list as one parameter, so that a query has the same text whatever the list's length. */
export function listOf<Item extends number | string>(items: Iterable<Item>): RawBuilder<Item> {
  return sql<Item>`(SELECT value FROM json_each(${asList(items)}))`;
}

/** The place of a value, or of a list in JSON, in a query that is compiled once. */
export const marked = <Value>(name: string): RawBuilder<Value> => sql<Value>`${sql.raw(`@${name}`)}`;
export const markedList = <Item>(name: string): RawBuilder<Item> =>
  sql<Item>`(SELECT value FROM json_each(${marked(name)}))`;

export type Builder = GraphDatabase["build"];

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
const ENTRIES = (build: Builder) => BY_RANGE(build).where("kind", "in", sql<SymbolKind>`('route', 'command')`);
const NAMESAKES = (build: Builder) =>
  build
    .selectFrom("symbols")
    .innerJoin("files", "files.id", "symbols.file_id")
    .select(["name", "language", sql<number>`sum(kind != 'module')`.as("count")])
    .where("name", "in", markedList<string>("names"))
    .groupBy(["name", "language"]);
const relatedBy = (from: "source_id" | "target_id", to: typeof from) => (build: Builder) => {
  const relations = build.selectFrom("relations").where("relations.kind", "=", marked<RelationKind>("kind"));
  const ends = relations.select(to).where(from, "in", markedList<number>("ids"));
  return symbolsWithFiles(build).where("symbols.id", "in", ends);
};
const RELATED = { up: relatedBy("source_id", "target_id"), down: relatedBy("target_id", "source_id") };

/** The symbols with these ids, by file and line. */
export function symbolsById({ database }: Graph, ids: Iterable<number>): StoredSymbol[] {
  return database.reuse(BY_ID, { ids: asList(ids) }).sort(byPlace);
}

/** The symbols whose own name is one of these, by file and line. Modules and constructors are among them. */
export function symbolsNamed({ database }: Graph, names: Iterable<string>): StoredSymbol[] {
  return database.reuse(BY_NAME, { names: asList(names) }).sort(byPlace);
}

/** A file's symbols in the order of its outline, with the module first. */
export function symbolsOfFile(graph: Graph, fileId: number): StoredSymbol[] {
  return graph.database.reuse(BY_RANGE, idRange(fileId));
}

/** A file's routes and commands. */
export function entriesOfFile(graph: Graph, fileId: number): StoredSymbol[] {
  return graph.database.reuse(ENTRIES, idRange(fileId));
}

/** How many symbols other than modules have each of the names, by `${language} ${name}`. */
export function countNamesakes({ database }: Graph, names: Iterable<string>): Map<string, number> {
  const rows = database.reuse(NAMESAKES, { names: asList(names) });
  return new Map(rows.map(({ language, name, count }) => [`${language} ${name}`, count]));
}

/** `up` leads to a base, an overridden method, a prototype or an extended type; `down` leads back from those. */
export type Direction = keyof typeof RELATED;

/** The other ends of the symbols' relations of one kind, by file and line. */
export function related(
  graph: Graph,
  kind: RelationKind,
  direction: Direction,
  symbols: { id: number }[],
): StoredSymbol[] {
  if (symbols.length === 0) return [];
  return graph.database.reuse(RELATED[direction], { ids: asList(idsOf(symbols)), kind }).sort(byPlace);
}

/** The ids of the `outer` symbols, and of all that lies inside them among the symbols of their files. */
export function idsWithin(outer: StoredSymbol[], symbols: StoredSymbol[]): Set<number> {
  const ids = new Set(idsOf(outer));
  for (const { id, parent_id } of symbols) if (ids.has(parent_id ?? 0)) ids.add(id);
  return ids;
}

/** What is declared right inside a symbol, and the members that are written outside it. */
export function membersOf(graph: Graph, symbol: StoredSymbol): StoredSymbol[] {
  const inside = symbolsOfFile(graph, symbol.file_id).filter(({ parent_id }) => parent_id === symbol.id);
  return [...inside, ...related(graph, "extends", "down", [symbol])];
}

export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
