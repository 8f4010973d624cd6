import type { RelationKind } from "../facts/edge-kinds.js";
import { holdsMembers, isCallable } from "../facts/outline.js";
import { evaluate, receiverIn } from "./evaluate.js";
import { entitiesOf } from "./found.js";
import { basesOf, lineageOf } from "./lineage.js";
import { memberOf } from "./members.js";
import { counterparts } from "./overloads.js";
import { inNamespace } from "./scopes.js";
import { memberName } from "./shared-names.js";
import type { Entity, Unit } from "./unit.js";
import type { Value } from "./values.js";

export interface Relation {
  kind: RelationKind;
  source: Entity;
  /** Absent where it is a library's or unknown. */
  target: Entity | undefined;
  name: string;
  /** The path of a base in a library. */
  library?: string;
}

/** How a file's declarations stand to others. */
export function relationsOf(unit: Unit): Relation[] {
  const relations: Relation[] = [];
  const add = (kind: Relation["kind"], source: Entity, target: Entity): void => {
    if (target.isSymbol && target !== source) relations.push({ kind, source, target, name: "" });
  };
  for (let index = 1; index < unit.semantics.declarations.length; index++) {
    const entity = unit.entity(index);
    const { kind, bases, parent, local } = entity.declaration;
    if (bases && kind !== "object") relations.push(...inheritance(entity));
    if (!entity.isSymbol || local) continue;
    const owner = unit.entity(parent);
    if (owner.declaration.kind === "extension") {
      const extended = receiverIn(owner);
      if (extended.kind === "instance") add("extends", entity, extended.entity);
    }
    if (!isCallable(kind)) continue;
    for (const target of overridden(entity, owner)) add("overrides", entity, target);
    for (const target of prototypes(entity, owner)) add("defines", entity, target);
  }
  return relations;
}

function inheritance(entity: Entity): Relation[] {
  const type = receiverIn(entity);
  if (type.kind !== "instance" || !type.entity.isSymbol) return [];
  // The prelude's own stand-ins, such as that for a slice, are no bases to a reader.
  const bases = basesOf(entity).filter(
    (base) => base.kind !== "instance" || base.entity.isSymbol || !base.entity.declaration.name.startsWith("__"),
  );
  return bases.map((base) => {
    const relation: Relation = { kind: "inherits", source: type.entity, target: undefined, name: "" };
    if (base.kind === "library") Object.assign(relation, { name: base.name, library: base.path });
    else if (base.kind === "instance" && base.entity.isSymbol) relation.target = base.entity;
    else if (base.kind === "instance") relation.name = base.entity.declaration.name;
    return relation;
  });
}

function isSameOverload(method: Entity, other: Entity): boolean {
  return (
    !method.unit.language.overloads || method.declaration.parameters?.length === other.declaration.parameters?.length
  );
}

function overridden(method: Entity, owner: Entity): Entity[] {
  const { kind, asType } = owner.declaration;
  if (method.declaration.kind === "constructor" || method.declaration.static) return [];
  let bases: Value[] = [];
  if (kind === "object") {
    bases = asType ? [evaluate(owner.unit, asType)] : [];
  } else if (kind === "extension" && owner.declaration.bases) {
    bases = basesOf(owner);
  } else if (holdsMembers(kind)) {
    const type = receiverIn(owner);
    const parts = type.kind === "instance" ? (lineageOf(type.entity).ancestors[0]?.parts ?? []) : [];
    bases = parts.filter(({ declaration }) => declaration.kind !== "extension").flatMap((part) => basesOf(part));
  }
  return bases.flatMap((base) => {
    const found = memberOf(base, memberName(method.declaration), method.unit);
    const candidates = entitiesOf(found).filter((other) => isSameOverload(method, other));
    const exact = candidates.filter(({ declaration }) => declaration.overloadKey === method.declaration.overloadKey);
    return exact.length > 0 ? exact : candidates;
  });
}

function prototypes(definition: Entity, owner: Entity): Entity[] {
  const { unit, declaration } = definition;
  if (!unit.language.hasPrototypes || declaration.signature) return [];
  const name = memberName(declaration);
  const path = unit.namespacePaths[owner.index];
  if (owner.declaration.kind === "extension") {
    return counterparts(definition, entitiesOf(memberOf(receiverIn(owner), name, unit)));
  }
  return path === undefined ? [] : counterparts(definition, entitiesOf(inNamespace(path, name, unit, new Set())));
}
