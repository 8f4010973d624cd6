import { getOrInsert, memoize } from "@worklore/kernel";
import { isClassLike } from "../facts/outline.js";
import { isLoadedByName } from "../frameworks/routes/file-roles.js";
import type { Graph } from "../indexing/live-graph.js";
import { isTestFile } from "../languages/classify-file.js";
import { languageNamed } from "../languages/registry.js";
import { SymbolFlag } from "../store/graph-schema.js";
import { closure, outsideBases, ownerOf, relatedTypes } from "./overrides.js";
import type { StoredSymbol } from "./symbols.js";

/** Bases that call nothing of their subclasses' own. */
const INERT_BASE = /^(\w*(Error|Exception|Warning)|(Int|Str)?Enum|NamedTuple|TypedDict|Serializable|Cloneable)$/;
const PRIVATE = /^(?:#|__\w*[^_]$)/;

const supertypesByGraph = memoize((_: Graph) => new Map<number, StoredSymbol[]>());
const basesByGraph = new WeakMap<Graph, Map<number, string | null>>();

/** Whether a test runner calls it as a test. */
export function isTestCase({ kind, name, flags, file }: StoredSymbol): boolean {
  return (
    (flags & SymbolFlag.test) !== 0 ||
    (/^test/i.test(name) && (kind === "function" || kind === "method") && isTestFile(file))
  );
}

/** The name by which a template uses a getter or a setter: `fullName` for `getFullName`. */
export function propertyOf({ kind, name, language }: StoredSymbol): string | undefined {
  const property = kind === "method" ? languageNamed(language).accessors?.exec(name)?.[1] : undefined;
  return property?.replace(/^./, (capital) => capital.toLowerCase());
}

/** Why code outside the repository may call a symbol, which no text inside it need show. */
export function blindSpots(graph: Graph, symbol: StoredSymbol): string[] {
  const { kind, name, flags, file, signature } = symbol;
  if (kind === "route") return ["clients outside the repository may request it"];
  if (kind === "command") return ["people and scripts may run it"];
  if (isTestCase(symbol)) return [];
  const reasons: string[] = [];
  if (kind === "constructor") reasons.push("subclasses and the language may run a constructor implicitly");
  else if (languageNamed(symbol.language).implicitlyCalled.test(name)) reasons.push("the language calls it implicitly");
  if (flags & SymbolFlag.decorated) reasons.push("a decorator or annotation may hand it to other code");
  if (isLoadedByName(file) && (kind === "module" || signature?.startsWith("export") || flags & SymbolFlag.default))
    reasons.push("a framework loads its file by name, and may use what that exports");

  const isPrivate = PRIVATE.test(name) || signature?.startsWith("private ");
  const owner = kind === "method" && !isPrivate ? ownerOf(graph, symbol) : undefined;
  const base = owner && isClassLike(owner.kind) ? callingBase(graph, owner) : null;
  if (base !== null)
    reasons.push(`its class has a base outside the project (${base || "unknown"}), whose code may call it`);
  if (owner && owner.flags & SymbolFlag.decorated && propertyOf(symbol))
    reasons.push("its class is annotated, so a library may use it as a property");
  if (owner && !isClassLike(owner.kind))
    reasons.push("the object that it belongs to may be passed to code that calls it");
  return reasons;
}

/** The name of a library's class that a type extends, and that may call its methods. Empty if unknown; null if none. */
export function callingBase(graph: Graph, type: StoredSymbol): string | null {
  const known = getOrInsert(basesByGraph, graph, () => new Map<number, string | null>());
  return getOrInsert(known, type.id, () => {
    const lineage = [type, ...closure([type], (level) => level.flatMap((each) => supertypesOf(graph, each)))];
    return outsideBases(graph, lineage).find((base) => !INERT_BASE.test(base)) ?? null;
  });
}

/** Many types share their ancestors. */
function supertypesOf(graph: Graph, type: StoredSymbol): StoredSymbol[] {
  return getOrInsert(supertypesByGraph(graph), type.id, () => relatedTypes(graph, [type], "up"));
}
