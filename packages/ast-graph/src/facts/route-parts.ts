/** A URL's path, as texts and the constants that stand between them. `{}` is any text. */
export type PathTemplate<Value> = (string | Value)[];

/**
 * What one file says of the routes and commands of an application. They are put together once all files are resolved.
 *
 * - `router`: `node` holds routes under `path`. Unless it is mounted, it belongs to `parent`.
 * - `base`: `path` comes before the nearest routers of the same `name`.
 * - `mount`: the routes of `node` are served by `parent`, under `path`.
 * - `route`: `node` is the symbol of a route of `parent`, or of a command.
 * - `request`: the symbol `node` asks for a route, by its path or by its name.
 */
export interface RoutePart<Value> {
  kind: "router" | "base" | "mount" | "route" | "request";
  node: Value;
  parent?: Value;
  path: PathTemplate<Value>;
  /** Of a route or a request, or of all the routes of a router. */
  method?: string;
  /** What code may call a route by, in place of its path. A name that ends in a dash starts several. */
  name?: string;
  line?: number;
  /** The mount's path stands in place of the router's own. */
  replacesPrefix?: true;
}

/** The method of a route that takes all, and of a request that does not tell its own. */
export const ANY_METHOD = "ANY";
/** In place of a method. */
export const COMMAND = "command";
/** In place of a request's method, where a text only looks like a path or a name. */
export const MENTION = "";
