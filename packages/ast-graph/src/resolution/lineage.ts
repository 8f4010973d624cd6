import { isClassLike } from "../facts/outline.js";
import { evaluate, valueOfEntity } from "./evaluate.js";
import { concrete, substituteAll, typeParametersOf } from "./generics.js";
import { Cell } from "./memo.js";
import { extensionName } from "./shared-names.js";
import type { Entity, Unit } from "./unit.js";
import { type Bindings, type InstanceValue, NO_BINDINGS, NOTHING, UNKNOWN, type Value } from "./values.js";

export interface Ancestor {
  type: Entity;
  /** Everything that declares members of it: itself, merged declarations and extensions. */
  parts: readonly Entity[];
  /** The parts' type parameters, in terms of those of the class whose lineage this is. */
  bindings: Bindings;
}

/** A class and its bases, in the order in which members are looked up. */
export interface Lineage {
  ancestors: readonly Ancestor[];
  /** Set when some base is a library's or unknown, and so may have any member. */
  beyond: Value | undefined;
}

const MAX_ANCESTORS = 200;

export function lineageOf(type: Entity): Lineage {
  type.lineage ??= new Cell();
  const alone = { ancestors: [{ type, parts: [type], bindings: NO_BINDINGS }], beyond: UNKNOWN };
  return type.unit.memo.get(type.lineage, alone, () => {
    const own = ownAncestor(type);
    let beyond: Value | undefined;
    const lines: Ancestor[][] = [];
    for (const base of own.parts.flatMap((part) => basesOf(part))) {
      if (base.kind !== "instance") {
        if (beyond !== UNKNOWN) beyond = base.kind === "library" ? base : UNKNOWN;
        continue;
      }
      const inherited = lineageOf(base.entity);
      if (beyond !== UNKNOWN) beyond = inherited.beyond ?? beyond;
      const given = substituteAll(base.bindings, own.bindings);
      lines.push(inherited.ancestors.map((ancestor) => ({ ...ancestor, bindings: bindingsFor(ancestor, given) })));
    }
    return { ancestors: [own, ...merge(lines)], beyond };
  });
}

/** An ancestor's type parameters, given those of the class whose lineage it is in. */
export function bindingsFor(ancestor: Pick<Ancestor, "bindings">, given: Bindings): Bindings {
  if (ancestor.bindings.size === 0) return given;
  return given.size === 0 ? ancestor.bindings : new Map([...given, ...substituteAll(ancestor.bindings, given)]);
}

/** An instance's type arguments as one of its bases sees them, if it has that base. */
export function asAncestor(value: InstanceValue, type: Entity): Bindings | undefined {
  if (value.entity === type) return value.bindings;
  const ancestor = lineageOf(value.entity).ancestors.find((each) => each.type === type);
  return ancestor && bindingsFor(ancestor, value.bindings);
}

export function basesOf({ unit, declaration }: Entity): Value[] {
  const flatten = (value: Value): readonly Value[] =>
    value.kind === "intersection" || value.kind === "union" ? value.members.flatMap(flatten) : [concrete(value)];
  return (declaration.bases ?? []).flatMap((ref) => flatten(evaluate(unit, ref))).filter((base) => base !== NOTHING);
}

export function extensionsOf({ world, language }: Unit, name: string): { extension: Entity; extended: Value }[] {
  const { entities } = world.shared(extensionName(language.name, name));
  return entities.map((extension) => ({ extension, extended: valueOfEntity(extension) }));
}

function ownAncestor(type: Entity): Ancestor {
  const { name, local } = type.declaration;
  if (!name) return { type, parts: [type], bindings: NO_BINDINGS };
  const parent = type.parent();
  const namesakes = parent && !local ? parent.membersNamed(name) : [];
  const isMerged = (other: Entity): boolean =>
    other !== type &&
    isClassLike(other.declaration.kind) &&
    [type, other].some(({ declaration }) => declaration.kind === "interface");
  const parts = [type, ...namesakes.filter(isMerged)];
  const parameters = typeParametersOf(type);
  const bindings = new Map<Entity, Value>();
  const link = (theirs: Entity | undefined, ours: Entity | undefined): void => {
    if (theirs && ours) bindings.set(theirs, { kind: "parameter", entity: ours });
  };
  for (const part of parts.slice(1)) {
    for (const [index, parameter] of typeParametersOf(part).entries()) link(parameter, parameters[index]);
  }
  for (const { extension, extended } of extensionsOf(type.unit, name)) {
    if (extended.kind !== "instance" || extended.entity !== type) continue;
    parts.push(extension);
    for (const [ours, argument] of extended.bindings) if (argument.kind === "parameter") link(argument.entity, ours);
  }
  return { type, parts, bindings };
}

/** C3 linearization, which Python prescribes and which puts every class before its bases in other languages too. */
function merge(lines: Ancestor[][]): Ancestor[] {
  if (lines.length <= 1) return (lines[0] ?? []).slice(0, MAX_ANCESTORS);
  const merged: Ancestor[] = [];
  let rest = lines;
  while (rest.length > 0 && merged.length < MAX_ANCESTORS) {
    const heads = rest.map((line) => line[0] as Ancestor);
    const isFree = (head: Ancestor): boolean =>
      rest.every((line) => line.findIndex(({ type }) => type === head.type) <= 0);
    const next = heads.find(isFree) ?? (heads[0] as Ancestor);
    merged.push(next);
    rest = rest.map((line) => line.filter(({ type }) => type !== next.type)).filter((line) => line.length > 0);
  }
  return merged;
}
