import { ANY_METHOD, COMMAND } from "../facts/route-parts.js";
import { RouteTable } from "../frameworks/routes/match-routes.js";
import { HTTP_METHODS, normalPath } from "../frameworks/routes/url-path.js";
import type { Graph } from "../indexing/live-graph.js";

const WRITTEN_ROUTE = new RegExp(
  `^(?:(${[...HTTP_METHODS, ANY_METHOD].join("|")})(?:\\|\\w+)* +)?((?:/|https?://)\\S*)$`,
  "i",
);

/** The ids of the routes that a text such as `GET /items/3` or `/items/:id` asks for, or of `command NAME`. */
export function routesNamed({ database }: Graph, text: string): number[] {
  const routes = database.build.selectFrom("routes").selectAll();
  if (text.startsWith(`${COMMAND} `)) {
    const commands = routes.where("method", "=", COMMAND).where("path", "=", text.slice(COMMAND.length).trim());
    return database.all(commands).map(({ symbol_id }) => symbol_id);
  }
  const [, written = ANY_METHOD, path] = WRITTEN_ROUTE.exec(text) ?? [];
  if (!path) return [];
  const method = written.toUpperCase();
  const all = database.all(routes);
  const exact = all.filter((route) => route.path === normalPath(path) && route.method === method);
  const local = path.replace(/^https?:\/\/[^/]*/, "");
  const found = exact.length > 0 ? exact : new RouteTable(all).byPath(method, local).map(({ route }) => route);
  return [...new Set(found.map(({ symbol_id }) => symbol_id))];
}
