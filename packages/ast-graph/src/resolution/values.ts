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
  /** How it was reached, such as `requests.Session.get`. Absent for the values of literals. */
  path?: string;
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

export function libraryNamed(name: string, isInstance = false, path?: string): LibraryValue {
  return { kind: "library", name, isInstance, path };
}

export function instanceOf(entity: Entity, bindings: Bindings = NO_BINDINGS): InstanceValue {
  return { kind: "instance", entity, bindings };
}

export const isConst = (value: Value | undefined): boolean => value?.kind === "instance" && value.isConst === true;
