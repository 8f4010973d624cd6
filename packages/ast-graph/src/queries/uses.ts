import { byPlace } from "@worklore/kernel";
import { sql } from "kysely";
import { EDGE_KINDS, type EdgeKind, edgeCode } from "../facts/edge-kinds.js";
import type { Graph } from "../indexing/live-graph.js";
import { idRange } from "../store/symbol-ids.js";
import { asList, type Builder, compareText, marked, markedList, SHOWN_NAME } from "./symbols.js";

/** A line on which a symbol uses another. */
export interface Use {
  source_id: number;
  target_id: number;
  kind: EdgeKind;
  /** As written. */
  name: string;
  /** The path of a target in a library; else empty. */
  library: string;
  user: string;
  file: string;
  language: string;
  line: number;
}

function selectEdges(build: Builder) {
  // A cross join keeps SQLite from starting with the symbols.
  return build
    .selectFrom("edges")
    .crossJoin("symbols")
    .crossJoin("files")
    .whereRef("symbols.id", "=", "source_id")
    .whereRef("files.id", "=", "symbols.file_id")
    .select(["source_id", "target_id", "edges.kind", "edges.name", "library", "lines"])
    .select([SHOWN_NAME.as("user"), "path as file", sql<string>`language`.as("language")]);
}

function toUses(graph: Graph, query: typeof selectEdges, values: Record<string, string | number>): Use[] {
  const uses: Use[] = [];
  for (const edge of graph.database.reuse(query, values)) {
    // Spelled out, since copying with a spread takes several times as long.
    const { source_id, target_id, name, library, user, file, language } = edge;
    const kind = EDGE_KINDS[edge.kind] as EdgeKind;
    for (const line of edge.lines.split(",")) {
      uses.push({ source_id, target_id, name, library, user, file, language, kind, line: Number(line) });
    }
  }
  return uses.sort((a, b) => byPlace(a, b) || compareText(a.name, b.name) || compareText(a.user, b.user));
}

const OPEN_KINDS: EdgeKind[] = ["external", "library", "unresolved", "mentions"];
const ofKinds = (build: Builder) => selectEdges(build).where("edges.kind", "in", markedList<number>("kinds"));
const BY_SOURCE = (build: Builder) => ofKinds(build).where("source_id", "in", markedList<number>("ids"));
// The literals let SQLite see that its partial indexes apply.
const BY_TARGET = (build: Builder) =>
  ofKinds(build).where("target_id", ">", sql.lit(0)).where("target_id", "in", markedList<number>("ids"));
const IS_OPEN = sql<boolean>`edges.kind IN (${sql.join(OPEN_KINDS.map((kind) => sql.lit(edgeCode(kind))))})`;
const COMMON_NAMES = () => sql<{ name: string }>`SELECT value AS name FROM json_each(@names) WHERE EXISTS (
  SELECT 1 FROM edges WHERE target_id = 0 AND name = value AND ${IS_OPEN} LIMIT 1 OFFSET @most)`;
const BY_NAME = (build: Builder) =>
  selectEdges(build)
    .where("target_id", "=", sql.lit(0))
    .where("edges.name", "in", markedList<string>("names"))
    .where(IS_OPEN);

export function usesOf(graph: Graph, ids: Iterable<number>, kinds: EdgeKind[]): Use[] {
  return toUses(graph, BY_TARGET, { ids: asList(ids), kinds: asList(kinds.map(edgeCode)) });
}

/** The lines on which the symbols use others in one of these ways, by file and line. */
export function usesBy(graph: Graph, ids: Iterable<number>, kinds: EdgeKind[]): Use[] {
  return toUses(graph, BY_SOURCE, { ids: asList(ids), kinds: asList(kinds.map(edgeCode)) });
}

/** Calls and other uses of these names that lead to a library, or that could not be worked out. */
export function openUses(graph: Graph, names: Iterable<string>): Use[] {
  return toUses(graph, BY_NAME, { names: asList(names) });
}

/** Those of the names that have more than `most` open uses, as far as that can be told without loading them. */
export function commonNames({ database }: Graph, names: Iterable<string>, most: number): Set<string> {
  return new Set(database.reuse(COMMON_NAMES, { names: asList(names), most }).map(({ name }) => name));
}

const COUNT = (build: Builder) =>
  build
    .selectFrom("edges")
    .select("kind")
    .where("target_id", ">", sql.lit(0))
    .where("target_id", "=", marked<number>("id"))
    .limit(marked<number>("most"));

/** How many uses a symbol has, counted up to `most`. The lines on which one user names it in one way are one use. */
export function countUses({ database }: Graph, id: number, most: number): number {
  return database.reuse(COUNT, { id, most }).length;
}

const INTO_FILE = (build: Builder) =>
  build
    .selectFrom("edges")
    .select("kind")
    // SQLite starts from the first lower bound that it is given.
    .where("target_id", ">=", marked<number>("first"))
    .where("target_id", ">", sql.lit(0))
    .where("target_id", "<", marked<number>("next"))
    .where(sql<boolean>`source_id NOT BETWEEN ${marked("first")} AND ${marked("next")} - 1`)
    .limit(marked<number>("most"));

/** How many uses the symbols of a file have in other files, counted up to `most`. */
export function countUsesOfFile({ database }: Graph, fileId: number, most: number): number {
  return database.reuse(INTO_FILE, { ...idRange(fileId), most }).length;
}

const IN_FILE = (build: Builder) =>
  ofKinds(build).where("source_id", ">=", marked<number>("first")).where("source_id", "<", marked<number>("next"));

export function usesInFile(graph: Graph, fileId: number, kinds: EdgeKind[]): Use[] {
  return toUses(graph, IN_FILE, { ...idRange(fileId), kinds: asList(kinds.map(edgeCode)) });
}

export function allUses(graph: Graph, kinds: EdgeKind[]): Use[] {
  return toUses(graph, ofKinds, { kinds: asList(kinds.map(edgeCode)) });
}
