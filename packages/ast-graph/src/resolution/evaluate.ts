import { isClassLike } from "../facts/outline.js";
import { ANY_KEY, ELEMENT, type Ref } from "../facts/semantics.js";
import { expectedArgument, parameterType, resultOfCall } from "./calls.js";
import { Fit, fit } from "./fit.js";
import { concrete, deferred, infer, substitute } from "./generics.js";
import { find, isLookup } from "./lookup.js";
import { memberOf } from "./members.js";
import { Cell } from "./memo.js";
import { namedType, withTypeArguments } from "./named-types.js";
import type { Entity, Unit } from "./unit.js";
import {
  alternativesOf,
  asConst,
  type Found,
  instanceOf,
  intersectionOf,
  isConst,
  libraryNamed,
  type Match,
  mapAlternatives,
  NOTHING,
  UNKNOWN,
  unionOf,
  type Value,
} from "./values.js";
import type { World } from "./world.js";

/** The value of one of a file's expressions. */
export function evaluate(world: World, unit: Unit, ref: Ref): Value {
  if (ref === 0) return UNKNOWN;
  unit.values[ref] ??= new Cell();
  return world.memo.get(unit.values[ref], UNKNOWN, () => compute(world, unit, ref));
}

function compute(world: World, unit: Unit, ref: Ref): Value {
  // The commonest case first, and no destructuring: most of this runs before V8 has optimized it.
  const expression = unit.expression(ref);
  const operator = expression[0];
  if (operator !== "first" && isLookup(operator)) return valueOfFound(world, find(world, unit, ref));
  const label = expression[1];
  const first = expression[2] ?? 0;
  const operands = expression.slice(2) as Ref[];
  const rest = operands.slice(1);
  const of = (operand: Ref): Value => evaluate(world, unit, operand);
  switch (operator) {
    case "unknown":
      return UNKNOWN;
    case "nothing":
      return NOTHING;
    case "library":
      return libraryNamed(label as string, true);
    case "text":
      return { kind: "text", text: label as string };
    case "namespace":
      return { kind: "namespace", path: label as string, entities: [] };

    case "this":
    case "super": {
      const receiver = receiverIn(world, world.entity(unit, unit.expression(first)[1] as number));
      return operator === "super" && receiver.kind === "instance" ? { ...receiver, isSuper: true } : receiver;
    }
    case "call": {
      const call = ([callee = UNKNOWN]: readonly Value[]): Value =>
        resultOfCall(world, callee, unit, rest, label === "new");
      return deferred([of(first)], call);
    }
    case "keyword":
      return of(first);
    case "instance":
      return namedType(world, find(world, unit, first), rest.map(of));
    case "specialize":
      return withTypeArguments(world, of(first), rest.map(of));
    case "const":
      return asConst(of(first));
    case "class-of":
      return mapAlternatives(of(first), (value) => (value === UNKNOWN ? value : { kind: "type", of: value }));
    case "union":
      return unionOf(operands.map(of));
    case "intersection":
      return intersectionOf(operands.map(of));
    case "tuple":
      return { kind: "tuple", members: operands.map(of) };
    case "first":
      for (const operand of operands) {
        const value = of(operand);
        if (value !== UNKNOWN && value !== NOTHING) return value;
      }
      return UNKNOWN;
    case "item": {
      const whole = of(first);
      if (!alternativesOf(whole).some(({ kind }) => kind === "tuple")) return of(rest[0] ?? 0);
      return mapAlternatives(whole, (value) => (value.kind === "tuple" && value.members[label as number]) || UNKNOWN);
    }
    case "index":
      return deferred(operands.map(of), ([whole = UNKNOWN, key = UNKNOWN]) =>
        mapAlternatives(whole, (value) => indexInto(world, value, key, unit)),
      );
    case "unwrap":
      return deferred([of(first)], ([whole = UNKNOWN]) =>
        mapAlternatives(whole, (value) => unwrap(world, value, label as string, unit)),
      );
    case "conditional":
      return deferred(operands.map(of), (inputs) => decide(world, inputs, unit));
    case "expected": {
      const [, , callee = 0, ...refs] = unit.expression(first);
      return expectedArgument(world, of(callee), { unit, refs }, label as number);
    }
    case "parameter":
      return parameterType(world, of(first), label as number, unit);
  }
}

/** A variable's value, a function's result, a type parameter's bound or an extension's subject. */
export function valueOfEntity(world: World, entity: Entity): Value {
  entity.value ??= new Cell();
  return world.memo.get(entity.value, UNKNOWN, () => {
    const value = evaluate(world, entity.unit, world.valueRef(entity));
    // A field that is only ever set to null here gets its real value somewhere else.
    const isPlaceholder = value === NOTHING && !entity.declaration.parameters && !entity.declaration.typed;
    return isPlaceholder && entity.declaration.kind !== "type" ? UNKNOWN : value;
  });
}

/** What `this` is inside a class or an extension of one. */
export function receiverIn(world: World, owner: Entity): Value {
  const value = owner.declaration.kind === "extension" ? valueOfEntity(world, owner) : instanceOf(owner);
  return value.kind === "instance" ? { ...value, isSelf: true } : value;
}

export function valueOfFound(world: World, { matches, other }: Found): Value {
  const values = matches.map((match) => valueOfMatch(world, match));
  if (other)
    values.push(mapAlternatives(other, (value) => (value.kind === "library" && value.isOpaque ? UNKNOWN : value)));
  return values.length === 0 ? UNKNOWN : unionOf(values);
}

/** Of declarations that share a name, those that count when it is used as a value. */
export function asValues(world: World, all: readonly Entity[]): readonly Entity[] {
  if (all.length === 1) return all;
  const usual = all.filter(
    ({ unit }) =>
      !unit.language.isVariant || !(unit.language.isVariant(unit.path) || world.entity(unit, 0).declaration.variant),
  );
  const entities = usual.length > 0 ? usual : all;
  const rank = ({ declaration: { kind, parameters, setter } }: Entity): number => {
    if (kind === "interface" || kind === "type" || kind === "namespace" || setter) return 0;
    if (kind === "macro") return 3;
    return parameters || isClassLike(kind) ? 2 : 1;
  };
  const best = Math.max(...entities.map(rank));
  return entities.filter((entity) => rank(entity) === best);
}

export function isFunction({ declaration }: Entity): boolean {
  return declaration.parameters !== undefined && !declaration.getter && !declaration.setter;
}

export function valueOfMatch(world: World, { entities, bindings, receiver }: Match): Value {
  const chosen = asValues(world, entities);
  const overloads = chosen.filter(isFunction);
  const values: Value[] = overloads.length > 0 ? [{ kind: "function", overloads, bindings, receiver }] : [];
  for (const entity of chosen) {
    const { kind } = entity.declaration;
    if (isFunction(entity) || kind === "namespace") continue;
    if (isClassLike(kind)) values.push({ kind: "type", of: instanceOf(entity) });
    else if (kind === "object") values.push(instanceOf(entity));
    else if (kind === "type-parameter") values.push({ kind: "parameter", entity });
    else if (kind === "module") values.push({ kind, path: entity.unit.path, unit: entity.unit, importer: entity.unit });
    else if (kind === "type")
      values.push({ kind, of: substitute(world, valueOfEntity(world, entity), bindings, receiver) });
    else {
      const value = substitute(world, valueOfEntity(world, entity), bindings, receiver);
      values.push(isConst(receiver) ? asConst(value) : value);
    }
  }
  // A namespace adds members to the function or class of its name.
  const namespaces = entities.filter(({ declaration }) => declaration.kind === "namespace");
  if (namespaces.length === 0) return unionOf(values);
  const path = namespaces[0]?.unit.namespacePaths[namespaces[0].index];
  return intersectionOf([...values, { kind: "namespace", path, entities: namespaces }]);
}

function indexInto(world: World, whole: Value, key: Value, viewer: Unit): Value {
  const name = key.kind === "text" ? key.text : undefined;
  if (whole.kind === "tuple" && name !== undefined) return whole.members[Number(name)] ?? unionOf(whole.members);
  for (const member of name === undefined ? [ELEMENT, ANY_KEY] : [name, ELEMENT]) {
    const found = memberOf(world, whole, member, viewer);
    if (found.matches.length > 0) return valueOfFound(world, found);
  }
  return UNKNOWN;
}

function unwrap(world: World, value: Value, through: string, viewer: Unit): Value {
  if (value.kind === "library" && value.isGeneric) return UNKNOWN;
  const found = value.kind === "instance" ? memberOf(world, value, through, viewer) : undefined;
  if (!found?.matches.length) return value;
  const inner = valueOfFound(world, found);
  return inner.kind === "function" && found.matches[0]?.entities.some(isFunction)
    ? resultOfCall(world, inner, viewer)
    : inner;
}

function decide(world: World, inputs: readonly Value[], viewer: Unit): Value {
  const [checked = UNKNOWN, pattern = UNKNOWN, whenTrue = UNKNOWN, whenFalse = UNKNOWN] = inputs;
  return mapAlternatives(checked, (value) => {
    const quality = fit(world, pattern, value, viewer);
    if (quality === Fit.no) return whenFalse;
    const inferred = new Map<Entity, Value>();
    infer(world, pattern, concrete(world, value), inferred, viewer);
    const taken = substitute(world, whenTrue, inferred);
    return quality === Fit.unsure ? unionOf([taken, whenFalse]) : taken;
  });
}
