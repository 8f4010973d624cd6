import { ANY_OVERLOAD, type Declaration } from "../facts/semantics.js";
import type { Entity } from "./unit.js";

/** Among the declarations of one name, the definitions of a prototype or the prototypes of a definition. */
export function counterparts(entity: Entity, all: readonly Entity[]): Entity[] {
  const exact = (of: Entity): Entity[] => all.filter((other) => arePaired(of.declaration, other.declaration));
  const found = exact(entity);
  if (found.length > 0) return found;
  // The two may spell a type through different aliases.
  const { signature, parameters, const: isConst } = entity.declaration;
  const unpaired = all.filter(
    (other) =>
      other.declaration.signature !== signature &&
      other.declaration.const === isConst &&
      other.declaration.parameters?.length === parameters?.length &&
      exact(other).length === 0,
  );
  const [only, other] = unpaired;
  if (!only || other) return [];
  return isOutOfLine(signature ? only : entity) ? [only] : [];
}

function arePaired({ signature, overloadKey }: Declaration, other: Declaration): boolean {
  if (!other.parameters || other.signature === signature) return false;
  return overloadKey === other.overloadKey || overloadKey === ANY_OVERLOAD || other.overloadKey === ANY_OVERLOAD;
}

/** Only a definition under a qualified name must have a prototype; a free function may be another overload. */
function isOutOfLine({ unit, declaration }: Entity): boolean {
  return unit.semantics.declarations[declaration.parent]?.kind === "extension";
}

/** Callers see a prototype, which has the defaults, in place of its definition. */
export function callableOverloads(overloads: readonly Entity[]): readonly Entity[] {
  if (overloads.length === 1 || !overloads.some(({ declaration }) => declaration.signature)) return overloads;
  return overloads.filter((entity) => entity.declaration.signature || counterparts(entity, overloads).length === 0);
}

/** A prototype's definition, unless there are several, as for different platforms. */
export function implementationOf(entity: Entity, overloads: readonly Entity[]): Entity {
  const definitions = entity.declaration.signature ? counterparts(entity, overloads) : [];
  return definitions.length === 1 ? (definitions[0] as Entity) : entity;
}

export function acceptsCount({ declaration: { parameters = [] } }: Entity, count: number): boolean {
  const required = parameters.filter(({ optional, rest }) => !optional && !rest).length;
  return count >= required && (count <= parameters.length || parameters.some(({ rest }) => rest));
}
