import { type Context, type Page, type PageInput, paginate, WorkloreError } from "@worklore/kernel";
import { isClassLike } from "../facts/outline.js";
import { readGraph } from "../indexing/live-graph.js";
import { findSymbol } from "./find-symbol.js";
import { closure, outsideBases, relatedMethods, relatedTypes, type Step } from "./overrides.js";
import { type Direction, type SymbolSummary, summarize } from "./symbols.js";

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
    const symbol = findSymbol(graph, input.symbol);
    const isType = isClassLike(symbol.kind) || symbol.kind === "type";
    if (!isType && !["method", "constructor", "field"].includes(symbol.kind)) {
      const nextStep = "Give a class, an interface or a method.";
      throw new WorkloreError("no_hierarchy", `${symbol.qualified_name} is a ${symbol.kind}.`, nextStep);
    }
    const relatedTo = isType ? relatedTypes : relatedMethods;
    const walk = (direction: Direction): Step[] =>
      closure(symbol.definitions, (level) => relatedTo(graph, level, direction));
    const describe = (steps: Step[], relation: Relative["relation"]): Relative[] =>
      steps.map((step) => ({ ...summarize(step), relation, depth: step.depth }));
    const above = walk("up");
    const relatives = [
      ...describe(above, isType ? "base" : "overrides"),
      ...describe(walk("down"), isType ? "subtype" : "overridden_by"),
    ];
    const outside_bases = outsideBases(graph, [...symbol.definitions, ...above]).map((name) => name || "(unresolved)");
    return { symbol: summarize(symbol), ...paginate(relatives, input), outside_bases };
  });
}
