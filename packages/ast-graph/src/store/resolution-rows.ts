import { edgeCode } from "../facts/edge-kinds.js";
import type { ResolvedFile } from "../resolution/resolve-file.js";
import type { SharedName } from "../resolution/shared-names.js";
import type { Entity } from "../resolution/unit.js";
import { symbolId } from "./symbol-ids.js";

/** The values of a table's rows, one after another in column order. Flat lists cross threads cheaply. */
export type Values = (string | number | Uint8Array)[];

export type ResolutionRows = Partial<
  Record<"edges" | "relations" | "route_parts" | "dependencies" | "imports" | "shared_names", Values>
>;

const idOf = (entity: Entity | undefined): number =>
  entity ? symbolId(entity.unit.fileId, entity.declaration.key) : 0;

export function resolutionRows(fileId: number, resolved: ResolvedFile): ResolutionRows {
  const edges: Values = [];
  for (const { source, kind, target, name, library, lines } of resolved.edges) {
    edges.push(idOf(source), edgeCode(kind), idOf(target), name, library, lines.join());
  }
  const relations: Values = [];
  for (const { kind, source, target, name, library = "" } of resolved.relations) {
    relations.push(fileId, kind, idOf(source), idOf(target), name, library);
  }
  const route_parts: Values = [];
  for (const [ordinal, part] of resolved.routing.entries()) {
    const { kind, node, parent, path, method = "", name = "", line = 0, replacesPrefix } = part;
    route_parts.push(fileId, ordinal, kind, idOf(node), idOf(parent), path, method, name, line, replacesPrefix ? 1 : 0);
  }
  return { edges, relations, route_parts, dependencies: [fileId, new Uint8Array(resolved.dependencies.buffer)] };
}

export function sharedNameRows(fileId: number, names: SharedName[]): ResolutionRows {
  const shared_names: Values = [];
  for (const { name, isNamespace } of names) shared_names.push(name, fileId, Number(isNamespace));
  return { shared_names };
}
