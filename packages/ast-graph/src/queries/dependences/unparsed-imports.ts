import { posix } from "node:path";
import { sql } from "kysely";
import type { Graph } from "../../indexing/live-graph.js";
import { fileAt } from "../files.js";
import { listOf } from "../symbols.js";
import type { Dependence } from "./dependence.js";

const FILE = "file:";
const RELATIVE = /^\.\.?\//;

/** The imports at which no edge can end: of data, styles, source that was skipped, and files that a build will make. */
export function unparsedImports(graph: Graph, paths: readonly string[] | undefined): Dependence[] {
  const { database } = graph;
  const skipped = sql<string>`(SELECT ${FILE} || path FROM files WHERE skipped IS NOT NULL)`;
  const rows = database.build
    .selectFrom("imports")
    .selectAll()
    .where((row) => row.or([row("target", "=", "missing"), row("target", "in", skipped)]))
    .$if(paths !== undefined, (query) => query.where("from_path", "in", listOf(paths ?? [])));
  return database.all(rows).flatMap(({ from_path, specifier, target }): Dependence[] => {
    const path = target.startsWith(FILE) ? target.slice(FILE.length) : besideFile(from_path, specifier);
    const file = fileAt(graph, from_path);
    if (!file?.facts || path === undefined) return [];
    const module = fileAt(graph, path)?.module ?? "";
    const statements = graph.cache.outline(file.facts).imports.filter((each) => each.module === specifier);
    const link = { kind: "module", file: path, module, qualified_name: module } as const;
    return statements.map(({ line }) => ({
      kind: "import",
      file: from_path,
      line,
      name: specifier,
      user: file.module,
      target: link,
    }));
  });
}

function besideFile(importer: string, specifier: string): string | undefined {
  const path = posix.join(posix.dirname(importer), specifier.replace(/\?.*/, ""));
  return RELATIVE.test(specifier) && !path.startsWith("..") ? path : undefined;
}
