import { byPlace, type Context, type Page, type PageInput, paginate } from "@worklore/kernel";
import { sql } from "kysely";
import { type EdgeKind, edgeCode } from "../facts/edge-kinds.js";
import { rootNameOf } from "../indexing/layout.js";
import { type Graph, readGraph } from "../indexing/live-graph.js";
import { isTestOrSupport } from "../languages/classify-file.js";
import { KEYS_PER_FILE } from "../store/symbol-ids.js";
import { sourceFiles } from "./files.js";
import { type FileProblem, problemsOf, TOTALS, type Totals, totalsOf } from "./index-graph.js";
import { idsOf, listOf, type SymbolSummary, summarize, symbolsById } from "./symbols.js";
import { type UnreadSource, unreadSource } from "./unread.js";

export interface Overview extends Totals {
  name: string;
  root: string;
  languages: (Totals & { language: string })[];
  packages: Page<Totals & { name: string }>;
  /** Call sites by where they lead. */
  calls: { resolved: number; library: number; indirect: number; unresolved: number };
  /** The code outside tests that most other files call. */
  most_used: (SymbolSummary & { calling_files: number })[];
  unread: UnreadSource;
  problems: Page<FileProblem>;
}

const LISTED_PACKAGES = 20;
const LISTED_PROBLEMS = 5;
const LISTED_SYMBOLS = 10;

export function getOverview(input: PageInput, context: Context): Promise<Overview> {
  return readGraph(context, (graph) => {
    const { database } = graph;
    const packages = database.all(
      sql<Totals & { name: string }>`SELECT package AS name, ${TOTALS} GROUP BY package ORDER BY lines DESC, name`,
    );
    const totals = totalsOf(graph);
    return {
      name: rootNameOf(graph.project),
      root: graph.project.root,
      ...totals,
      languages: database.all(
        sql<Totals & { language: string }>`SELECT language, ${TOTALS} GROUP BY language ORDER BY lines DESC`,
      ),
      packages: paginate(packages, { ...input, limit: input.limit ?? LISTED_PACKAGES }),
      calls: callSites(graph),
      most_used: mostUsed(graph),
      unread: unreadSource(graph, totals.lines),
      problems: problemsOf(graph, { limit: LISTED_PROBLEMS }),
    };
  });
}

/** Grouping by kind would sort every edge. */
function callSites({ database }: Graph): Overview["calls"] {
  const sites = (kind: EdgeKind) =>
    sql`total(length(lines) - length(replace(lines, ',', '')) + 1) FILTER (WHERE kind = ${edgeCode(kind)})`;
  return database.get(sql`SELECT ${sites("calls")} AS resolved, ${sites("library")} AS library,
    ${sites("indirect")} AS indirect, ${sites("unresolved")} AS unresolved FROM edges`) as Overview["calls"];
}

function mostUsed(graph: Graph): Overview["most_used"] {
  const { database } = graph;
  const tests = listOf(idsOf(sourceFiles(graph, ["id", "path"]).filter(({ path }) => isTestOrSupport(path))));
  const perFile = sql.lit(KEYS_PER_FILE);
  const counts = database.all(sql<{ target_id: number; callers: number }>`
    SELECT target_id, count(DISTINCT source_id / ${perFile}) AS callers FROM edges
    WHERE target_id > 0 AND kind = ${edgeCode("calls")} AND source_id / ${perFile} NOT IN ${tests}
    GROUP BY target_id ORDER BY callers DESC`);
  const least = counts[LISTED_SYMBOLS - 1]?.callers ?? 0;
  const callers = new Map(counts.filter((row) => row.callers >= least).map((row) => [row.target_id, row.callers]));
  return symbolsById(graph, callers.keys())
    .map((symbol) => ({ ...summarize(symbol), calling_files: callers.get(symbol.id) ?? 0 }))
    .sort((a, b) => b.calling_files - a.calling_files || byPlace(a, b))
    .slice(0, LISTED_SYMBOLS);
}
