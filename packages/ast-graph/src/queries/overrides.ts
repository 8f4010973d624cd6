import { byPlace, getOrInsert, memoize } from "@worklore/kernel";
import { sql } from "kysely";
import { isClassLike } from "../facts/outline.js";
import type { Graph } from "../indexing/live-graph.js";
import { languageNamed } from "../languages/registry.js";
import {
  asList,
  type Builder,
  type Direction,
  idsOf,
  marked,
  markedList,
  membersOf,
  related,
  type StoredSymbol,
  symbolsById,
  symbolsNamed,
} from "./symbols.js";

const isStructural = ({ language }: StoredSymbol): boolean => languageNamed(language).structuralInterfaces === true;

/** The types that these extend or implement (`up`), or that extend or implement these (`down`). */
export function relatedTypes(graph: Graph, types: StoredSymbol[], direction: Direction): StoredSymbol[] {
  const implicit = types.filter(isStructural).flatMap((type) => byMethodSet(graph, type, direction));
  return [...related(graph, "inherits", direction, types), ...implicit].sort(byPlace);
}

/** The methods that these override or implement (`up`), or that override or implement these (`down`). */
export function relatedMethods(graph: Graph, methods: StoredSymbol[], direction: Direction): StoredSymbol[] {
  const implicit = methods.filter(isStructural).flatMap((method) => {
    const owner = method.kind === "method" && ownerOf(graph, method);
    const types = owner ? byMethodSet(graph, owner, direction, method.name) : [];
    return types.flatMap((type) => methodSet(graph, type).get(method.name) ?? []);
  });
  return [...related(graph, "overrides", direction, methods), ...implicit].sort(byPlace);
}

const OVERRIDERS = (build: Builder) =>
  build
    .selectFrom("relations")
    .select(sql<number>`count(DISTINCT source_id)`.as("count"))
    .where("kind", "=", sql.lit("overrides"))
    .where("target_id", "=", marked<number>("id"));

/** How many methods `relatedMethods` gives below this one. */
export function countOverriders(graph: Graph, method: StoredSymbol): number {
  if (isStructural(method)) return relatedMethods(graph, [method], "down").length;
  return graph.database.reuse(OVERRIDERS, { id: method.id })[0]?.count ?? 0;
}

/** The project's types that these are declared to extend or implement, at any distance, nearest first. */
export function ancestorsOf(graph: Graph, types: StoredSymbol[]): StoredSymbol[] {
  // Unlike a closure, this includes a given type that is the ancestor of another.
  const ancestors = new Map<number, StoredSymbol>();
  for (let level = types; level.length > 0; ) {
    level = related(graph, "inherits", "up", level).filter(({ id }) => !ancestors.has(id));
    for (const type of level) ancestors.set(type.id, type);
  }
  return [...ancestors.values()];
}

const OUTSIDE_BASES = (build: Builder) =>
  build
    .selectFrom("relations")
    .select("name")
    .distinct()
    .where("kind", "=", sql.lit("inherits"))
    .where("source_id", "in", markedList<number>("ids"))
    // The plus keeps SQLite from starting with every relation that has no target.
    .where(sql<boolean>`+target_id = 0`)
    .orderBy("name");

/** The sorted names of the types' bases that are a library's. The empty name is a base that could not be resolved. */
export function outsideBases({ database }: Graph, types: StoredSymbol[]): string[] {
  return database.reuse(OUTSIDE_BASES, { ids: asList(idsOf(types)) }).map(({ name }) => name);
}

/** A symbol that a walk has come to, after this many steps. */
export interface Step extends StoredSymbol {
  depth: number;
}

/** Follows a relation to its end, and gives each symbol with its distance. */
export function closure(start: StoredSymbol[], next: (level: StoredSymbol[]) => StoredSymbol[]): Step[] {
  const seen = new Set(idsOf(start));
  const reached: Step[] = [];
  for (let level = start, depth = 1; level.length > 0; depth++) {
    level = next(level).filter(({ id }) => !seen.has(id) && seen.add(id));
    for (const symbol of level) reached.push({ ...symbol, depth });
  }
  return reached;
}

const parentsByGraph = memoize((_: Graph) => new Map<number, StoredSymbol | undefined>());

export function ownerOf(graph: Graph, member: StoredSymbol): StoredSymbol | undefined {
  const id = member.parent_id ?? 0;
  const parent = getOrInsert(parentsByGraph(graph), id, () => symbolsById(graph, [id])[0]);
  const mayLieOutside = member.kind !== "function" && !isClassLike(parent?.kind ?? "");
  return (mayLieOutside ? related(graph, "extends", "up", [member])[0] : undefined) ?? parent;
}

const methodSets = new WeakMap<Graph, Map<number, Map<string, StoredSymbol>>>();

/** A type's methods by name, with those of the types that it embeds. */
function methodSet(graph: Graph, type: StoredSymbol): Map<string, StoredSymbol> {
  const known = methodSets.get(graph) ?? new Map<number, Map<string, StoredSymbol>>();
  methodSets.set(graph, known);
  let methods = known.get(type.id);
  if (!methods) {
    const members = [type, ...ancestorsOf(graph, [type])].flatMap((each) => membersOf(graph, each));
    const farthestFirst = members.filter(({ kind }) => kind === "method").reverse();
    methods = new Map(farthestFirst.map((method) => [method.name, method]));
    known.set(type.id, methods);
  }
  return methods;
}

/** Where a type implements an interface just by having its methods: the interfaces of a type, or the types of one. */
function byMethodSet(graph: Graph, type: StoredSymbol, direction: Direction, sharedMethod?: string): StoredSymbol[] {
  const own = methodSet(graph, type);
  if (own.size === 0 || (direction === "down" && type.kind !== "interface")) return [];
  const owners = symbolsNamed(graph, sharedMethod ? [sharedMethod] : own.keys())
    .filter(({ kind, language }) => kind === "method" && language === type.language)
    .flatMap((method) => ownerOf(graph, method) ?? []);
  const embedders = closure(owners, (level) => related(graph, "inherits", "down", level));
  return [...owners, ...embedders].filter((other) => {
    if (other.id === type.id || (direction === "up" && other.kind !== "interface")) return false;
    const [required, offered] = direction === "up" ? [methodSet(graph, other), own] : [own, methodSet(graph, other)];
    return [...required.keys()].every((name) => offered.has(name));
  });
}

/** Each declared base of each type: its qualified name if it is the project's, else as written. Empty if unknown. */
export function allBases({ database }: Graph): { type: string; file_id: number; base: string }[] {
  return database.all(
    database.build
      .selectFrom("relations")
      .innerJoin("symbols as type", "type.id", "source_id")
      .leftJoin("symbols as base", "base.id", "target_id")
      .select(["type.qualified_name as type", "relations.file_id"])
      .select(sql<string>`coalesce(base.qualified_name, relations.name)`.as("base"))
      .where("relations.kind", "=", "inherits"),
  );
}
