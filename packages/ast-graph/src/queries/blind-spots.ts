import { count } from "@worklore/kernel";
import { isClassLike } from "../facts/outline.js";
import type { Graph } from "../indexing/live-graph.js";
import { languageNamed } from "../languages/registry.js";
import { IS_UNREAD, SymbolFlag } from "../store/graph-schema.js";
import { closure, outsideBases, ownerOf, relatedTypes } from "./overrides.js";
import type { Builder, StoredSymbol } from "./symbols.js";

/** Why a symbol may have callers that no edge shows, apart from unresolved calls of its name. */
export function blindSpots(graph: Graph, symbol: StoredSymbol): string[] {
  const reasons: string[] = [];
  if (languageNamed(symbol.language).implicitlyCalled.test(symbol.name) && symbol.kind !== "constructor")
    reasons.push("the language calls it implicitly");
  if (symbol.kind === "constructor") reasons.push("subclasses and the language may run a constructor implicitly");
  if (symbol.flags & SymbolFlag.decorated) reasons.push("a decorator or annotation may hand it to other code");

  const owner = symbol.kind === "method" ? ownerOf(graph, symbol) : undefined;
  if (owner && isClassLike(owner.kind)) {
    const [base] = outsideBases(graph, [owner, ...closure([owner], (level) => relatedTypes(graph, level, "up"))]);
    if (base !== undefined)
      reasons.push(`its class has a base outside the project (${base || "unknown"}), whose code may call it`);
  } else if (owner) {
    reasons.push("the object that it belongs to may be passed to code that calls it");
  }
  return [...reasons, ...unreadFiles(graph, symbol.language)];
}

const UNREAD_FILES = (build: Builder) => build.selectFrom("files").select("language").where(IS_UNREAD);

export function unreadFiles({ database }: Graph, language?: string): string[] {
  const unread = database.reuse(UNREAD_FILES).filter((file) => language === undefined || file.language === language);
  return unread.length > 0 ? [`${count(unread.length, "file")} could not be read in full (see get_overview)`] : [];
}
