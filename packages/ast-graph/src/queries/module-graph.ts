import { byPlace } from "@worklore/kernel";
import { sql } from "kysely";
import { edgeCode } from "../facts/edge-kinds.js";
import type { Graph } from "../indexing/live-graph.js";
import type { FileRow } from "../store/graph-schema.js";
import { fileIdOf, KEYS_PER_FILE } from "../store/symbol-ids.js";
import { compareText } from "./symbols.js";

export type ModuleFile = Pick<FileRow, (typeof MODULE_FIELDS)[number]>;

export interface ModuleImport {
  from: ModuleFile;
  /** Absent for a library. */
  to: ModuleFile | undefined;
  specifier: string;
  file: string;
  line: number;
}

export const MODULE_FIELDS = ["id", "path", "module", "package"] as const;

/** Every import of a module by another, in order of place. */
export function moduleImports(graph: Graph, files: ModuleFile[]): ModuleImport[] {
  const { database } = graph;
  const byId = new Map(files.map((file) => [file.id, file]));
  const rows = database.all(
    database.build
      .selectFrom("files")
      .crossJoin("edges")
      .select(["source_id", "target_id", "name", "lines"])
      .where("source_id", "=", sql<number>`files.id * ${sql.lit(KEYS_PER_FILE)}`)
      .where("kind", "=", edgeCode("imports"))
      .where(sql<boolean>`target_id % ${sql.lit(KEYS_PER_FILE)} = 0`),
  );
  return rows
    .map(({ source_id, target_id, name, lines }) => {
      const from = byId.get(fileIdOf(source_id)) as ModuleFile;
      const to = byId.get(fileIdOf(target_id));
      return { from, to, specifier: name, file: from.path, line: Number.parseInt(lines, 10) };
    })
    .filter(({ from, to }) => from !== to)
    .sort((a, b) => byPlace(a, b) || compareText(a.to?.path ?? a.specifier, b.to?.path ?? b.specifier));
}
