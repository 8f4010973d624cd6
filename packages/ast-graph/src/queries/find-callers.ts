import { type Context, count, type Page, type PageInput, paginate } from "@worklore/kernel";
import { isClassLike } from "../facts/outline.js";
import { type Graph, readGraph } from "../indexing/live-graph.js";
import { isTestOrSupport } from "../languages/classify-file.js";
import { languageNamed } from "../languages/registry.js";
import { SymbolFlag } from "../store/graph-schema.js";
import { blindSpots } from "./blind-spots.js";
import { type FoundSymbol, findSymbol } from "./find-symbol.js";
import { closure, ownerOf, relatedMethods } from "./overrides.js";
import { idsOf, membersOf, related, type SymbolSummary, summarize } from "./symbols.js";
import { type Use, unresolvedUses, usesOf } from "./uses.js";

export interface CallSite {
  caller: string;
  file: string;
  line: number;
  /** The callee as written. */
  name: string;
  /** Present if the caller is a test, or code that serves tests. */
  is_test?: true;
  /** For a possible caller: a call of a method that this overrides, a use as a value, or an unresolved use of its name. */
  reason?: "dispatch" | "reference" | "same_name";
}

export interface Callers extends Page<CallSite> {
  symbol: SymbolSummary;
  /** There may be more callers than are listed, for the `reasons` given. */
  lower_bound: boolean;
  reasons: string[];
  /** The first possible callers; absent when the list itself holds those. */
  possible?: Page<CallSite>;
}

const PREVIEWED_POSSIBLE = 10;
const LIST_CHARACTERS = 8_000;

export function findCallers(
  input: PageInput & { symbol: string; possible: boolean },
  context: Context,
): Promise<Callers> {
  return readGraph(context, (graph) => {
    const symbol = findSymbol(graph, input.symbol);
    const uses = usesOf(graph, callTargets(graph, symbol), ["calls", "implies", "references"]);
    const resolved = distinct(uses.filter(({ kind }) => kind !== "references").map((use) => toCallSite(use)));
    const possible = possibleCallers(graph, symbol, uses);
    const reasons = blindSpots(graph, symbol);
    if (possible.length > 0) reasons.unshift(count(possible.length, "possible caller"));
    return {
      symbol: summarize(symbol),
      ...paginate(input.possible ? possible : resolved, input, LIST_CHARACTERS),
      lower_bound: reasons.length > 0,
      reasons,
      ...(!input.possible && { possible: paginate(possible, { limit: PREVIEWED_POSSIBLE }) }),
    };
  });
}

/** Where constructors are overloaded, a construction's edge ends at one of them and not at the class. */
function callTargets(graph: Graph, symbol: FoundSymbol): number[] {
  const members = languageNamed(symbol.language).overloads && isClassLike(symbol.kind) ? membersOf(graph, symbol) : [];
  return idsOf([...symbol.definitions, ...members.filter(({ kind }) => kind === "constructor")]);
}

function possibleCallers(graph: Graph, symbol: FoundSymbol, uses: Use[]): CallSite[] {
  const methods = symbol.kind === "method" ? symbol.definitions : [];
  const overridden = closure(methods, (level) => relatedMethods(graph, level, "up"));
  const redeclared = languageNamed(symbol.language).inertDeclarations ? relatedMethods(graph, methods, "down") : [];
  const bases = idsOf([
    ...overridden,
    ...redeclared.filter(({ flags }) => flags & SymbolFlag.declaration),
    ...related(graph, "defines", "down", overridden),
  ]);
  const className = symbol.kind === "constructor" ? ownerOf(graph, symbol)?.name : undefined;
  const named = unresolvedUses(graph, [symbol.name, className ?? symbol.name], symbol.language);
  const certain = new Set(uses.filter(({ kind }) => kind !== "references").map(({ file, line }) => `${file}:${line}`));
  return distinct([
    ...usesOf(graph, bases, ["calls", "implies", "references"])
      .filter(({ source_id }) => !symbol.definitions.some(({ id }) => id === source_id))
      .map((use) => toCallSite(use, "dispatch")),
    ...uses.filter(({ kind }) => kind === "references").map((use) => toCallSite(use, "reference")),
    ...named.map((use) => toCallSite(use, "same_name")),
  ]).filter(({ file, line }) => !certain.has(`${file}:${line}`));
}

function toCallSite({ user, file, line, name }: Use, reason?: CallSite["reason"]): CallSite {
  const site: CallSite = { caller: user, file, line, name };
  if (isTestOrSupport(file)) site.is_test = true;
  if (reason) site.reason = reason;
  return site;
}

function distinct(sites: CallSite[]): CallSite[] {
  const seen = new Set<string>();
  return sites.filter(({ file, line, name }) => {
    const id = `${file}:${line} ${name}`;
    return !seen.has(id) && seen.add(id);
  });
}
