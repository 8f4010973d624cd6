import { type Page, type PageInput, paginate } from "@worklore/kernel";
import { sql } from "kysely";
import type { ParseError } from "../facts/outline.js";
import type { Graph } from "../indexing/live-graph.js";
import { IS_UNREAD } from "../store/graph-schema.js";

export interface Totals {
  files: number;
  lines: number;
  symbols: number;
  statements: number;
}

export interface FileProblem {
  file: string;
  /** `skipped` has no symbols; `broken` has those that could be read around its syntax errors. */
  problem: "skipped" | "broken";
  line?: number;
  message: string;
}

export const TOTALS = sql`count(*) AS files, coalesce(sum(line_count), 0) AS lines,
  coalesce(sum(symbol_count), 0) AS symbols, coalesce(sum(statement_count), 0) AS statements
  FROM files WHERE facts IS NOT NULL`;

export function totalsOf({ database }: Graph): Totals {
  return database.get(sql<Totals>`SELECT ${TOTALS}`) as Totals;
}

export function problemsOf({ database }: Graph, input: PageInput, room?: number): Page<FileProblem> {
  const unread = database.build.selectFrom("files").selectAll().where(IS_UNREAD);
  const problems = database.all(unread.orderBy("path")).map(({ path, skipped, parse_errors }): FileProblem => {
    const [error]: ParseError[] = JSON.parse(parse_errors ?? "[]");
    return error
      ? { file: path, problem: "broken", ...error }
      : { file: path, problem: "skipped", message: skipped ?? "" };
  });
  return paginate(problems, input, room);
}
