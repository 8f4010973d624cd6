import { getOrInsert, groupBy } from "@worklore/kernel";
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
  /** On how many lines. */
  times: number;
}

const USERS = (build: Builder) =>
  build
    .selectFrom("edges")
    .select(["source_id", "target_id", "kind", "lines"])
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
    .flatMap(({ source_id, target_id, kind, lines }) => {
      const user = { id: source_id, kind: EDGE_KINDS[kind] as EdgeKind, times: lines.split(",").length };
      return (standsFor.get(target_id) ?? []).map((of) => ({ ...user, of }));
    });
}

/** What calls the methods that these override. `base` is the one that is called. */
export function dispatchersOf(graph: Graph, symbols: readonly StoredSymbol[]): (User & { base: StoredSymbol })[] {
  const pairs = symbols
    .filter(({ kind }) => kind === "method")
    .flatMap((method) =>
      closure([method], (level) => relatedMethods(graph, level, "up")).map((base) => ({ method, base })),
    );
  const bases = [...new Map(pairs.map(({ base }) => [base.id, base])).values()];
  const users = groupBy(usersOf(graph, bases), ({ of }) => of);
  return pairs.flatMap(({ method, base }) =>
    (users.get(base.id) ?? []).map((user) => ({ ...user, of: method.id, base })),
  );
}
