import { isTestOrSupport } from "@worklore/ast-graph";
import {
  type Graph,
  isCallable,
  isClassLike,
  routesNamed,
  type StoredSymbol,
  symbolsAt,
  symbolsById,
  usesBy,
} from "@worklore/ast-graph/engine";
import { MAX_NAMESAKES, type Namesakes, spotOf } from "./named-spots.js";
import type { Outlines } from "./spot.js";

const BELIEFS = { route: 1, handler: 0.99 };

/** Where a route is registered, and the code that serves it. */
export function routeSpots(graph: Graph, outlines: Outlines, route: string): Namesakes {
  const all = symbolsById(graph, routesNamed(graph, route));
  const ofProduct = all.filter(({ file }) => !isTestOrSupport(file));
  const routes = ofProduct.length > 0 ? ofProduct : all;
  const spots = routes
    .slice(0, MAX_NAMESAKES)
    .flatMap((symbol) => [
      spotOf(outlines, symbol, BELIEFS.route),
      ...handlersOf(graph, symbol).map((handler) => spotOf(outlines, actionOf(graph, handler, route), BELIEFS.handler)),
    ]);
  return { name: route, spots, others: routes.slice(MAX_NAMESAKES) };
}

function handlersOf(graph: Graph, route: StoredSymbol): StoredSymbol[] {
  const targets = usesBy(graph, [route.id], ["implies", "references"])
    .flatMap(({ kind, line, target_id }) => symbolsById(graph, [target_id]).map((to) => ({ kind, line, to })))
    .filter(({ kind, to }) => kind === "implies" || isCallable(to.kind));
  // A handler in a wrapper, as in `catchErrors(remove)`, is only named. It comes after any middleware.
  const last = Math.max(...targets.map(({ line }) => line));
  return targets.filter(({ kind, line }) => kind === "implies" || line === last).map(({ to }) => to);
}

/** A class that serves all the paths below its own may have a method for the last part of the one that was typed. */
function actionOf(graph: Graph, handler: StoredSymbol, route: string): StoredSymbol {
  if (!isClassLike(handler.kind)) return handler;
  const action = /([\w-]+)\/?$/.exec(route)?.[1]?.replaceAll("-", "_");
  const isAction = ({ parent_id, kind, name }: StoredSymbol): boolean =>
    parent_id === handler.id && isCallable(kind) && name === action;
  return symbolsAt(graph, handler.file).find(isAction) ?? handler;
}
