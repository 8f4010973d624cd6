import type { EdgeKind } from "../facts/edge-kinds.js";
import type { Ref } from "../facts/semantics.js";
import { type CallTargets, callTargets } from "./call-targets.js";
import { find } from "./lookup.js";
import { type Relation, relationsOf } from "./relations.js";
import { alternativesOf } from "./unions.js";
import type { Entity, Unit } from "./unit.js";
import { UNKNOWN } from "./values.js";

export interface Edge {
  kind: EdgeKind;
  source: Entity;
  target: Entity | undefined;
  /** As written. */
  name: string;
  lines: number[];
}

export interface ResolvedFile {
  edges: Edge[];
  relations: Relation[];
  /** Sorted keys of every fact that the result rests on. */
  dependencies: Int32Array;
}

export function resolveFile(unit: Unit): ResolvedFile {
  const edges = new Map<string, Edge>();
  let relations: Relation[] = [];
  const add = (kind: EdgeKind, source: Entity, target: Entity | undefined, name: string, lines: number[]): void => {
    const id = `${source.index} ${kind} ${target?.unit.fileId} ${target?.index} ${name}`;
    const known = edges.get(id);
    if (known) known.lines = known.lines.concat(lines);
    else edges.set(id, { kind, source, target, name, lines });
  };

  const calls: CallTargets[] = new Array(unit.semantics.expressions.length);
  const targetsOfCall = (ref: Ref): CallTargets => {
    calls[ref] ??= callTargets(unit, ref);
    return calls[ref];
  };

  const dependencies = unit.memo.dependenciesOf(() => {
    for (const site of unit.semantics.sites) {
      const { 0: kind, 1: ref, 2: owner, 3: name } = site;
      const lines = site.slice(4) as number[];
      const source = unit.entity(owner);
      if (kind === "call") {
        const { named, implied, open } = targetsOfCall(ref);
        for (const target of named) add("calls", source, target, name, lines);
        for (const target of implied) add("implies", source, target, name, lines);
        if (open && (open !== "library" || named.length === 0)) add(open, source, undefined, name, lines);
      } else if (kind === "reference") {
        const found = find(unit, ref);
        const isUnknown = found.other ? alternativesOf(found.other).includes(UNKNOWN) : found.matches.length === 0;
        if (isUnknown) add("mentions", source, undefined, name, lines);
        for (const { entities } of found.matches) {
          for (const target of entities) {
            const kind = target.declaration.getter || target.declaration.setter ? "implies" : "references";
            if (target.isSymbol && target !== source) add(kind, source, target, name, lines);
          }
        }
      } else {
        for (const target of imported(unit, ref)) add("imports", source, target, name, lines);
      }
    }
    relations = relationsOf(unit);
  });

  if (unit.language.implicitImports) {
    const module = unit.entity(0);
    const firstUses = new Map<Unit, Edge>();
    for (const edge of edges.values()) {
      const { target } = edge;
      if (target && target.unit !== unit && !firstUses.has(target.unit)) firstUses.set(target.unit, edge);
    }
    for (const [used, { name, lines }] of firstUses) add("imports", module, used.entity(0), name, lines.slice(0, 1));
  }
  unit.forgetExpressions();
  for (const edge of edges.values())
    if (edge.lines.length > 1) edge.lines = [...new Set(edge.lines)].sort((a, b) => a - b);
  return { edges: [...edges.values()], relations, dependencies };
}

/** The modules and symbols that an import leads to; `undefined` for a library. */
function imported(unit: Unit, ref: Ref): (Entity | undefined)[] {
  const { matches, other } = find(unit, ref);
  const symbols = matches.flatMap(({ entities }) => entities.filter(({ isSymbol }) => isSymbol));
  const modules = alternativesOf(other ?? UNKNOWN).flatMap((value) => {
    if (value.kind === "module") return value.unit ? [value.unit.entity(0)] : [];
    return value.kind === "library" && unit.expression(ref)[0] === "module" ? [undefined] : [];
  });
  return [...symbols, ...modules];
}
