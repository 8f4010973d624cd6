import { isClassLike } from "../facts/outline.js";
import type { Graph } from "../indexing/live-graph.js";
import { closure, relatedMethods, relatedTypes } from "../queries/overrides.js";
import { idsOf, type StoredSymbol, type SymbolSummary, summarize, symbolsById } from "../queries/symbols.js";
import { keyOf } from "../store/symbol-ids.js";
import { basesOf, usersOf } from "./links.js";

export type Link = "calls" | "references" | "imports" | "overrides" | "inherits" | "dispatch";

export interface Dependent extends SymbolSummary {
  /** How many steps lie between it and the change. */
  depth: number;
  /** How it depends on the step before. `dispatch` is a call of a method that that step overrides. */
  link: Link;
}

/** A symbol that depends on a change, `depth` steps away from it. */
export interface Reached {
  symbol: StoredSymbol;
  depth: number;
  link: Link;
}

/** Everything that is known to depend on the seeds, nearest first. `callers` are known to, though no edge shows it. */
export function dependentsOf(
  graph: Graph,
  seeds: StoredSymbol[],
  maxDepth: number,
  callers: StoredSymbol[] = [],
): Reached[] {
  const seen = new Set(idsOf(seeds));
  const reached: Reached[] = [];
  // What overrides or extends the changed code must follow it. Its callers' siblings need not.
  const heirs = closure(seeds, (level) => {
    const types = level.filter(({ kind }) => isClassLike(kind));
    return [...relatedMethods(graph, level, "down"), ...relatedTypes(graph, types, "down")];
  });
  let level = seeds;
  for (let depth = 1; depth <= maxDepth && (depth === 1 || level.length > 0); depth++) {
    const links = new Map<number, Link>();
    const add = (id: number, link: Link): void => {
      if (!seen.has(id) && !links.has(id)) links.set(id, link);
    };
    for (const { id, kind } of heirs.filter((heir) => heir.depth === depth))
      add(id, isClassLike(kind) ? "inherits" : "overrides");
    const users = usersOf(graph, level);
    for (const { id, kind } of users) if (kind === "calls" || kind === "implies") add(id, "calls");
    for (const { id, kind, of } of users) {
      // Importing a symbol shows in its uses. Importing a module runs its top-level code.
      if (kind === "references" || (kind === "imports" && depth === 1 && keyOf(of) === 0)) add(id, kind);
    }
    const bases = new Map(basesOf(graph, level).map(({ base }) => [base.id, base]));
    for (const { id, kind } of usersOf(graph, [...bases.values()])) if (kind !== "imports") add(id, "dispatch");
    for (const { id } of depth === 1 ? callers : []) add(id, "calls");
    level = symbolsById(graph, links.keys());
    for (const symbol of level) {
      seen.add(symbol.id);
      reached.push({ symbol, depth, link: links.get(symbol.id) as Link });
    }
  }
  return reached;
}

export function toDependent({ symbol, depth, link }: Reached): Dependent {
  return { ...summarize(symbol), depth, link };
}
