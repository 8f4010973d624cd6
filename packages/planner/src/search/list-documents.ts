import { classifyFile } from "@worklore/ast-graph";
import { type Graph, isInstalled, sourceFiles } from "@worklore/ast-graph/engine";
import { getOrInsert, statPath } from "@worklore/kernel";
import { isSearchedText } from "./file-kinds.js";

export interface Listing {
  path: string;
  /** Changes whenever the content does. */
  version: string;
  /** Its id in the graph; absent for a file that is searched as plain text. */
  fileId?: number;
  statementsPerLine?: number;
}

/** A large file of no known kind is data. */
const MAX_BYTES = { known: 512 * 1024, other: 32 * 1024 };

const listings = new WeakMap<readonly string[], Listing[]>();

/** The files that are ranked: the graph's, and the text files that it does not parse. */
export function listDocuments(graph: Graph): Listing[] {
  return getOrInsert(listings, graph.paths, () => {
    const sources = listSources(graph);
    return [...sources, ...listTexts(graph, new Set(sources.map(({ path }) => path)))];
  });
}

function listSources(graph: Graph): Listing[] {
  return sourceFiles(graph, ["id", "path", "facts", "statement_count", "line_count"]).map((file) => ({
    fileId: file.id,
    path: file.path,
    version: file.facts,
    statementsPerLine: file.statement_count / (file.line_count + 1),
  }));
}

function listTexts(graph: Graph, parsed: Set<string>): Listing[] {
  return graph.paths.flatMap((path) => {
    if (parsed.has(path) || isInstalled(path) || !isSearchedText(path)) return [];
    // Not followed: a link could lead out of the project.
    const stats = statPath(graph.project.root, path);
    if (!stats?.isFile()) return [];
    if (stats.size > MAX_BYTES.other) {
      if (stats.size > MAX_BYTES.known || classifyFile(path).content === "other") return [];
    }
    return { path, version: `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` };
  });
}
