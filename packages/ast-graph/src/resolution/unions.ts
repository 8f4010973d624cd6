import { type Bindings, NOTHING, UNKNOWN, type Value } from "./values.js";

const MAX_UNION_MEMBERS = 16;
const COMPARED_DEPTH = 2;

export const alternativesOf = (value: Value): readonly Value[] => (value.kind === "union" ? value.members : [value]);

export function mapAlternatives(value: Value, map: (alternative: Value) => Value): Value {
  return value.kind === "union" ? unionOf(value.members.map(map)) : map(value);
}

export function asConst(value: Value): Value {
  return mapAlternatives(value, (each) => (each.kind === "instance" ? { ...each, isConst: true } : each));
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
      return b.kind === a.kind && a.name === b.name && a.path === b.path && a.isInstance === b.isInstance;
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
