import { getOrInsert } from "@worklore/kernel";
import { type EdgeKind, INHERITED } from "../facts/edge-kinds.js";
import type { ImportSpan } from "../facts/outline.js";
import type { Graph } from "../indexing/live-graph.js";
import { fileAt, sourceFiles } from "./files.js";
import { listOf, type StoredSymbol, symbolsById } from "./symbols.js";
import { allUses, type Use, usesInFile } from "./uses.js";

/** A place where code leans on a symbol of the project or of a library, by whatever name it knows it. */
export interface Dependence {
  kind: "import" | "call" | "inherit" | "reference";
  file: string;
  /** For an import, the first of its statement. */
  line: number;
  /** As written. */
  name: string;
  /** The qualified name of the symbol in which it stands. */
  user: string;
  target?: Pick<StoredSymbol, "qualified_name" | "kind" | "file"> & { module: string };
  /** The import specifier and the members that lead from it, joined by dots, such as `requests.Session.get`. */
  library?: string;
  /** An import that has no effect at run time. */
  isTypeOnly?: boolean;
}

const KINDS: Partial<Record<EdgeKind, Dependence["kind"]>> = {
  imports: "import",
  external_import: "import",
  calls: "call",
  implies: "call",
  unresolved: "call",
  library: "call",
  references: "reference",
  external: "reference",
};
// A default export, and the marks by which some languages tell methods from fields.
const NOT_PART_OF_NAME = /\.(?:default|=)(?=\.|$)|\(\)/g;

/** Every dependence in these files, or in all. A call that could not be resolved has neither a target nor a library. */
export function dependencesOf(graph: Graph, paths?: readonly string[], kinds?: Dependence["kind"][]): Dependence[] {
  const isWanted = (kind: Dependence["kind"] | undefined): boolean =>
    kind !== undefined && (kinds?.includes(kind) ?? true);
  const edgeKinds = (Object.keys(KINDS) as EdgeKind[]).filter((kind) => isWanted(KINDS[kind]));
  const fileIds = paths?.flatMap((path) => fileAt(graph, path)?.id ?? []);
  const uses = fileIds?.flatMap((id) => usesInFile(graph, id, edgeKinds)) ?? allUses(graph, edgeKinds);
  const found = [...uses, ...(isWanted("inherit") ? bases(graph, fileIds) : [])];
  const symbols = symbolsById(graph, new Set(found.map(({ target_id }) => target_id)));
  const targets = new Map(symbols.map((each) => [each.id, each]));
  const modules = new Map(sourceFiles(graph, ["id", "module"]).map(({ id, module }) => [id, module]));
  const spans = new Map<string, ImportSpan[]>();
  const spansOf = (path: string): ImportSpan[] => JSON.parse(fileAt(graph, path)?.import_spans ?? "[]");
  return found.flatMap(({ kind, file, line, name, user, target_id, library }): Dependence[] => {
    const target = targets.get(target_id);
    const place: Dependence = { kind: kind === "inherit" ? kind : (KINDS[kind] ?? "call"), file, line, name, user };
    const statements = place.kind === "import" ? getOrInsert(spans, file, spansOf) : [];
    const span = statements.find(([first, last]) => first <= line && line <= last);
    if (span) [place.line, , place.isTypeOnly] = span;
    if (kind === "unresolved") return [place];
    if (!target) return library && !library.startsWith(INHERITED) ? [{ ...place, library: libraryName(library) }] : [];
    // What a variable happens to hold, or a framework calls, is not what the code leans on.
    if (kind === "implies" && target.kind !== "constructor") return [];
    const { qualified_name, file_id } = target;
    const module = modules.get(file_id) ?? "";
    return [
      { ...place, name: name || target.name, target: { qualified_name, kind: target.kind, file: target.file, module } },
    ];
  });
}

/** A stored library path, as people write it. */
export function libraryName(path: string): string {
  return path.replace(NOT_PART_OF_NAME, "");
}

function bases(
  { database }: Graph,
  fileIds: number[] | undefined,
): (Omit<Use, "kind" | "language"> & { kind: "inherit" })[] {
  const rows = database.build
    .selectFrom("relations")
    .innerJoin("symbols", "symbols.id", "source_id")
    .innerJoin("files", "files.id", "symbols.file_id")
    .select(["source_id", "target_id", "relations.name", "library", "qualified_name as user", "path as file", "line"])
    .where("relations.kind", "=", "inherits")
    .$if(fileIds !== undefined, (query) => query.where("relations.file_id", "in", listOf(fileIds ?? [])));
  return database.all(rows).map((row) => ({ ...row, kind: "inherit" }));
}
