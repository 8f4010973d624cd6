import { isClassLike } from "../facts/outline.js";
import { ANY_KEY, ELEMENT, type Ref } from "../facts/semantics.js";
import { expectedArgument, parameterType, resultOfCall } from "./calls.js";
import { Fit, fit } from "./fit.js";
import type { Found, Match } from "./found.js";
import { concrete, deferred, infer, substitute } from "./generics.js";
import { find, isLookup } from "./lookup.js";
import { memberOf } from "./members.js";
import { Cell } from "./memo.js";
import { namedType, withTypeArguments } from "./named-types.js";
import { passedValue } from "./passed.js";
import { alternativesOf, asConst, intersectionOf, mapAlternatives, unionOf } from "./unions.js";
import type { Entity, Unit } from "./unit.js";
import { instanceOf, isConst, libraryNamed, NOTHING, UNKNOWN, type Value } from "./values.js";

/** The value of one of a file's expressions. */
export function evaluate(unit: Unit, ref: Ref): Value {
  if (ref === 0) return UNKNOWN;
  unit.values[ref] ??= new Cell();
  return unit.memo.get(unit.values[ref], UNKNOWN, () => compute(unit, ref));
}

function compute(unit: Unit, ref: Ref): Value {
  // The commonest case first, and no destructuring: most of this runs before V8 has optimized it.
  const expression = unit.expression(ref);
  const operator = expression[0];
  if (operator !== "first" && isLookup(operator)) return valueOfFound(find(unit, ref));
  const label = expression[1];
  const first = expression[2] ?? 0;
  const operands = expression.slice(2) as Ref[];
  const rest = operands.slice(1);
  const of = (operand: Ref): Value => evaluate(unit, operand);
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
      const receiver = receiverIn(unit.read(unit.expression(first)[1] as number));
      return operator === "super" && receiver.kind === "instance" ? { ...receiver, isSuper: true } : receiver;
    }
    case "call":
      return deferred([of(first)], ([callee = UNKNOWN]) => resultOfCall(callee, unit, rest, label === "new"));
    case "keyword":
      return of(first);
    case "instance":
      return namedType(find(unit, first), rest.map(of));
    case "specialize":
      return withTypeArguments(of(first), rest.map(of));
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
        mapAlternatives(whole, (value) => indexInto(value, key, unit)),
      );
    case "unwrap":
      return deferred([of(first)], ([whole = UNKNOWN]) =>
        mapAlternatives(whole, (value) => unwrap(value, label as string, unit)),
      );
    case "conditional":
      return deferred(operands.map(of), (inputs) => decide(inputs, unit));
    case "expected": {
      const [, , callee = 0, ...refs] = unit.expression(first);
      return expectedArgument(of(callee), { unit, refs }, label as number);
    }
    case "passed":
      return passedValue(unit.read(unit.expression(first)[1] as number), label as number);
    case "parameter":
      return parameterType(of(first), label as number, unit);
  }
}

/** A variable's value, a function's result, a type parameter's bound or an extension's subject. */
export function valueOfEntity(entity: Entity): Value {
  entity.value ??= new Cell();
  return entity.unit.memo.get(entity.value, UNKNOWN, () => {
    const value = evaluate(entity.unit, entity.valueRef());
    // A field that is only ever set to null here gets its real value somewhere else.
    const isPlaceholder = value === NOTHING && !entity.declaration.parameters && !entity.declaration.typed;
    return isPlaceholder && entity.declaration.kind !== "type" ? UNKNOWN : value;
  });
}

/** What `this` is inside a class or an extension of one. */
export function receiverIn(owner: Entity): Value {
  const value = owner.declaration.kind === "extension" ? valueOfEntity(owner) : instanceOf(owner);
  return value.kind === "instance" ? { ...value, isSelf: true } : value;
}

export function valueOfFound({ matches, other }: Found): Value {
  const values = matches.map((match) => valueOfMatch(match));
  if (other)
    values.push(mapAlternatives(other, (value) => (value.kind === "library" && value.isOpaque ? UNKNOWN : value)));
  return values.length === 0 ? UNKNOWN : unionOf(values);
}

/** Of declarations that share a name, those that count when it is used as a value. */
export function asValues(all: readonly Entity[]): readonly Entity[] {
  if (all.length === 1) return all;
  const usual = all.filter(({ unit }) => !isVariant(unit));
  const entities = usual.length > 0 ? usual : all;
  const best = Math.max(...entities.map(precedenceOf));
  return entities.filter((entity) => precedenceOf(entity) === best);
}

/** A macro hides a function or a class, those hide a variable, and any value hides what is only a type. */
function precedenceOf({ declaration: { kind, parameters, setter } }: Entity): number {
  if (kind === "interface" || kind === "type" || kind === "namespace" || setter) return 0;
  if (kind === "macro") return 3;
  return parameters || isClassLike(kind) ? 2 : 1;
}

function isVariant(unit: Unit): boolean {
  const { isVariant } = unit.language;
  return isVariant !== undefined && (isVariant(unit.path) || unit.read(0).declaration.variant === true);
}

export function isFunction({ declaration }: Entity): boolean {
  return declaration.parameters !== undefined && !declaration.getter && !declaration.setter;
}

export function valueOfMatch({ entities, bindings, receiver }: Match): Value {
  const chosen = asValues(entities);
  const overloads = chosen.filter(isFunction);
  const values: Value[] = overloads.length > 0 ? [{ kind: "function", overloads, bindings, receiver }] : [];
  for (const entity of chosen) {
    const { kind } = entity.declaration;
    if (isFunction(entity) || kind === "namespace") continue;
    if (isClassLike(kind)) values.push({ kind: "type", of: instanceOf(entity) });
    else if (kind === "object") values.push(instanceOf(entity));
    else if (kind === "type-parameter") values.push({ kind: "parameter", entity });
    else if (kind === "module") values.push({ kind, path: entity.unit.path, unit: entity.unit });
    else {
      const value = substitute(valueOfEntity(entity), bindings, receiver);
      if (kind === "type") values.push({ kind, of: value });
      else values.push(isConst(receiver) ? asConst(value) : value);
    }
  }
  // A namespace adds members to the function or class of its name.
  const namespaces = entities.filter(({ declaration }) => declaration.kind === "namespace");
  if (namespaces.length === 0) return unionOf(values);
  const path = namespaces[0]?.unit.namespacePaths[namespaces[0].index];
  return intersectionOf([...values, { kind: "namespace", path, entities: namespaces }]);
}

function indexInto(whole: Value, key: Value, viewer: Unit): Value {
  const name = key.kind === "text" ? key.text : undefined;
  if (whole.kind === "tuple" && name !== undefined) return whole.members[Number(name)] ?? unionOf(whole.members);
  for (const member of name === undefined ? [ELEMENT, ANY_KEY] : [name, ELEMENT]) {
    const found = memberOf(whole, member, viewer);
    if (found.matches.length > 0) return valueOfFound(found);
  }
  return UNKNOWN;
}

function unwrap(value: Value, through: string, viewer: Unit): Value {
  if (value.kind === "library" && value.isGeneric) return UNKNOWN;
  const found = value.kind === "instance" ? memberOf(value, through, viewer) : undefined;
  if (!found?.matches.length) return value;
  const inner = valueOfFound(found);
  return inner.kind === "function" && found.matches[0]?.entities.some(isFunction) ? resultOfCall(inner, viewer) : inner;
}

function decide(inputs: readonly Value[], viewer: Unit): Value {
  const [checked = UNKNOWN, pattern = UNKNOWN, whenTrue = UNKNOWN, whenFalse = UNKNOWN] = inputs;
  return mapAlternatives(checked, (value) => {
    const quality = fit(pattern, value, viewer);
    if (quality === Fit.no) return whenFalse;
    const inferred = new Map<Entity, Value>();
    infer(pattern, concrete(value), inferred, viewer);
    const taken = substitute(whenTrue, inferred);
    return quality === Fit.unsure ? unionOf([taken, whenFalse]) : taken;
  });
}
