import { getOrInsert, groupBy } from "@worklore/kernel";
import { COMMAND } from "../facts/route-parts.js";
import { type RouteMatch, RouteTable, type ServedRoute } from "../frameworks/routes/match-routes.js";
import { normalPath } from "../frameworks/routes/url-path.js";
import { isTestFile } from "../languages/classify-file.js";
import { foldersAbove, nearest } from "../languages/paths.js";
import type { RoutePartRow } from "../store/graph-schema.js";
import type { Update } from "./update.js";

type Part = RoutePartRow & { file: string; isInTest: boolean };

interface LinkedRoute extends ServedRoute {
  part: Part;
}

const MAX_PATHS = 8;
const MAX_MOUNT_DEPTH = 12;

/** Works out each route's whole paths, and gives each request an edge to the route that it asks for. */
export function linkRoutes({ database, writer }: Update): void {
  writer.removeRouteLinks();
  const { build } = database;
  if (!database.get(build.selectFrom("route_parts").select("ordinal").where("kind", "=", "route").limit(1))) return;
  const rows = build.selectFrom("route_parts").innerJoin("files", "files.id", "file_id").selectAll("route_parts");
  // In an order that does not depend on when each file was indexed. The product's own mounts come first.
  const parts = database
    .all(rows.select("files.path as file").orderBy("file").orderBy("ordinal"))
    .map((row): Part => ({ ...row, isInTest: isTestFile(row.file) }))
    .sort((a, b) => Number(a.isInTest) - Number(b.isInTest));
  const byKind = groupBy(parts, ({ kind }) => kind);
  const prefixesOf = prefixes(byKind);
  const methods = new Map(byKind.get("router")?.map(({ node_id, method }) => [node_id, method]));
  const routes = (byKind.get("route") ?? []).flatMap((part): LinkedRoute[] => {
    const { name, parent_id } = part;
    const method = methods.get(parent_id) || part.method;
    const paths = method === COMMAND ? [name] : prefixesOf(parent_id).map((prefix) => normalPath(prefix, part.path));
    return paths.map((path) => ({ method, path, name, part }));
  });
  for (const [id, served] of groupBy(routes, ({ part }) => part.node_id)) {
    for (const { method, path } of served) writer.putRoute(id, method, path);
    writer.putSignature(id, `${[...new Set(served.map(({ method }) => method))].join("|")} ${served[0]?.path}`);
  }

  const find = routeFinder(routes);
  const links = (byKind.get("request") ?? []).flatMap((request) =>
    find(request).map((match) => ({ request, ...match })),
  );
  const keyOf = ({ request, route, isSure }: (typeof links)[number]): string =>
    `${request.node_id} ${route.part.node_id} ${isSure}`;
  for (const alike of groupBy(links, keyOf).values()) {
    const { request, route, isSure } = alike[0] as (typeof links)[number];
    const lines = [...new Set(alike.map((link) => link.request.line))].sort((a, b) => a - b);
    writer.putRequest(
      request.node_id,
      isSure ? "calls" : "references",
      route.part.node_id,
      request.name || request.path,
      lines,
    );
  }
  writer.flush();
}

/** The paths under which a router's routes are served. */
function prefixes(parts: Map<Part["kind"], Part[]>): (node: number) => string[] {
  const own = new Map(parts.get("router")?.map((router) => [router.node_id, router]));
  const mountsOf = groupBy(parts.get("mount") ?? [], ({ node_id }) => node_id);
  const bases = groupBy(parts.get("base")?.filter(({ isInTest }) => !isInTest) ?? [], ({ name }) => name);
  const known = new Map<string, string[]>();
  // Limited by depth and not by what has been seen, so that a cycle gives the same wherever it is entered.
  const at = (node: number, depth: number): string[] =>
    getOrInsert(known, `${node} ${depth}`, () => {
      if (node === 0 || depth === MAX_MOUNT_DEPTH) return [""];
      const { path = "", parent_id = 0, name = "", file = "" } = own.get(node) ?? {};
      const base = nearest(bases.get(name) ?? [], file, (each) => each.file);
      if (base) return [normalPath(base.path, path)];
      const ways = mountsOf.get(node)?.filter((mount) => mount.parent_id !== node) ?? [];
      const paths = (ways.length > 0 ? ways : [{ parent_id, path: "", replaces_prefix: 0 }]).flatMap((mount) =>
        at(mount.parent_id, depth + 1).map((above) => normalPath(above, mount.path, mount.replaces_prefix ? "" : path)),
      );
      return [...new Set(paths)].slice(0, MAX_PATHS);
    });
  return (node) => at(node, 0);
}

/** A test's own routes serve that file alone. Where several applications have a route, the nearest is meant. */
function routeFinder(routes: LinkedRoute[]): (request: Part) => RouteMatch<LinkedRoute>[] {
  const byScope = groupBy(routes, ({ part }) => (part.isInTest ? part.file : ""));
  const tables = new Map([...byScope].map(([scope, served]) => [scope, new RouteTable(served)]));
  const found = new Map<string, RouteMatch<LinkedRoute>[]>();
  return (request) => {
    const { file, method, name, path } = request;
    const search = (scope: string): RouteMatch<LinkedRoute>[] => {
      const table = tables.get(scope);
      if (!table) return [];
      // Tests ask for one path over and over.
      return getOrInsert(found, [scope, method, name, path, request.isInTest].join("\0"), () =>
        name ? table.byName(method, name, ({ part }) => part.file) : table.byPath(method, path, request.isInTest),
      );
    };
    const own = search(file);
    if (own.length > 0)
      return [own.findLast(({ route }) => route.part.line <= request.line) ?? (own[0] as RouteMatch<LinkedRoute>)];
    const all = search("");
    const isIn = (place: string) => (match: RouteMatch<LinkedRoute>) =>
      `/${match.route.part.file}/`.startsWith(`/${place}/`) || place === "";
    const place = [file, ...foldersAbove(file)].find((each) => all.some(isIn(each))) ?? "";
    const near = all.filter(isIn(place));
    const isOneFile = new Set(near.map(({ route }) => route.part.file)).size === 1;
    return near.slice(0, MAX_PATHS).map(({ route, isSure }) => ({ route, isSure: isSure && isOneFile }));
  };
}
