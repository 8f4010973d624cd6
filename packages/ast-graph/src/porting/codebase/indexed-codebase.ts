import { byPlace, groupBy } from "@worklore/kernel";
import { sql } from "kysely";
import { type EdgeKind, edgeCode, type RelationKind } from "../../facts/edge-kinds.js";
import { isClassLike, SYMBOL_KINDS } from "../../facts/outline.js";
import type { Graph } from "../../indexing/live-graph.js";
import { relativeTo } from "../../languages/paths.js";
import { filesUnder } from "../../queries/files.js";
import { allBases } from "../../queries/overrides.js";
import { compareText, symbolsById } from "../../queries/symbols.js";
import { serializeModule } from "../../serialization/serialized-module.js";
import { type FileRow, SymbolFlag } from "../../store/graph-schema.js";
import { KEYS_PER_FILE, keyOf, symbolId } from "../../store/symbol-ids.js";
import { type ClassHead, digest, type LinkedModule, pydanticClasses, type Snapshot, type Target } from "./codebase.js";

const CLASS_KINDS = SYMBOL_KINDS.filter(isClassLike);
const LINK_CODES = [edgeCode("calls"), edgeCode("imports")];

/** The modules in a folder of the graph. Links that leave the folder are dropped. */
export function snapshotOfGraph(graph: Graph, folder: string): Snapshot {
  const files = filesUnder(graph, folder).filter(({ facts }) => facts !== null);
  const paths = new Map(files.map(({ id, path }) => [id, relativeTo(folder, path)]));
  const inheritance = allBases(graph);
  const pydantic = pydanticClasses(inheritance);
  const modelBases = inheritance.filter(({ type }) => pydantic.has(type));
  const models = groupBy(modelBases, ({ file_id }) => file_id);
  let resolutions: Map<number, string> | undefined;
  const modules = files.map((file) => ({
    path: paths.get(file.id) as string,
    name: file.module,
    stamp() {
      resolutions ??= resolutionsByFile(graph);
      const ownModels = models.get(file.id)?.map(({ type }) => type);
      const parts = [file.facts, file.module, file.prefix, file.package, ownModels?.sort(), resolutions.get(file.id)];
      return digest(parts.join("\n"));
    },
    load: (skipsCalls = false) => loadModule(graph, file, paths, skipsCalls),
  }));
  return { modules, pydantic, classes: () => classHeads(graph, paths) };
}

function classHeads({ database }: Graph, paths: Map<number, string>): ClassHead[] {
  const { build } = database;
  const classes = database.all(build.selectFrom("symbols").selectAll().where("kind", "in", CLASS_KINDS));
  const extensions = build.selectFrom("relations").select(["target_id", "file_id"]).where("kind", "=", "extends");
  const members = groupBy(database.all(extensions.distinct()), ({ target_id }) => target_id);
  return classes
    .flatMap(({ id, file_id, name, qualified_name, line, end_line, flags }) => {
      const file = paths.get(file_id);
      if (file === undefined || flags & SymbolFlag.declaration) return [];
      const member_files = (members.get(id) ?? []).flatMap((member) => paths.get(member.file_id) ?? []);
      return { name, qualified_name, key: keyOf(id), file, line, end_line, member_files };
    })
    .sort(byPlace);
}

/** Each file's resolved links as text, with paths in place of file ids, which differ from clone to clone. */
function resolutionsByFile({ database }: Graph): Map<number, string> {
  const keys = sql.lit(KEYS_PER_FILE);
  const joined = sql`(source_id % ${keys}) || link.kind || other.path || (target_id % ${keys})`;
  const kinds = sql.join(LINK_CODES.map((code) => sql.lit(code)));
  const text = sql<string>`concat(
    (SELECT group_concat(item ORDER BY item) FROM (
      SELECT ${joined} || link.name || lines AS item FROM edges AS link CROSS JOIN files AS other
      WHERE source_id >= files.id * ${keys} AND source_id < (files.id + 1) * ${keys}
        AND link.kind IN (${kinds}) AND other.id = target_id / ${keys})),
    (SELECT group_concat(item ORDER BY item) FROM (
      SELECT ${joined} AS item FROM relations AS link CROSS JOIN files AS other
      WHERE source_id >= files.id * ${keys} AND source_id < (files.id + 1) * ${keys}
        AND other.id = target_id / ${keys})))`;
  const rows = database.all(database.build.selectFrom("files").select(["id", text.as("text")]));
  return new Map(rows.map((row) => [row.id, row.text]));
}

function loadModule(graph: Graph, file: FileRow, paths: Map<number, string>, skipsCalls: boolean): LinkedModule {
  const { database } = graph;
  const module = serializeModule(graph, file, paths, skipsCalls);
  const codes = skipsCalls ? [edgeCode("imports")] : LINK_CODES;
  const fromFile = sql<boolean>`source_id >= ${symbolId(file.id, 0)} AND source_id < ${symbolId(file.id + 1, 0)}`;
  const edges = database.all(database.build.selectFrom("edges").selectAll().where(fromFile).where("kind", "in", codes));
  const relations = database.all(database.build.selectFrom("relations").selectAll().where(fromFile));
  const targets = new Map<number, Target>();
  const ids = new Set([...edges, ...relations].map(({ target_id }) => target_id));
  for (const { id, file_id, kind, qualified_name } of symbolsById(graph, ids)) {
    const path = paths.get(file_id);
    if (path !== undefined) targets.set(id, { path, key: keyOf(id), kind, qualified_name });
  }
  const uses = (kind: EdgeKind): LinkedModule["links"]["calls"] =>
    edges.flatMap((edge) => {
      const target = targets.get(edge.target_id);
      if (!target || edge.kind !== edgeCode(kind)) return [];
      const owner = keyOf(edge.source_id);
      return edge.lines.split(",").map((line) => ({ owner, func: edge.name, line: Number(line), target }));
    });
  const related = (kind: RelationKind): LinkedModule["links"]["bases"] =>
    relations.flatMap((relation) => {
      const target = targets.get(relation.target_id);
      return target && relation.kind === kind ? [{ owner: keyOf(relation.source_id), target }] : [];
    });
  const imported = uses("imports").filter(({ target }) => target.key === 0 && target.path !== module.file_path);
  // Edges come in the order of file ids, which differs from one build to the next.
  imported.sort((a, b) => compareText(a.target.path, b.target.path));
  const imports = [...groupBy(imported, ({ target }) => target.path)].map(([path, written]) => ({
    path,
    // A name that is no specifier is a submodule, or a symbol of a language that imports by use.
    names: written.flatMap(({ func }) => {
      const statements = module.imports.filter((each) => each.module === func);
      return statements.length > 0 ? statements.flatMap(({ names }) => names) : [func];
    }),
  }));
  const libraries = edges
    .filter(({ kind, target_id }) => kind === edgeCode("imports") && target_id === 0)
    .map(({ name }) => name);
  return {
    ...module,
    links: { calls: uses("calls"), bases: related("inherits"), types: related("extends"), imports, libraries },
  };
}
