import { isClassLike } from "../facts/outline.js";
import { resultOfCall } from "./calls.js";
import { evaluate, valueOfEntity, valueOfMatch } from "./evaluate.js";
import type { Found, Match } from "./found.js";
import { bind, freeParameters, instanceWith, substitute, typeParametersOf } from "./generics.js";
import { mapAlternatives, unionOf } from "./unions.js";
import type { Entity } from "./unit.js";
import { libraryNamed, UNKNOWN, type Value } from "./values.js";

function isType({ declaration: { kind, asType } }: Entity): boolean {
  return (
    isClassLike(kind) || kind === "type" || kind === "type-parameter" || (kind === "variable" && asType !== undefined)
  );
}

/** A value of the type that a lookup found. */
export function namedType({ matches, other }: Found, args: Value[]): Value {
  const values = matches.map((match) => typeOfMatch(match, args));
  if (other) values.push(instanceFrom(other, args));
  return values.length === 0 ? UNKNOWN : unionOf(values);
}

function typeOfMatch(match: Match, args: Value[]): Value {
  const types = match.entities.filter(isType);
  // `typedef struct T T` names the struct, and a forward declaration the definition.
  const entity = types.find(({ declaration }) => isClassLike(declaration.kind) && !declaration.signature) ?? types[0];
  if (!entity) return instanceFrom(valueOfMatch(match), args);
  const { kind, asType = 0 } = entity.declaration;
  if (kind === "type-parameter") return { kind: "parameter", entity };
  if (kind === "variable") {
    const aliased = evaluate(entity.unit, asType);
    return args.length === 0 ? aliased : substitute(aliased, bind(freeParameters([aliased]), args));
  }
  if (kind !== "type") return instanceWith(entity, args);
  const parameters = typeParametersOf(entity);
  return substitute(valueOfEntity(entity), bind(parameters, args, match.bindings), match.receiver);
}

/** What a class, or something that stands for one, makes. */
function instanceFrom(type: Value, args: Value[]): Value {
  return mapAlternatives(withTypeArguments(type, args), (value) => {
    if (value.kind === "type") return value.of;
    if (value.kind === "library") return { ...libraryNamed(value.name, true, value.path), isGeneric: args.length > 0 };
    if (value.kind === "namespace" || value.kind === "parameter") return value;
    if (value.kind === "intersection") return instanceFrom(value.members[0] ?? UNKNOWN, args);
    const [maker] = value.kind === "function" ? value.overloads : [];
    return maker ? resultOfCall(value, maker.unit, [], true) : UNKNOWN;
  });
}

export function withTypeArguments(generic: Value, args: Value[]): Value {
  if (args.length === 0) return generic;
  return mapAlternatives(generic, (value) => {
    if (value.kind === "function") return { ...value, typeArguments: args };
    if (value.kind === "instance") return value.entity.unit.language.genericValues ? value : UNKNOWN;
    if (value.kind !== "type" || value.of.kind !== "instance") return value;
    return { kind: "type", of: instanceWith(value.of.entity, args) };
  });
}
