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
  isStandard?: boolean;
  /** A member of a library's object: calling it is a library call, but as a value it is unknown. */
  isOpaque?: true;
  /** It has type arguments, so it may be a wrapper around one of the project's types. */
  isGeneric?: boolean;
}

/** A type operation on a type parameter, carried out once that is known. */
export interface DeferredValue {
  kind: "deferred";
  inputs: readonly Value[];
  compute(inputs: readonly Value[]): Value;
}

export interface ModuleValue {
  kind: "module";
  path: string;
  /** Absent for a folder that only holds other modules. */
  unit: Unit | undefined;
}

export interface NamespaceValue {
  kind: "namespace";
  /** Set if files share it. */
  path: string | undefined;
  entities: readonly Entity[];
}

export type Value =
  | { kind: "unknown" }
  | { kind: "nothing" }
  | { kind: "text"; text: string }
  /** The class whose instances are `of`. */
  | { kind: "type"; of: Value }
  | { kind: "parameter"; entity: Entity }
  | { kind: "union" | "intersection" | "tuple"; members: readonly Value[] }
  | ModuleValue
  | NamespaceValue
  | InstanceValue
  | FunctionValue
  | LibraryValue
  | DeferredValue;

export const UNKNOWN: Value = { kind: "unknown" };
export const NOTHING: Value = { kind: "nothing" };
export const NO_BINDINGS: Bindings = new Map();

const MAX_UNION_MEMBERS = 16;
const COMPARED_DEPTH = 2;

export const libraryNamed = (name: string, isInstance = false): LibraryValue => ({ kind: "library", name, isInstance });

export function instanceOf(entity: Entity, bindings: Bindings = NO_BINDINGS): InstanceValue {
  return { kind: "instance", entity, bindings };
}

export function asConst(value: Value): Value {
  return mapAlternatives(value, (each) => (each.kind === "instance" ? { ...each, isConst: true } : each));
}

export const isConst = (value: Value | undefined): boolean => value?.kind === "instance" && value.isConst === true;

export const alternativesOf = (value: Value): readonly Value[] => (value.kind === "union" ? value.members : [value]);

export function mapAlternatives(value: Value, map: (alternative: Value) => Value): Value {
  return value.kind === "union" ? unionOf(value.members.map(map)) : map(value);
}

export function unionOf(values: readonly Value[]): Value {
  if (values.length === 1) return values[0] as Value;
  const members: Value[] = [];
  for (const value of values) {
    for (const member of alternativesOf(value)) {
      if (member === NOTHING || members.some((known) => isSame(known, member, COMPARED_DEPTH))) continue;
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
  switch (a.kind) {
    case "instance":
      if (b.kind !== a.kind || a.entity !== b.entity) return false;
      return a.isSelf === b.isSelf && a.isConst === b.isConst && areSameBindings(a.bindings, b.bindings, depth);
    case "function":
      return b.kind === a.kind && a.overloads[0] === b.overloads[0] && areSameBindings(a.bindings, b.bindings, depth);
    case "library":
      return b.kind === a.kind && a.name === b.name && a.isInstance === b.isInstance;
    case "type":
      return b.kind === a.kind && isSame(a.of, b.of, depth);
    case "parameter":
      return b.kind === a.kind && a.entity === b.entity;
    case "text":
      return b.kind === a.kind && a.text === b.text;
    case "module":
      return b.kind === a.kind && a.path === b.path;
    case "namespace":
      return b.kind === a.kind && a.path === b.path && a.entities[0] === b.entities[0];
    case "union":
    case "intersection":
    case "tuple":
      if (b.kind !== a.kind || a.members.length !== b.members.length) return false;
      return depth === 0 || a.members.every((member, index) => isSame(member, b.members[index] as Value, depth - 1));
    default:
      return b.kind === a.kind && a.kind !== "deferred";
  }
}

function areSameBindings(a: Bindings, b: Bindings, depth: number): boolean {
  if (depth === 0) return true;
  if (a.size !== b.size) return false;
  for (const [parameter, value] of a) {
    if (!isSame(value, b.get(parameter) ?? NOTHING, depth - 1)) return false;
  }
  return true;
}
