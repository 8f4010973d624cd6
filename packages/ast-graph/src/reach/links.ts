import { getOrInsert } from "@worklore/kernel";
import { sql } from "kysely";
import { EDGE_KINDS, type EdgeKind, edgeCode } from "../facts/edge-kinds.js";
import type { Graph } from "../indexing/live-graph.js";
import { languageNamed } from "../languages/registry.js";
import { closure, relatedMethods } from "../queries/overrides.js";
import { asList, type Builder, markedList, related, type StoredSymbol } from "../queries/symbols.js";

/** An edge, seen from its target. */
export interface User {
  /** The symbol that is used. */
  of: number;
  id: number;
  kind: EdgeKind;
}

const USERS = (build: Builder) =>
  build
    .selectFrom("edges")
    .select(["source_id", "target_id", "kind"])
    .where("target_id", ">", sql.lit(0))
    .where("target_id", "in", markedList<number>("ids"))
    .where("kind", "<=", sql.lit(edgeCode("imports")));

/** What calls, names or imports the symbols. A use of a prototype is one of its definition, and the other way round. */
export function usersOf(graph: Graph, symbols: readonly StoredSymbol[]): User[] {
  const standsFor = new Map(symbols.map(({ id }) => [id, [id]]));
  for (const symbol of symbols.filter(({ language }) => languageNamed(language).hasPrototypes)) {
    const twins = [...related(graph, "defines", "up", [symbol]), ...related(graph, "defines", "down", [symbol])];
    for (const { id } of twins) getOrInsert(standsFor, id, () => []).push(symbol.id);
  }
  return graph.database
    .reuse(USERS, { ids: asList(standsFor.keys()) })
    .flatMap(({ source_id: id, target_id, kind }) =>
      (standsFor.get(target_id) ?? []).map((of) => ({ of, id, kind: EDGE_KINDS[kind] as EdgeKind })),
    );
}

/** Each of the methods among these, with each method that it overrides. */
export function basesOf(
  graph: Graph,
  symbols: readonly StoredSymbol[],
): { method: StoredSymbol; base: StoredSymbol }[] {
  return symbols
    .filter(({ kind }) => kind === "method")
    .flatMap((method) =>
      closure([method], (level) => relatedMethods(graph, level, "up")).map((base) => ({ method, base })),
    );
}
