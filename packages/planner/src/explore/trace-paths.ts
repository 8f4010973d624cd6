import { isTestOrSupport } from "@worklore/ast-graph";
import {
  COMMAND,
  callPaths,
  type Graph,
  type Hop,
  isCallable,
  isClassLike,
  routesNamed,
  type StoredSymbol,
  symbolsAt,
  symbolsById,
  symbolsNamed,
} from "@worklore/ast-graph/engine";
import { count } from "@worklore/kernel";
import { symbolsMeant } from "./named-spots.js";
import { placeSpots } from "./place-spots.js";
import { type Question, readQuestion } from "./read-question.js";
import { isStored, type Outlines } from "./spot.js";

/** One step of a call path, at the line that makes it. */
export interface PathHop {
  from: string;
  to: string;
  file: string;
  line: number;
  via: Hop["via"];
  /** For an override, the method that is called. */
  base?: string;
  source?: string;
}

export interface Traced {
  paths: PathHop[][];
  /** What the paths arrive at; without any, both ends. */
  ends: StoredSymbol[];
  remark?: string;
}

const MAX_PATHS = 3;
const MAX_ENDS = 2;

/** Undefined unless both ends name code. */
export function tracePaths(graph: Graph, outlines: Outlines, ends: NonNullable<Question["ends"]>): Traced | undefined {
  const [from, to] = [endOf(graph, outlines, ends.from), endOf(graph, outlines, ends.to)];
  if (from.length === 0 || to.length === 0) return undefined;
  const nameOf = (symbol: StoredSymbol): string =>
    symbol.kind === "module" ? symbol.file : outlines.of(symbol.file).nameOf(symbol);
  const describe = (paths: Hop[][]): Omit<Traced, "remark"> => ({
    paths: paths.map((hops) =>
      hops.map(({ from, to, line, via, base }) => ({
        from: nameOf(from),
        to: nameOf(to),
        file: from.file,
        line,
        via,
        ...(base && { base: nameOf(base) }),
      })),
    ),
    ends: paths.slice(0, 1).flatMap((hops) => hops.at(-1)?.to ?? []),
  });
  const forward = callPaths(graph, from, to, MAX_PATHS);
  if (forward.paths.length > 0) return describe(forward.paths);
  const extent = `${forward.isCut ? "the nearest" : "the"} ${count(forward.searched, "symbol")} that it reaches`;
  const remark =
    `No path was found from ${ends.from} to ${ends.to} among ${extent}. ` +
    "One through a library, an event or a name that is computed would not be seen.";
  const backward = callPaths(graph, to, from, 1).paths;
  if (backward.length > 0) return { ...describe(backward), remark: `${remark} There is one the other way.` };
  return { paths: [], ends: [...from.slice(0, MAX_ENDS), ...to.slice(0, MAX_ENDS)], remark };
}

/** The symbols that one end names: a route, a place, the first of its names that is defined, a command or a module. */
function endOf(graph: Graph, outlines: Outlines, text: string): StoredSymbol[] {
  const { routes, places, names } = readQuestion(text, "");
  const served = symbolsById(
    graph,
    [...routes, text].flatMap((route) => routesNamed(graph, route)),
  );
  const placed = placeSpots(graph, outlines, places).spots.flatMap(({ file, definition }) =>
    isStored(definition) ? definition : symbolsAt(graph, file).slice(0, 1),
  );
  const named = names.map((name) => symbolsMeant(graph, name)).find((symbols) => symbols.length > 0) ?? [];
  const modules = symbolsNamed(graph, names).filter(({ kind }) => kind === "module");
  const commands = symbolsById(graph, routesNamed(graph, `${COMMAND} ${text}`));
  const found = [served, placed, named, commands, modules].find((symbols) => symbols.length > 0) ?? [];
  const preferences = [
    ({ file }: StoredSymbol) => !isTestOrSupport(file),
    ({ kind }: StoredSymbol) => isCallable(kind) || isClassLike(kind),
  ];
  return preferences.reduce((left, isPreferred) => (left.some(isPreferred) ? left.filter(isPreferred) : left), found);
}
