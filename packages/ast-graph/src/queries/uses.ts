import { sql } from "kysely";
import { EDGE_KINDS, type EdgeKind, edgeCode } from "../facts/edge-kinds.js";
import type { Graph } from "../indexing/live-graph.js";
import { byPlace, compareText, listOf } from "./symbols.js";

/** A line on which a symbol uses another. */
export interface Use {
  source_id: number;
  target_id: number;
  kind: EdgeKind;
  /** As written. */
  name: string;
  user: string;
  file: string;
  line: number;
}

function selectEdges({ database }: Graph) {
  // A cross join keeps SQLite from starting with the symbols.
  return database.build
    .selectFrom("edges")
    .crossJoin("symbols")
    .crossJoin("files")
    .whereRef("symbols.id", "=", "source_id")
    .whereRef("files.id", "=", "symbols.file_id")
    .select(["source_id", "target_id", "edges.kind", "edges.name", "lines", "qualified_name as user", "path as file"]);
}

function toUses(graph: Graph, query: ReturnType<typeof selectEdges>): Use[] {
  const uses: Use[] = [];
  for (const { source_id, target_id, kind, name, lines, user, file } of graph.database.all(query)) {
    for (const line of lines.split(",")) {
      uses.push({ source_id, target_id, kind: EDGE_KINDS[kind] as EdgeKind, name, user, file, line: Number(line) });
    }
  }
  return uses.sort((a, b) => byPlace(a, b) || compareText(a.name, b.name) || compareText(a.user, b.user));
}

// The literals below let SQLite see that its partial indexes apply.

export function usesOf(graph: Graph, ids: Iterable<number>, kinds: EdgeKind[]): Use[] {
  const query = selectEdges(graph).where("target_id", ">", sql.lit(0)).where("target_id", "in", listOf(ids));
  return toUses(graph, query.where("edges.kind", "in", kinds.map(edgeCode)));
}

export function usesBy(graph: Graph, ids: Iterable<number>, kinds: EdgeKind[]): Use[] {
  return toUses(
    graph,
    selectEdges(graph).where("source_id", "in", listOf(ids)).where("edges.kind", "in", kinds.map(edgeCode)),
  );
}

/** Calls and other uses of these names whose target could not be worked out. */
export function unresolvedUses(graph: Graph, names: Iterable<string>, language: string): Use[] {
  const query = selectEdges(graph)
    .where("edges.kind", ">=", sql.lit(edgeCode("unresolved")))
    .where("edges.name", "in", listOf(names));
  return toUses(graph, query.where("language", "=", language));
}

export function allUses(graph: Graph, kinds: EdgeKind[]): Use[] {
  return toUses(graph, selectEdges(graph).where("edges.kind", "in", kinds.map(edgeCode)));
}
