import { createRequire } from "node:module";
import { join } from "node:path";
import type { CallEdge } from "./tool.js";

type Database = new (file: string) => { prepare(sql: string): { all(): unknown[] }; close(): void };

// Edges marked heuristic stand for callbacks and dispatch, not for a call written at that line.
const CALL_EDGES = `
  SELECT caller.file_path AS file, edge.line,
         coalesce(edge.metadata ->> 'refName', callee.name) AS name, callee.name AS target,
         callee.file_path AS target_file, callee.start_line AS target_line,
         callee.end_line AS target_end_line
  FROM edges edge
  JOIN nodes caller ON caller.id = edge.source
  JOIN nodes callee ON callee.id = edge.target
  WHERE edge.kind IN ('calls', 'instantiates') AND edge.line IS NOT NULL
    AND edge.provenance IS NOT 'heuristic' AND callee.kind <> 'import'`;

/** The call edges of an indexed copy. Their `line` may be the first of the whole call expression. */
export function codegraphEdges(root: string): CallEdge[] {
  const Sqlite = createRequire(import.meta.url)("better-sqlite3") as Database;
  const database = new Sqlite(join(root, ".codegraph", "codegraph.db"));
  try {
    const edges = database.prepare(CALL_EDGES).all() as CallEdge[];
    return edges.map((edge) => ({ ...edge, name: bareName(edge.name) ?? edge.target }));
  } finally {
    database.close();
  }
}

/** `a.b().c`, `a::c<T>` and the constructor reference `a::c::c/2` all call `c`. */
function bareName(reference: string): string | undefined {
  return /#?[\p{L}\p{N}_$]+$/u.exec(reference.replace(/\/\d+$/, "").replace(/(::)?<.*>$/s, ""))?.[0];
}
