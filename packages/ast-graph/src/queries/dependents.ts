import { sql } from "kysely";
import { EDGE_KINDS, edgeCode } from "../facts/edge-kinds.js";
import { isClassLike } from "../facts/outline.js";
import type { Graph } from "../indexing/live-graph.js";
import { isTestFile } from "../languages/classify-file.js";
import { keyOf, SymbolFlag } from "../store/graph-schema.js";
import { closure, relatedMethods, relatedTypes } from "./overrides.js";
import {
  compareText,
  idsOf,
  listOf,
  related,
  type StoredSymbol,
  type SymbolSummary,
  summarize,
  symbolsById,
} from "./symbols.js";

export type Link = "calls" | "references" | "imports" | "overrides" | "inherits" | "dispatch";

export interface Dependent extends SymbolSummary {
  /** How many steps lie between it and the change. */
  depth: number;
  /** How it depends on the step before. `dispatch` is a call of a method that that step overrides. */
  link: Link;
}

/** A file of tests that reaches a change. */
export interface TestFile {
  file: string;
  /** The first few tests in it that reach the change; none where the file's tests have no names. */
  tests: string[];
  /** Of its nearest test. */
  depth: number;
}

/** A symbol that depends on a change, `depth` steps away from it. */
export interface Reached {
  symbol: StoredSymbol;
  depth: number;
  link: Link;
}

const TESTS_PER_FILE = 5;

/** Everything that depends on the seeds, nearest first. `callers` are known to, though no edge shows it. */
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
    for (const [id, link] of usersOf(graph, level, depth === 1)) add(id, link);
    const bases = closure(level, (methods) => relatedMethods(graph, methods, "up"));
    for (const [id] of usersOf(graph, bases, false)) add(id, "dispatch");
    for (const { id } of depth === 1 ? callers : []) add(id, "calls");
    level = symbolsById(graph, links.keys());
    for (const symbol of level) {
      seen.add(symbol.id);
      reached.push({ symbol, depth, link: links.get(symbol.id) as Link });
    }
  }
  return reached;
}

/** A use of a prototype is one of its definition, and the other way round. */
function usersOf(graph: Graph, symbols: StoredSymbol[], followsImports: boolean): [id: number, link: Link][] {
  const { database } = graph;
  const prototypes = related(graph, "defines", "up", symbols);
  const ids = idsOf(symbols.concat(prototypes, related(graph, "defines", "down", symbols)));
  const kinds = EDGE_KINDS.slice(0, EDGE_KINDS.indexOf("imports") + Number(followsImports));
  const rows = database.all(
    database.build
      .selectFrom("edges")
      .select(["source_id", "target_id", "kind"])
      .where("target_id", ">", sql.lit(0))
      .where("target_id", "in", listOf(ids))
      .where("kind", "in", kinds.map(edgeCode))
      .orderBy("kind"),
  );
  return rows.flatMap(({ source_id, target_id, kind }): [number, Link][] => {
    const name = EDGE_KINDS[kind];
    // Importing a symbol shows in its uses. Importing a module runs its top-level code.
    if (name === "imports") return keyOf(target_id) === 0 ? [[source_id, name]] : [];
    return [[source_id, name === "references" ? name : "calls"]];
  });
}

export function toDependent({ symbol, depth, link }: Reached): Dependent {
  return { ...summarize(symbol), depth, link };
}

/** The test files among what was reached, nearest first. */
export function testsAmong(reached: Pick<Reached, "symbol" | "depth">[]): TestFile[] {
  const files = new Map<string, TestFile>();
  for (const { symbol, depth } of reached) {
    const isMarked = (symbol.flags & SymbolFlag.test) !== 0;
    if (!isMarked && !isTestFile(symbol.file)) continue;
    const entry = files.get(symbol.file) ?? { file: symbol.file, tests: [], depth };
    files.set(symbol.file, entry);
    const isNamedTest = isMarked || (/^test/i.test(symbol.name) && symbol.kind !== "module");
    if (isNamedTest && entry.tests.length < TESTS_PER_FILE) entry.tests.push(symbol.name);
  }
  return [...files.values()].sort((a, b) => a.depth - b.depth || compareText(a.file, b.file));
}
