import { isClassLike } from "../facts/outline.js";
import type { Language } from "../languages/language.js";
import { evaluate, valueOfEntity } from "./evaluate.js";
import { concrete, substituteAll, typeParametersOf } from "./generics.js";
import { Cell } from "./memo.js";
import { extensionName } from "./shared-names.js";
import type { Entity } from "./unit.js";
import { type Bindings, type InstanceValue, NO_BINDINGS, NOTHING, UNKNOWN, type Value } from "./values.js";
import type { World } from "./world.js";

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

export function lineageOf(world: World, type: Entity): Lineage {
  type.lineage ??= new Cell();
  const alone = { ancestors: [{ type, parts: [type], bindings: NO_BINDINGS }], beyond: UNKNOWN };
  return world.memo.get(type.lineage, alone, () => {
    const own = ownAncestor(world, type);
    let beyond: Value | undefined;
    const lines: Ancestor[][] = [];
    for (const base of own.parts.flatMap((part) => basesOf(world, part))) {
      if (base.kind !== "instance") {
        if (beyond !== UNKNOWN) beyond = base.kind === "library" ? base : UNKNOWN;
        continue;
      }
      const inherited = lineageOf(world, base.entity);
      if (beyond !== UNKNOWN) beyond = inherited.beyond ?? beyond;
      const given = substituteAll(world, base.bindings, own.bindings);
      lines.push(
        inherited.ancestors.map((ancestor) => ({ ...ancestor, bindings: bindingsFor(world, ancestor, given) })),
      );
    }
    return { ancestors: [own, ...merge(lines)], beyond };
  });
}

/** An ancestor's type parameters, given those of the class whose lineage it is in. */
export function bindingsFor(world: World, ancestor: Pick<Ancestor, "bindings">, given: Bindings): Bindings {
  if (ancestor.bindings.size === 0) return given;
  return given.size === 0 ? ancestor.bindings : new Map([...given, ...substituteAll(world, ancestor.bindings, given)]);
}

/** An instance's type arguments as one of its bases sees them, if it has that base. */
export function asAncestor(world: World, value: InstanceValue, type: Entity): Bindings | undefined {
  if (value.entity === type) return value.bindings;
  const ancestor = lineageOf(world, value.entity).ancestors.find((each) => each.type === type);
  return ancestor && bindingsFor(world, ancestor, value.bindings);
}

export function basesOf(world: World, { unit, declaration }: Entity): Value[] {
  const flatten = (value: Value): readonly Value[] =>
    value.kind === "intersection" || value.kind === "union" ? value.members.flatMap(flatten) : [concrete(world, value)];
  return (declaration.bases ?? [])
    .flatMap((ref) => flatten(evaluate(world, unit, ref)))
    .filter((base) => base !== NOTHING);
}

export function extensionsOf(world: World, language: Language, name: string): { extension: Entity; extended: Value }[] {
  const { entities } = world.shared(extensionName(language.name, name));
  return entities.map((extension) => ({ extension, extended: valueOfEntity(world, extension) }));
}

function ownAncestor(world: World, type: Entity): Ancestor {
  const { name, local } = type.declaration;
  if (!name) return { type, parts: [type], bindings: NO_BINDINGS };
  const parent = world.parentOf(type);
  const namesakes = parent && !local ? world.membersOf(parent, name) : [];
  const isMerged = (other: Entity): boolean =>
    other !== type &&
    isClassLike(other.declaration.kind) &&
    [type, other].some(({ declaration }) => declaration.kind === "interface");
  const parts = [type, ...namesakes.filter(isMerged)];
  const parameters = typeParametersOf(world, type);
  const bindings = new Map<Entity, Value>();
  const link = (theirs: Entity | undefined, ours: Entity | undefined): void => {
    if (theirs && ours) bindings.set(theirs, { kind: "parameter", entity: ours });
  };
  for (const part of parts.slice(1)) {
    for (const [index, parameter] of typeParametersOf(world, part).entries()) link(parameter, parameters[index]);
  }
  for (const { extension, extended } of extensionsOf(world, type.unit.language, name)) {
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
