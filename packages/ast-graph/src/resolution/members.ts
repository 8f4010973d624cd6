import { INHERITED } from "../facts/edge-kinds.js";
import { isCallable, isClassLike } from "../facts/outline.js";
import { ANY_KEY, ELEMENT } from "../facts/semantics.js";
import { resultOfCall } from "./calls.js";
import { valueOfFound } from "./evaluate.js";
import { FOUND_UNKNOWN, type Found, foundEntities, foundValue, isMiss, mergeFound, NOT_FOUND } from "./found.js";
import { concrete, substitute, tupleAsInstance } from "./generics.js";
import { type Ancestor, bindingsFor, lineageOf } from "./lineage.js";
import { settle } from "./lookup.js";
import { Cell } from "./memo.js";
import { inModule, inNamespace, inPrelude, inScope, type Trail } from "./scopes.js";
import type { Entity, Unit } from "./unit.js";
import {
  type InstanceValue,
  type LibraryValue,
  libraryNamed,
  type NamespaceValue,
  UNKNOWN,
  type Value,
} from "./values.js";

const MAX_FORWARDS = 4;

/** The member `name` of a value, as code in `viewer` sees it. */
export function memberOf(of: Value, name: string, viewer: Unit, trail: Trail = new Set()): Found {
  switch (of.kind) {
    case "instance":
      return onInstance(of, name, viewer, 0);
    case "type":
      return onClass(of.of, name, viewer, trail);
    case "module":
      return inModule(of, name, viewer, trail);
    case "namespace":
      return onNamespace(of, name, viewer, trail);
    case "library":
      return onLibrary(of, name, viewer, trail);
    case "union":
      return mergeFound(of.members.map((member) => memberOf(member, name, viewer, trail)));
    case "intersection": {
      const results = of.members.map((member) => memberOf(member, name, viewer, trail));
      const declared = results.find(({ matches }) => matches.length > 0);
      return declared ?? results.find((found) => !isMiss(found)) ?? NOT_FOUND;
    }
    case "tuple":
      return memberOf(tupleAsInstance(of.members, viewer), name, viewer, trail);
    case "parameter":
    case "deferred":
      return memberOf(concrete(of), name, viewer, trail);
    case "text":
      return foundValue(libraryMember(name));
    case "function":
      return viewer.language.functionMembers?.test(name) ? foundValue(libraryMember(name)) : NOT_FOUND;
    case "nothing":
      return NOT_FOUND;
    default:
      return FOUND_UNKNOWN;
  }
}

function onLibrary(of: LibraryValue, name: string, viewer: Unit, trail: Trail): Found {
  if (of.isGeneric && viewer.language.protocol.forward) return FOUND_UNKNOWN;
  if (of.isInstance) {
    // The prelude describes some of the types that literals have.
    const type = valueOfFound(inPrelude(viewer, `${of.name}Methods`, trail));
    return type.kind === "type" ? memberOf(type.of, name, viewer, trail) : foundValue(libraryMember(name, of.path));
  }
  const described = of.isStandard ? inPrelude(viewer, name, trail) : NOT_FOUND;
  return isMiss(described) ? foundValue({ ...of, name, path: memberPath(of.path, name) }) : described;
}

function libraryMember(name: string, ownerPath?: string): LibraryValue {
  return { kind: "library", name, isInstance: false, isOpaque: true, path: memberPath(ownerPath, name) };
}

function memberPath(ownerPath: string | undefined, name: string): string | undefined {
  return ownerPath && `${ownerPath}.${name}`;
}

function onNamespace(of: NamespaceValue, name: string, viewer: Unit, trail: Trail): Found {
  if (of.path === undefined) {
    const results = of.entities.map((entity) => inScope(entity, name, viewer, trail));
    return results.find((found) => !isMiss(found)) ?? NOT_FOUND;
  }
  const found = inNamespace(of.path, name, viewer, trail);
  if (!isMiss(found)) return found;
  // A project may add to a library's namespace, as with std::hash.
  const isStandard = viewer.language.unboundName(of.path.split("::", 1)[0] as string) === "standard";
  return onLibrary({ ...libraryNamed("", false, of.path), isStandard }, name, viewer, trail);
}

function onClass(instance: Value, name: string, viewer: Unit, trail: Trail): Found {
  if (instance.kind === "library") return foundValue(libraryNamed(name, false, memberPath(instance.path, name)));
  if (instance.kind !== "instance") return memberOf(instance, name, viewer, trail);
  // A nested type is found without the lineage, which may itself mention it: `class A extends B<A.Inner>`.
  const own = instance.entity.membersNamed(name);
  if (own.length > 0 && own.every(({ declaration }) => isClassLike(declaration.kind))) return foundEntities(own);
  return preferring(onInstance(instance, name, viewer, MAX_FORWARDS), true, viewer);
}

function onInstance(of: InstanceValue, name: string, viewer: Unit, forwards: number): Found {
  const found = declaredOn(of, name);
  if (found.matches.length > 0) return forwards === MAX_FORWARDS ? found : preferring(found, false, viewer);
  const { protocol } = of.entity.unit.language;
  const forwarder = protocol.forward && forwards < MAX_FORWARDS ? declaredOn(of, protocol.forward) : NOT_FOUND;
  if (forwarder.matches.length > 0) {
    const target = concrete(resultOfCall(valueOfFound(forwarder), viewer));
    return target.kind === "instance" ? onInstance(target, name, viewer, forwards + 1) : memberOf(target, name, viewer);
  }
  if (found.other && found.other !== UNKNOWN && found.other.kind !== "library") return found;
  const anyKey = name === protocol.call ? NOT_FOUND : declaredOn(of, ANY_KEY);
  if (anyKey.matches.length > 0) return anyKey;
  return isMiss(found) && viewer.language.universalMembers?.test(name) ? foundValue(libraryMember(name)) : found;
}

/** Of a static and an instance member of one name, picks the kind that was asked for, unless they are overloads. */
function preferring(found: Found, wantsStatic: boolean, viewer: Unit): Found {
  if (viewer.language.overloads || !found.matches.some(({ entities }) => entities.length > 1)) return found;
  const matches = found.matches.map((match) => {
    const wanted = match.entities.filter(({ declaration }) => (declaration.static === true) === wantsStatic);
    return wanted.length > 0 ? { ...match, entities: wanted } : match;
  });
  return { ...found, matches };
}

export function declaredOn(of: InstanceValue, name: string): Found {
  const { entity } = of;
  const key = of.isSuper ? `super ${name}` : name;
  entity.members ??= new Map();
  let cell = entity.members.get(key);
  if (!cell) {
    cell = new Cell();
    entity.members.set(key, cell);
  }
  const found = entity.unit.memo.get(cell, FOUND_UNKNOWN, () => inLineage(entity, name, of.isSuper ? 1 : 0));
  const receiver: Value = of.isSuper ? { kind: "instance", entity, bindings: of.bindings, isSelf: true } : of;
  return {
    matches: found.matches.map((match) => ({
      entities: match.entities,
      bindings: bindingsFor(match, of.bindings),
      receiver: match.receiver ?? receiver,
    })),
    other: found.other && substitute(found.other, of.bindings),
  };
}

function inLineage(type: Entity, name: string, skipped: number): Found {
  const { ancestors, beyond } = lineageOf(type);
  const { inheritsOverloads, protocol } = type.unit.language;
  const hits: { ancestor: Ancestor; entities: Entity[] }[] = [];
  for (const ancestor of ancestors.slice(skipped)) {
    const entities = ancestor.parts.flatMap((part) => part.membersNamed(name));
    if (entities.length === 0) continue;
    // `self.x = y` in a subclass sets the x that a base declares.
    if (hits.length > 0 && hits.every((hit) => hit.entities.every(isOnlyAssigned))) {
      if (entities.every(isOnlyAssigned)) continue;
      hits.length = 0;
    }
    hits.push({ ancestor, entities });
    const inheritsMore = inheritsOverloads && name !== protocol.construct;
    const hasMoreOverloads = inheritsMore && entities.some(({ declaration }) => isCallable(declaration.kind));
    if (!hasMoreOverloads && !entities.every(isOnlyAssigned)) break;
  }
  const [first] = hits;
  if (!first) {
    if (name === ELEMENT || name === ANY_KEY) return NOT_FOUND;
    const isLibrary = beyond?.kind === "library" || (!beyond && ancestors.some(({ type }) => type.unit.isPrelude));
    if (isLibrary) return foundValue(libraryMember(name, INHERITED));
    return beyond ? FOUND_UNKNOWN : NOT_FOUND;
  }
  const members = hits.flatMap(({ entities }) => entities);
  const { matches, other } = settle(members, new Set());
  const bindings =
    hits.length === 1 ? first.ancestor.bindings : new Map(hits.flatMap(({ ancestor }) => [...ancestor.bindings]));
  return { matches: matches.map((match) => ({ ...match, bindings: bindingsFor(match, bindings) })), other };
}

function isOnlyAssigned({ declaration }: Entity): boolean {
  return declaration.assigned === true && !declaration.typed;
}
