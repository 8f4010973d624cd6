import { type Context, ftsTerm, type Page, type PageInput, pageWindow, splitWords, toPage } from "@worklore/kernel";
import { sql } from "kysely";
import type { SymbolKind } from "../facts/outline.js";
import { readGraph } from "../indexing/live-graph.js";
import { SymbolFlag } from "../store/graph-schema.js";
import { underPath } from "./files.js";
import { routesNamed } from "./routes.js";
import { asList, listOf, type StoredSymbol, type SymbolSummary, summarizeFully } from "./symbols.js";

export interface SearchInput extends PageInput {
  query: string;
  kind?: SymbolKind[];
  path?: string;
}

const MAX_WORDS = 16;
const DEFAULT_LIMIT = 20;

export function searchSymbols(input: SearchInput, context: Context): Promise<Page<SymbolSummary>> {
  return readGraph(context, (graph) => {
    const query = input.query.trim();
    const terms = splitWords(query)
      .slice(0, MAX_WORDS)
      .map((word) => `${ftsTerm(word)}*`);
    const words = terms.join(" ") || '""';
    const lastPart = query.slice(query.search(/[^.:]*$/));
    const contained = `%${query.replace(/[\\%_]/g, "\\$&")}%`;
    const { offset } = pageWindow(input);
    // Tiers: the very name, then all words in the name, part of the name, words with the scope, and the docstring.
    const rows = graph.database.all(sql<StoredSymbol & { total: number }>`
      WITH hits(id, tier) AS (
        SELECT rowid, 2 FROM symbol_search WHERE symbol_search MATCH ${`name : (${words})`}
        UNION ALL SELECT value, 0 FROM json_each(${asList(routesNamed(graph, query))})
        UNION ALL SELECT symbol_id, ${query.includes("/") ? 1 : 3} FROM routes WHERE method || ' ' || path LIKE ${contained} ESCAPE '\\'
        UNION ALL SELECT id, 3 FROM symbols INDEXED BY symbols_by_name WHERE name LIKE ${contained} ESCAPE '\\'
        UNION ALL SELECT rowid, 4 FROM symbol_search WHERE symbol_search MATCH ${`{name scope} : (${words}) AND name : (${terms.join(" OR ") || '""'})`}
        UNION ALL SELECT rowid, 5 FROM symbol_search WHERE symbol_search MATCH ${`{name docstring} : (${words})`}
      )
      SELECT symbols.*, files.path AS file, count(*) OVER () AS total
      FROM (SELECT id, min(tier) AS tier FROM hits GROUP BY id) AS best
      CROSS JOIN symbols ON symbols.id = best.id
      CROSS JOIN files ON files.id = symbols.file_id
      WHERE ${underPath(graph, input.path)} AND ${input.kind?.length ? sql`kind IN ${listOf(input.kind)}` : sql`1`}
      ORDER BY
        kind = 'test', CASE WHEN name = ${lastPart} THEN 0 WHEN name = ${lastPart} COLLATE NOCASE THEN 1 ELSE tier END,
        flags & ${SymbolFlag.inline | SymbolFlag.test} <> 0 OR files.path LIKE '%test%',
        kind IN ('variable', 'field', 'module'), flags & ${SymbolFlag.declaration}, kind = 'method',
        CASE WHEN tier = 5 THEN NOT coalesce(summary LIKE ${contained} ESCAPE '\\', 0) ELSE length(name) END,
        length(qualified_name), files.path, line
      LIMIT ${input.limit ?? DEFAULT_LIMIT} OFFSET ${offset}`);
    return toPage(rows.map(summarizeFully), rows[0]?.total ?? 0, input);
  });
}
