import { byPlace, type Context } from "@worklore/kernel";
import { EDGE_KINDS, type EdgeKind, type RelationKind } from "../facts/edge-kinds.js";
import { readGraph } from "../indexing/live-graph.js";
import { compareText, type StoredSymbol, selectSymbols } from "./symbols.js";
import { allUses, type Use } from "./uses.js";

export interface ExportedEdge {
  kind: EdgeKind | RelationKind;
  file: string;
  line: number;
  /** As written. */
  name: string;
  source: string;
  /** Null, like its place, where the edge leaves the project or is unresolved. */
  target: string | null;
  target_file: string | null;
  target_line: number | null;
  target_end_line: number | null;
}

type Link = Omit<Use, "kind" | "source_id" | "library" | "language"> & Pick<ExportedEdge, "kind">;

export function exportEdges(
  { kind: kinds = [] }: { kind?: ExportedEdge["kind"][] },
  context: Context,
): Promise<ExportedEdge[]> {
  const isWanted = (kind: ExportedEdge["kind"]): boolean => kinds.length === 0 || kinds.includes(kind);
  return readGraph(context, (graph) => {
    const { database } = graph;
    const symbols = new Map(database.all(selectSymbols(graph)).map((symbol) => [symbol.id, symbol]));
    const toEdge = ({ kind, file, line, name, user: source, target_id }: Link): ExportedEdge => {
      const target = symbols.get(target_id);
      if (target_id !== 0 && !target) throw new Error(`An edge from ${source} has lost its target.`);
      return {
        kind,
        file,
        line,
        name,
        source,
        target: target?.qualified_name ?? null,
        target_file: target?.file ?? null,
        target_line: target?.line ?? null,
        target_end_line: target?.end_line ?? null,
      };
    };
    const uses = allUses(graph, EDGE_KINDS.filter(isWanted)).map(toEdge);
    const relations = database
      .all(database.build.selectFrom("relations").select(["kind", "source_id", "target_id", "name"]).distinct())
      .filter(({ kind }) => isWanted(kind))
      .map(({ kind, source_id, target_id, name }) => {
        const { file, line, qualified_name: user } = symbols.get(source_id) as StoredSymbol;
        return toEdge({ kind, file, line, name: symbols.get(target_id)?.name ?? name, user, target_id });
      });
    return [...uses, ...relations].sort(
      (a, b) => byPlace(a, b) || compareText(a.name, b.name) || compareText(JSON.stringify(a), JSON.stringify(b)),
    );
  });
}
