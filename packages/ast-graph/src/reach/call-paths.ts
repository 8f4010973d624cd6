import { getOrInsert, groupBy } from "@worklore/kernel";
import type { EdgeKind } from "../facts/edge-kinds.js";
import { isCallable, isClassLike, isTitled } from "../facts/outline.js";
import type { Graph } from "../indexing/live-graph.js";
import { isTestOrSupport } from "../languages/classify-file.js";
import { languageNamed } from "../languages/registry.js";
import { closure, relatedMethods } from "../queries/overrides.js";
import {
  idsOf,
  idsWithin,
  membersOf,
  related,
  type StoredSymbol,
  symbolsById,
  symbolsNamed,
  symbolsOfFile,
} from "../queries/symbols.js";
import { type Use, usesBy } from "../queries/uses.js";
import { SymbolFlag } from "../store/graph-schema.js";

/** One step of a call path. */
export interface Hop {
  from: StoredSymbol;
  to: StoredSymbol;
  /** In the file of `from`. */
  line: number;
  /**
   * `override` is a call of `base`, for which `to` may stand. `callback` names or defines a function without calling it,
   * and `value` names a variable that holds some. `same_name` is a call on a value of unknown type.
   */
  via: "call" | "request" | "route" | "override" | "callback" | "value" | "same_name";
  base?: StoredSymbol;
}

export interface CallPaths {
  /** The shortest first. A step that is only possible counts as longer than a call. */
  paths: Hop[][];
  /** How many symbols were followed. */
  searched: number;
  /** The search stopped at its limit. */
  isCut: boolean;
}

const LENGTHS: Record<Hop["via"], number> = {
  route: 1,
  call: 2,
  request: 2,
  override: 3,
  callback: 3,
  value: 3,
  same_name: 7,
};
/** A path is still given if it is this much longer than the shortest: one more call. */
const DETOUR = LENGTHS.call;
const MAX_SYMBOLS = 20_000;
/** An unresolved call of a name that more methods have says nothing of any one. */
const MAX_NAMESAKES = 4;
const FOLLOWED: EdgeKind[] = ["calls", "implies", "references", "unresolved"];

/** The shortest ways by which any of `from` may come to run any of `to`. A type or a file stands for all that it holds. */
export function callPaths(graph: Graph, from: StoredSymbol[], to: StoredSymbol[], most: number): CallPaths {
  const goals = new Set(idsOf(withContents(graph, to)));
  const starts = withContents(graph, from).filter(({ id }) => !goals.has(id));
  const allowsTests = [...from, ...to].some(({ file }) => isTestOrSupport(file));
  const hops = new HopFinder(graph);
  const lengths = new Map(starts.map(({ id }) => [id, 0]));
  const arrivals = new Map<number, Hop[]>();
  const queue = new Map([[0, starts]]);
  const endings: { hop: Hop; length: number }[] = [];
  let longest = Number.POSITIVE_INFINITY;
  let searched = 0;
  for (let length = 0; queue.size > 0 && length < longest && searched < MAX_SYMBOLS; length++) {
    const level = (queue.get(length) ?? []).filter(({ id }) => lengths.get(id) === length);
    queue.delete(length);
    searched += level.length;
    for (const hop of hops.from(level)) {
      const total = length + LENGTHS[hop.via];
      if (goals.has(hop.to.id)) {
        endings.push({ hop, length: total });
        longest = Math.min(longest, total + DETOUR);
      } else if (total < (lengths.get(hop.to.id) ?? longest) && (allowsTests || !isTestOrSupport(hop.to.file))) {
        lengths.set(hop.to.id, total);
        arrivals.set(hop.to.id, [hop]);
        getOrInsert(queue, total, () => []).push(hop.to);
      } else if (total === lengths.get(hop.to.id)) arrivals.get(hop.to.id)?.push(hop);
    }
  }
  const near = endings.filter(({ length }) => length <= longest).sort((a, b) => a.length - b.length);
  const paths = pathsEndingIn(
    near.map(({ hop }) => hop),
    arrivals,
    most,
  );
  return { paths, searched, isCut: searched >= MAX_SYMBOLS };
}

/** Of paths that are as long, the one that branches off earlier in the code comes first: a `try` before its `catch`. */
function pathsEndingIn(last: Hop[], arrivals: Map<number, Hop[]>, most: number): Hop[][] {
  const known = new Map<number, Hop[][]>();
  const through = (hop: Hop): Hop[][] => upTo(hop.from.id).map((path) => [...path, hop]);
  const upTo = (id: number): Hop[][] =>
    getOrInsert(known, id, () => {
      const hops = arrivals.get(id);
      return hops ? firstOfEach(hops).flatMap(through).sort(byLines).slice(0, most) : [[]];
    });
  return firstOfEach(last).slice(0, most).flatMap(through).slice(0, most);
}

/** One hop from each symbol. */
function firstOfEach(hops: Hop[]): Hop[] {
  return [...groupBy(hops, ({ from }) => from.id).values()].map(([hop]) => hop);
}

function byLines(one: Hop[], other: Hop[]): number {
  const parting = one.findIndex((hop, index) => hop !== other[index]);
  return (one[parting]?.line ?? 0) - (other[parting]?.line ?? 0);
}

function withContents(graph: Graph, symbols: StoredSymbol[]): StoredSymbol[] {
  const held = symbols.flatMap((symbol) => {
    if (symbol.kind !== "module") return isClassLike(symbol.kind) ? [symbol, ...membersOf(graph, symbol)] : symbol;
    const all = symbolsOfFile(graph, symbol.file_id);
    const ids = idsWithin([symbol], all);
    return all.filter(({ id }) => ids.has(id));
  });
  return [...held, ...related(graph, "defines", "down", held)];
}

/** Finds the steps out of symbols. It keeps what it looks up, so one serves a whole search. */
class HopFinder {
  readonly #graph: Graph;
  readonly #standIns = new Map<number, StoredSymbol[]>();
  readonly #namesakes = new Map<string, StoredSymbol[]>();
  readonly #children = new Map<number, Map<number | null, StoredSymbol[]>>();

  constructor(graph: Graph) {
    this.#graph = graph;
  }

  from(symbols: StoredSymbol[]): Hop[] {
    if (symbols.length === 0) return [];
    const uses = usesBy(this.#graph, idsOf(symbols), FOLLOWED);
    const targets = symbolsById(this.#graph, new Set(uses.map(({ target_id }) => target_id)));
    const byId = new Map([...symbols, ...targets].map((symbol) => [symbol.id, symbol]));
    const written = uses.flatMap((use) =>
      this.#along(use, byId.get(use.source_id) as StoredSymbol, byId.get(use.target_id)),
    );
    return [...written, ...symbols.flatMap((symbol) => this.#toNested(symbol))];
  }

  #along({ kind, line, name }: Use, from: StoredSymbol, target: StoredSymbol | undefined): Hop[] {
    if (!target) return this.#named(name, from).map((to) => ({ from, to, line, via: "same_name" }));
    const via = viaOf(kind, from, target);
    if (!via) return [];
    const bodies = languageNamed(target.language).hasPrototypes
      ? related(this.#graph, "defines", "down", [target])
      : [];
    return [
      ...(bodies.length > 0 ? bodies : [target]).map((to): Hop => ({ from, to, line, via })),
      ...this.#standingFor(target)
        .filter(({ id }) => id !== from.id)
        .map((to): Hop => ({ from, to, line, via: "override", base: target })),
    ];
  }

  /** A function that is written inside another, or inside a value, is there to be called. */
  #toNested(from: StoredSymbol): Hop[] {
    if (from.kind === "module" || isClassLike(from.kind)) return [];
    const children = getOrInsert(this.#children, from.file_id, (id) =>
      groupBy(symbolsOfFile(this.#graph, id), ({ parent_id }) => parent_id),
    );
    const nested = (children.get(from.id) ?? []).filter(({ kind }) => isCallable(kind));
    return nested.map((to) => ({ from, to, line: to.line, via: "callback" }));
  }

  #standingFor(method: StoredSymbol): StoredSymbol[] {
    if (method.kind !== "method") return [];
    return getOrInsert(this.#standIns, method.id, () => {
      const overriders = closure([method], (level) => relatedMethods(this.#graph, level, "down"));
      // Where types are not nominal, nothing has to say that it implements an interface.
      const isShape = method.flags & SymbolFlag.declaration && !languageNamed(method.language).nominalTypes;
      if (overriders.length === 0) return isShape ? this.#named(method.name, method) : [];
      return [...overriders, ...related(this.#graph, "defines", "down", overriders)];
    });
  }

  #named(name: string, { language }: StoredSymbol): StoredSymbol[] {
    return getOrInsert(this.#namesakes, `${language} ${name}`, () => {
      const found = symbolsNamed(this.#graph, [name]).filter(
        (each) =>
          each.language === language &&
          isCallable(each.kind) &&
          !(each.flags & SymbolFlag.declaration) &&
          !isTestOrSupport(each.file),
      );
      return found.length > MAX_NAMESAKES ? [] : found;
    });
  }
}

function viaOf(kind: EdgeKind, from: StoredSymbol, to: StoredSymbol): Hop["via"] | undefined {
  if (isTitled(to.kind)) return "request";
  if (kind !== "references") return isTitled(from.kind) && kind === "implies" ? "route" : "call";
  if (isCallable(to.kind)) return "callback";
  return to.kind === "variable" || to.kind === "field" ? "value" : undefined;
}
