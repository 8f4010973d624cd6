import { type Context, type Page, type PageInput, paginate, WorkloreError } from "@worklore/kernel";
import { isClassLike } from "../facts/outline.js";
import { readGraph } from "../indexing/live-graph.js";
import { findSymbol } from "./find-symbol.js";
import { closure, type Direction, relatedMethods, relatedTypes } from "./overrides.js";
import { listOf, type SymbolSummary, summarize } from "./symbols.js";

export interface Relative extends SymbolSummary {
  relation: "base" | "subtype" | "overrides" | "overridden_by";
  depth: number;
}

export interface Hierarchy extends Page<Relative> {
  symbol: SymbolSummary;
  /** Bases that are a library's, or could not be resolved. */
  outside_bases: string[];
}

export function getHierarchy(input: PageInput & { symbol: string }, context: Context): Promise<Hierarchy> {
  return readGraph(context, (graph) => {
    const { database } = graph;
    const symbol = findSymbol(graph, input.symbol);
    const isType = isClassLike(symbol.kind) || symbol.kind === "type";
    if (!isType && !["method", "constructor", "field"].includes(symbol.kind)) {
      throw new WorkloreError(
        "no_hierarchy",
        `${symbol.qualified_name} is a ${symbol.kind}.`,
        "Give a class, an interface or a method.",
      );
    }
    const walk = (direction: Direction): ReturnType<typeof closure> =>
      closure(symbol.definitions, (level) => (isType ? relatedTypes : relatedMethods)(graph, level, direction));
    const [above, below] = [walk("up"), walk("down")];
    const relatives = [
      ...above.map(
        (each): Relative => ({ ...summarize(each.symbol), relation: isType ? "base" : "overrides", depth: each.depth }),
      ),
      ...below.map(
        (each): Relative => ({
          ...summarize(each.symbol),
          relation: isType ? "subtype" : "overridden_by",
          depth: each.depth,
        }),
      ),
    ];
    const lineage = [...symbol.definitions, ...above.map((each) => each.symbol)].map(({ id }) => id);
    const inherited = database.all(
      database.build
        .selectFrom("relations")
        .select(["name", "target_id"])
        .where("source_id", "in", listOf(lineage))
        .where("kind", "=", "inherits"),
    );
    const outside = inherited.filter(({ target_id }) => target_id === 0).map(({ name }) => name || "(unresolved)");
    return { symbol: summarize(symbol), ...paginate(relatives, input), outside_bases: [...new Set(outside)].sort() };
  });
}
