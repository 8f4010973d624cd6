import { type Context, type Page, type PageInput, paginate } from "@worklore/kernel";
import { sql } from "kysely";
import type { ParseError } from "../facts/outline.js";
import { type Graph, readGraph } from "../indexing/live-graph.js";
import type { UpdateReport } from "../indexing/update-graph.js";
import { IS_UNREAD } from "../store/graph-schema.js";
import { type UnreadSource, unreadSource } from "./unread.js";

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

export interface GraphIndexReport extends Totals, UpdateReport {
  total_ms: number;
  unread: UnreadSource;
  problems: Page<FileProblem>;
}

const PROBLEMS_CHARACTERS = 4_000;
const NO_WORK: UpdateReport = { changed_files: 0, parsed_files: 0, resolved_files: 0, extract_ms: 0, resolve_ms: 0 };

export function indexGraph(input: PageInput, context: Context): Promise<GraphIndexReport> {
  const started = performance.now();
  return readGraph(context, (graph) => {
    const totals = totalsOf(graph);
    return {
      ...totals,
      ...(graph.update ?? NO_WORK),
      total_ms: Math.round(performance.now() - started),
      unread: unreadSource(graph, totals.lines),
      problems: problemsOf(graph, input, PROBLEMS_CHARACTERS),
    };
  });
}
