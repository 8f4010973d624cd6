import { getOrInsert } from "@worklore/kernel";
import { DESCRIBED, type EdgeKind, INHERITED } from "../../facts/edge-kinds.js";
import type { ImportSpan } from "../../facts/outline.js";
import type { Graph } from "../../indexing/live-graph.js";
import { languageNamed } from "../../languages/registry.js";
import { fileAt } from "../files.js";
import { allUses, type Use, usesInFile } from "../uses.js";
import { basesIn } from "./bases.js";
import type { Dependence } from "./dependence.js";
import { atImportStatements } from "./package-imports.js";
import { targetsOf } from "./targets.js";
import { unparsedImports } from "./unparsed-imports.js";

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

/** The dependences in these files, or in all. A call of which only the name is known has no target and no library. */
export function dependencesOf(
  graph: Graph,
  paths: readonly string[] | undefined,
  kinds: Dependence["kind"][],
): Dependence[] {
  const isWanted = (kind: Dependence["kind"] | undefined): boolean => kind !== undefined && kinds.includes(kind);
  const edgeKinds = (Object.keys(KINDS) as EdgeKind[]).filter(
    (kind) => isWanted(KINDS[kind]) || (kind === "external" && isWanted("call")),
  );
  const files = paths && new Map(paths.map((path) => [path, fileAt(graph, path)]));
  const fileIds = files && [...files.values()].flatMap((file) => file?.id ?? []);
  const uses = fileIds?.flatMap((id) => usesInFile(graph, id, edgeKinds)) ?? allUses(graph, edgeKinds);
  const found = [...uses, ...(isWanted("inherit") ? basesIn(graph, fileIds) : [])];
  const targets = targetsOf(graph, new Set(found.map(({ target_id }) => target_id)));
  const keyOf = ({ source_id, line, name }: Omit<Use, "kind">): string => `${source_id} ${line} ${name}`;
  // Calling a variable that stands for a function is calling that function under another name.
  const calledVariables = new Set(
    uses
      .filter(({ kind, target_id }) => kind === "calls" && targets.get(target_id)?.target.kind === "variable")
      .map(keyOf),
  );
  const spans = new Map<string, ImportSpan[]>();
  const spansOf = (path: string): ImportSpan[] =>
    JSON.parse((files?.get(path) ?? fileAt(graph, path))?.import_spans ?? "[]");

  const dependences = found.flatMap((use): Dependence | [] => {
    const { file, line, name, user } = use;
    const isAliasCall = (use.kind === "external" || use.kind === "implies") && calledVariables.has(keyOf(use));
    const kind = use.kind === "inherit" ? use.kind : isAliasCall ? "call" : (KINDS[use.kind] ?? "call");
    if (!isWanted(kind)) return [];
    const place: Dependence = { kind, file, line, name, user };
    const statements = kind === "import" ? getOrInsert(spans, file, spansOf) : [];
    const span = statements.find(([first, last]) => first <= line && line <= last);
    if (span) [place.line, , place.isTypeOnly] = span;
    const known = targets.get(use.target_id);
    if (!known) return inLibrary(place, use) ?? [];
    // What a field happens to hold, or a framework calls, is not what the code leans on.
    if (use.kind === "implies" && known.target.kind !== "constructor" && !isAliasCall) return [];
    return { ...place, ...known, name: name || known.name };
  });
  return isWanted("import")
    ? [...atImportStatements(graph, paths, dependences), ...unparsedImports(graph, paths)]
    : dependences;
}

function inLibrary(place: Dependence, { library, language }: Omit<Use, "kind">): Dependence | undefined {
  if (library === "" || library.startsWith(INHERITED)) return place.kind === "call" ? place : undefined;
  const isDescribed = library.startsWith(DESCRIBED);
  const { implicitImports = false, needsIncludes = false } = languageNamed(language);
  return {
    ...place,
    library: library.slice(isDescribed ? DESCRIBED.length : 0).replace(NOT_PART_OF_NAME, ""),
    mayLackModule: isDescribed || implicitImports || needsIncludes,
  };
}
