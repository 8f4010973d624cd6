import { getOrInsert } from "@worklore/kernel";
import { sql } from "kysely";
import { DESCRIBED } from "../../facts/edge-kinds.js";
import type { Graph } from "../../indexing/live-graph.js";
import { listOf } from "../symbols.js";
import { type Use, usesInFile } from "../uses.js";

type Base = Omit<Use, "kind"> & { kind: "inherit" };

/** The bases that these files, or all, give to types. */
export function basesIn(graph: Graph, fileIds: number[] | undefined): Base[] {
  const rows = graph.database.build
    .selectFrom("relations")
    .innerJoin("symbols", "symbols.id", "source_id")
    .innerJoin("files", "files.id", "relations.file_id")
    .select(["source_id", "target_id", "relations.name", "library", "qualified_name as user", "path as file", "line"])
    .select(["relations.file_id", sql<string>`language`.as("language")])
    .where("relations.kind", "=", "inherits")
    .$if(fileIds !== undefined, (query) => query.where("relations.file_id", "in", listOf(fileIds ?? [])));
  const references = new Map<number, Use[]>();
  const referencesIn = (fileId: number): Use[] => usesInFile(graph, fileId, ["references", "external"]);
  return graph.database.all(rows).map(({ file_id, ...row }) => {
    const library = row.library || (row.name && DESCRIBED + row.name);
    const line =
      (row.language === "rust" && lineOfImpl(row, getOrInsert(references, file_id, referencesIn))) || row.line;
    return { ...row, library, line, kind: "inherit" };
  });
}

/** An `impl` is no symbol, and may be far from its type. It is the line that names both the type and the trait. */
function lineOfImpl({ source_id, target_id, name }: Omit<Base, "kind">, references: Use[]): number | undefined {
  const ofType = references.filter((use) => use.target_id === source_id).map(({ line }) => line);
  const isTrait = (use: Use): boolean => (target_id === 0 ? use.library.endsWith(name) : use.target_id === target_id);
  return references.find((use) => isTrait(use) && ofType.includes(use.line))?.line;
}
