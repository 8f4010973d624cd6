import type { Entity, Unit } from "./unit.js";

/** What type parameters stand for. */
export type Bindings = ReadonlyMap<Entity, Value>;

export interface InstanceValue {
  kind: "instance";
  entity: Entity;
  bindings: Bindings;
  /** The receiver of the method that it appears in, which may be of a subclass. */
  isSelf?: true;
  isConst?: true;
  /** Members are looked up after this class in the lineage. */
  isSuper?: true;
}

export interface FunctionValue {
  kind: "function";
  overloads: readonly Entity[];
  bindings: Bindings;
  receiver: Value | undefined;
  /** Type arguments that were written at the call. */
  typeArguments?: readonly Value[];
}

export interface LibraryValue {
  kind: "library";
  name: string;
  /** An object, not a module or a class: its fields may hold anything. */
  isInstance: boolean;
  /** The prelude may describe its members. */
  isStandard?: true;
  /** A member of a library's object: calling it is a library call, but as a value it is unknown. */
  isOpaque?: true;
  /** It has type arguments, so it may be a wrapper around one of the project's types. */
  isGeneric?: true;
}

/** A type operation on a type parameter, carried out once that is known. */
export interface DeferredValue {
  kind: "deferred";
  inputs: readonly Value[];
  compute(inputs: readonly Value[]): Value;
}

export type Value =
  | { kind: "unknown" }
  | { kind: "nothing" }
  | { kind: "text"; text: string }
  /** `unit` is absent for a folder that only holds other modules. */
  | { kind: "module"; path: string; unit: Unit | undefined; importer: Unit }
  | { kind: "namespace"; path: string | undefined; entities: readonly Entity[] }
  /** The class whose instances are `of`. */
  | { kind: "type"; of: Value }
  | { kind: "parameter"; entity: Entity }
  | { kind: "union" | "intersection" | "tuple"; members: readonly Value[] }
  | InstanceValue
  | FunctionValue
  | LibraryValue
  | DeferredValue;

/** Declarations that bear a name in one place, such as the overloads of a method. */
export interface Match {
  entities: readonly Entity[];
  bindings: Bindings;
  receiver: Value | undefined;
}

/** The result of a lookup: the declarations that it may mean, and `other` if it may also be something undeclared. */
export interface Found {
  matches: readonly Match[];
  other: Value | undefined;
}

export const UNKNOWN: Value = { kind: "unknown" };
export const NOTHING: Value = { kind: "nothing" };
export const NO_BINDINGS: Bindings = new Map();
export const NOT_FOUND: Found = { matches: [], other: undefined };
export const FOUND_UNKNOWN: Found = { matches: [], other: UNKNOWN };

const MAX_UNION_MEMBERS = 16;

export const libraryNamed = (name: string, isInstance = false): LibraryValue => ({ kind: "library", name, isInstance });

export const instanceOf = (entity: Entity, bindings: Bindings = NO_BINDINGS): InstanceValue => ({
  kind: "instance",
  entity,
  bindings,
});

export const asConst = (value: Value): Value =>
  mapAlternatives(value, (each) => (each.kind === "instance" ? { ...each, isConst: true } : each));

export const isConst = (value: Value | undefined): boolean => value?.kind === "instance" && value.isConst === true;

export const foundValue = (other: Value): Found => ({ matches: [], other });

export function foundEntities(entities: readonly Entity[]): Found {
  return entities.length === 0
    ? NOT_FOUND
    : { matches: [{ entities, bindings: NO_BINDINGS, receiver: undefined }], other: undefined };
}

export const isMiss = (found: Found): boolean => found.matches.length === 0 && found.other === undefined;

export function mergeFound(results: readonly Found[]): Found {
  if (results.length === 1) return results[0] as Found;
  const others = results.flatMap(({ other }) => other ?? []);
  return { matches: results.flatMap(({ matches }) => matches), other: others.length > 0 ? unionOf(others) : undefined };
}

export const alternativesOf = (value: Value): readonly Value[] => (value.kind === "union" ? value.members : [value]);

export function mapAlternatives(value: Value, map: (alternative: Value) => Value): Value {
  return value.kind === "union" ? unionOf(value.members.map(map)) : map(value);
}

export function unionOf(values: readonly Value[]): Value {
  if (values.length === 1) return values[0] as Value;
  const members: Value[] = [];
  for (const value of values) {
    for (const member of alternativesOf(value)) {
      if (member === NOTHING || members.some((known) => isSame(known, member, 2))) continue;
      if (members.length < MAX_UNION_MEMBERS) members.push(member);
      else if (!members.includes(UNKNOWN)) members.push(UNKNOWN);
    }
  }
  return members.length > 1 ? { kind: "union", members } : (members[0] ?? NOTHING);
}

export function intersectionOf(values: readonly Value[]): Value {
  const members = values
    .flatMap((value) => (value.kind === "intersection" ? value.members : [value]))
    .slice(0, MAX_UNION_MEMBERS);
  return members.length === 1 ? (members[0] as Value) : { kind: "intersection", members };
}

/** By structure alone: whether two results are one object depends on what was remembered, and must not matter. */
function isSame(a: Value, b: Value, depth: number): boolean {
  if (a.kind !== b.kind) return false;
  switch (a.kind) {
    case "instance": {
      const other = b as InstanceValue;
      return (
        a.entity === other.entity &&
        a.isSelf === other.isSelf &&
        a.isConst === other.isConst &&
        haveSameBindings(a, other, depth)
      );
    }
    case "function":
      return a.overloads[0] === (b as FunctionValue).overloads[0] && haveSameBindings(a, b as FunctionValue, depth);
    case "library":
      return a.name === (b as LibraryValue).name && a.isInstance === (b as LibraryValue).isInstance;
    case "type":
      return isSame(a.of, (b as typeof a).of, depth);
    case "parameter":
      return a.entity === (b as typeof a).entity;
    case "text":
      return a.text === (b as typeof a).text;
    case "module":
      return a.path === (b as typeof a).path;
    case "namespace":
      return a.path === (b as typeof a).path && a.entities[0] === (b as typeof a).entities[0];
    case "union":
    case "intersection":
    case "tuple": {
      const { members } = b as typeof a;
      if (a.members.length !== members.length) return false;
      return depth === 0 || a.members.every((member, index) => isSame(member, members[index] as Value, depth - 1));
    }
    default:
      return a.kind !== "deferred";
  }
}

function haveSameBindings(a: { bindings: Bindings }, b: { bindings: Bindings }, depth: number): boolean {
  if (depth === 0) return true;
  if (a.bindings.size !== b.bindings.size) return false;
  for (const [parameter, value] of a.bindings) {
    if (!isSame(value, b.bindings.get(parameter) ?? NOTHING, depth - 1)) return false;
  }
  return true;
}
