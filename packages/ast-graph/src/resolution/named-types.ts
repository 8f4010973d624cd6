import { isClassLike } from "../facts/outline.js";
import { resultOfCall } from "./calls.js";
import { evaluate, valueOfEntity, valueOfMatch } from "./evaluate.js";
import { bind, freeParameters, substitute, typeParametersOf } from "./generics.js";
import type { Entity } from "./unit.js";
import {
  type Found,
  instanceOf,
  libraryNamed,
  type Match,
  mapAlternatives,
  UNKNOWN,
  unionOf,
  type Value,
} from "./values.js";
import type { World } from "./world.js";

function isType({ declaration: { kind, asType } }: Entity): boolean {
  return (
    isClassLike(kind) || kind === "type" || kind === "type-parameter" || (kind === "variable" && asType !== undefined)
  );
}

/** A value of the type that a lookup found. */
export function namedType(world: World, { matches, other }: Found, args: Value[]): Value {
  const values = matches.map((match) => typeOfMatch(world, match, args));
  if (other) values.push(instanceFrom(world, other, args));
  return values.length === 0 ? UNKNOWN : unionOf(values);
}

function typeOfMatch(world: World, match: Match, args: Value[]): Value {
  const types = match.entities.filter(isType);
  // `typedef struct T T` names the struct, and a forward declaration the definition.
  const entity = types.find(({ declaration }) => isClassLike(declaration.kind) && !declaration.signature) ?? types[0];
  if (!entity) return instanceFrom(world, valueOfMatch(world, match), args);
  const { kind, asType = 0 } = entity.declaration;
  if (kind === "type-parameter") return { kind: "parameter", entity };
  if (kind === "variable") {
    const aliased = evaluate(world, entity.unit, asType);
    return args.length === 0 ? aliased : substitute(world, aliased, bind(world, freeParameters([aliased]), args));
  }
  const parameters = typeParametersOf(world, entity);
  if (kind !== "type")
    return parameters.length === 0 ? instanceOf(entity) : instanceOf(entity, bind(world, parameters, args));
  return substitute(world, valueOfEntity(world, entity), bind(world, parameters, args, match.bindings), match.receiver);
}

/** What a class, or something that stands for one, makes. */
function instanceFrom(world: World, type: Value, args: Value[]): Value {
  return mapAlternatives(withTypeArguments(world, type, args), (value) => {
    if (value.kind === "type") return value.of;
    if (value.kind === "library")
      return { ...libraryNamed(value.name, true), ...(args.length > 0 && { isGeneric: true }) };
    if (value.kind === "namespace" || value.kind === "parameter") return value;
    if (value.kind === "intersection") return instanceFrom(world, value.members[0] ?? UNKNOWN, args);
    const [maker] = value.kind === "function" ? value.overloads : [];
    return maker ? resultOfCall(world, value, maker.unit, [], true) : UNKNOWN;
  });
}

export function withTypeArguments(world: World, generic: Value, args: Value[]): Value {
  if (args.length === 0) return generic;
  return mapAlternatives(generic, (value) => {
    if (value.kind === "function") return { ...value, typeArguments: args };
    if (value.kind !== "type")
      return value.kind === "instance" && !value.entity.unit.language.genericValues ? UNKNOWN : value;
    if (value.of.kind !== "instance") return value;
    const { entity } = value.of;
    return { kind: "type", of: instanceOf(entity, bind(world, typeParametersOf(world, entity), args)) };
  });
}
