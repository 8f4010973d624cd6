import { posix } from "node:path";
import { sql } from "kysely";
import type { Graph } from "../../indexing/live-graph.js";
import { fileAt } from "../files.js";
import { listOf } from "../symbols.js";
import type { Dependence } from "./dependence.js";

const FILE = "file:";
const RELATIVE = /^\.\.?\//;

/**
 * The imports at which no edge can end: of data, styles, source that was skipped, files that a build will make, and
 * Python's packages that have no `__init__.py`.
 */
export function unparsedImports(graph: Graph, paths: readonly string[] | undefined): Dependence[] {
  const { database } = graph;
  const isParsed = sql`EXISTS (SELECT 1 FROM files WHERE path = substr(target, ${FILE.length + 1}) AND facts IS NOT NULL)`;
  const rows = database.build
    .selectFrom("imports")
    .selectAll()
    .where(sql<boolean>`(target = 'missing' OR (target LIKE ${`${FILE}%`} AND NOT ${isParsed}))`)
    .$if(paths !== undefined, (query) => query.where("from_path", "in", listOf(paths ?? [])));
  return database.all(rows).flatMap(({ from_path, specifier, target }): Dependence[] => {
    const path = target.startsWith(FILE) ? target.slice(FILE.length) : besideFile(from_path, specifier);
    const file = fileAt(graph, from_path);
    if (!file?.facts || path === undefined) return [];
    const imported = fileAt(graph, path);
    const isFolder = !imported && target.startsWith(FILE);
    const module = isFolder ? specifier : (imported?.module ?? "");
    // What is imported from a folder is a module in it, which has its own edge.
    const statements = graph.cache
      .outline(file.facts)
      .imports.filter((each) => each.module === specifier && !(isFolder && each.names.length > 0));
    const link = { kind: "module", file: path, module, qualified_name: module } as const;
    return statements.map(({ line }) => ({
      kind: "import",
      file: from_path,
      line,
      name: specifier,
      user: file.module,
      target: link,
      ...(isFolder && { package: specifier }),
    }));
  });
}

function besideFile(importer: string, specifier: string): string | undefined {
  const path = posix.join(posix.dirname(importer), specifier.replace(/\?.*/, ""));
  return RELATIVE.test(specifier) && !path.startsWith("..") ? path : undefined;
}
