import { resultOfCall, signaturesOf } from "./calls.js";
import { evaluate, valueOfEntity } from "./evaluate.js";
import { asAncestor } from "./lineage.js";
import { Cell } from "./memo.js";
import { alternativesOf, intersectionOf, mapAlternatives, unionOf } from "./unions.js";
import type { Entity, Unit } from "./unit.js";
import {
  type Bindings,
  type DeferredValue,
  type InstanceValue,
  instanceOf,
  NO_BINDINGS,
  NOTHING,
  UNKNOWN,
  type Value,
} from "./values.js";

// Type arguments nested deeper than this seldom decide a call, and following them can take exponential time.
const MAX_DEPTH = 5;

export function typeParametersOf(entity: Entity): Entity[] {
  const { typeParameters } = entity.declaration;
  if (!typeParameters?.length) return [];
  entity.typeParameters ??= new Cell();
  return entity.unit.memo.get(entity.typeParameters, [], () =>
    freeParameters(typeParameters.map((ref) => evaluate(entity.unit, ref))),
  );
}

/** The type parameters that values mention, in order. */
export function freeParameters(values: readonly Value[], found: Set<Entity> = new Set(), depth = 0): Entity[] {
  for (const value of depth > MAX_DEPTH ? [] : values) {
    if (value.kind === "parameter") found.add(value.entity);
    else freeParameters(partsOf(value), found, depth + 1);
  }
  return depth === 0 ? [...found] : [];
}

function partsOf(value: Value): readonly Value[] {
  if ("members" in value) return value.members;
  if ("bindings" in value) return [...value.bindings.values()];
  if (value.kind === "type") return [value.of];
  return value.kind === "deferred" ? value.inputs : [];
}

/** Whether binding type parameters could change the value. Unnamed types may mention any that are around them. */
export function isGeneric(value: Value, depth = 0): boolean {
  if (value.kind === "parameter" || value.kind === "function" || isUnnamed(value)) return true;
  return depth < MAX_DEPTH && partsOf(value).some((part) => isGeneric(part, depth + 1));
}

function isUnnamed(value: Value): boolean {
  return value.kind === "instance" && (value.entity.declaration.name === "" || value.entity.declaration.local === true);
}

/** Pairs parameters with arguments. One that gets none takes its default, if it has one. */
export function bind(parameters: Entity[], args: readonly (Value | undefined)[], to?: Bindings): Map<Entity, Value> {
  const bindings = new Map(to);
  for (const [index, parameter] of parameters.entries()) {
    const { asType } = parameter.declaration;
    const given = args[index] ?? bindings.get(parameter);
    const value = given ?? (asType ? substitute(evaluate(parameter.unit, asType), bindings) : undefined);
    if (value) bindings.set(parameter, value);
  }
  return bindings;
}

/** An instance of a class, with these type arguments. */
export function instanceWith(type: Entity, args: readonly (Value | undefined)[]): InstanceValue {
  const parameters = typeParametersOf(type);
  return instanceOf(type, parameters.length === 0 ? NO_BINDINGS : bind(parameters, args));
}

export function substituteAll(values: Bindings, bindings: Bindings, receiver?: Value, depth = 0): Bindings {
  if (values.size === 0 || (bindings.size === 0 && !receiver)) return values;
  const result = new Map<Entity, Value>();
  for (const [parameter, value] of values) result.set(parameter, substitute(value, bindings, receiver, depth));
  return result;
}

/** Fills in type parameters, and puts the actual receiver for `this` or `Self`. */
export function substitute(value: Value, bindings: Bindings, receiver?: Value, depth = 0): Value {
  if (value.kind === "parameter") return bindings.get(value.entity) ?? value;
  if ((bindings.size === 0 && !receiver) || depth > MAX_DEPTH) return value;
  const each = (values: readonly Value[]): Value[] =>
    values.map((part) => substitute(part, bindings, receiver, depth + 1));
  switch (value.kind) {
    case "instance":
    case "function": {
      if (value.kind === "instance" && value.isSelf && receiver?.kind === "instance") {
        if (asAncestor(receiver, value.entity)) return receiver;
      }
      const own = substituteAll(value.bindings, bindings, receiver, depth + 1);
      const captures = bindings.size > 0 && (value.kind === "function" || isUnnamed(value));
      if (!captures) return own === value.bindings ? value : { ...value, bindings: own };
      return { ...value, bindings: own.size === 0 ? bindings : new Map([...bindings, ...own]) };
    }
    case "type":
      return { kind: "type", of: substitute(value.of, bindings, receiver, depth + 1) };
    case "union":
      return unionOf(each(value.members));
    case "intersection":
      return intersectionOf(each(value.members));
    case "tuple":
      return { kind: "tuple", members: each(value.members) };
    case "deferred":
      return deferred(each(value.inputs), value.compute);
    default:
      return value;
  }
}

/** Applies a type operation now, or once its first input is no longer a type parameter. */
export function deferred(inputs: readonly Value[], compute: DeferredValue["compute"]): Value {
  const kind = inputs[0]?.kind;
  return kind === "parameter" || kind === "deferred" ? { kind: "deferred", inputs, compute } : compute(inputs);
}

/** What can be assumed of a value that is still generic: its bound. */
export function concrete(value: Value, depth = 0): Value {
  if (value.kind !== "parameter" && value.kind !== "deferred") return value;
  if (depth > MAX_DEPTH) return UNKNOWN;
  const next =
    value.kind === "parameter"
      ? valueOfEntity(value.entity)
      : value.compute(value.inputs.with(0, concrete(value.inputs[0] as Value, depth + 1)));
  return mapAlternatives(next, (alternative) => concrete(alternative, depth + 1));
}

export function tupleAsInstance(members: readonly Value[], viewer: Unit): Value {
  const [type] = viewer.builtins(viewer.language.protocol.tuple ?? "");
  return type ? instanceWith(type, [unionOf(members)]) : UNKNOWN;
}

/** Binds the type parameters in `pattern` to the matching parts of `actual`, leaving those already bound. */
export function infer(pattern: Value, actual: Value, into: Map<Entity, Value>, viewer: Unit, depth = 0): void {
  if (actual === UNKNOWN || actual === NOTHING || depth > MAX_DEPTH) return;
  const recurse = (part: Value, given: Value | undefined): void =>
    infer(part, given ?? UNKNOWN, into, viewer, depth + 1);
  const inferFromResult = (): void => {
    const [signature] = signaturesOf(pattern, viewer);
    const wanted = signature ? substitute(valueOfEntity(signature.entity), signature.bindings) : UNKNOWN;
    if (isGeneric(wanted)) recurse(wanted, resultOfCall(actual, viewer));
  };
  if (pattern.kind === "parameter") {
    if (!into.has(pattern.entity)) into.set(pattern.entity, actual);
  } else if (pattern.kind === "union" || pattern.kind === "intersection") {
    // In `T | T[]`, an array matches the second.
    const isBare = (member: Value): number => Number(member.kind === "parameter");
    for (const member of pattern.members.toSorted((a, b) => isBare(a) - isBare(b))) recurse(member, actual);
  } else if (actual.kind === "union" || actual.kind === "intersection") {
    for (const member of actual.members) recurse(pattern, member);
  } else if (actual.kind === "parameter" || actual.kind === "deferred") {
    for (const member of alternativesOf(concrete(actual))) recurse(pattern, member);
  } else if (pattern.kind === "instance") {
    const given = actual.kind === "tuple" ? tupleAsInstance(actual.members, viewer) : actual;
    const bindings = given.kind === "instance" ? asAncestor(given, pattern.entity) : undefined;
    if (bindings) for (const [parameter, part] of pattern.bindings) recurse(part, bindings.get(parameter));
    // A lambda passed as a functional interface.
    else if (actual.kind === "function") inferFromResult();
  } else if (pattern.kind === "tuple" && actual.kind === "tuple") {
    for (const [index, part] of pattern.members.entries()) recurse(part, actual.members[index]);
  } else if (pattern.kind === "type" && actual.kind === "type") {
    recurse(pattern.of, actual.of);
  } else if (pattern.kind === "function") {
    inferFromResult();
  }
}
