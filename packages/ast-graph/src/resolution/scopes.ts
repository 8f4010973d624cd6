import { isCallable, isClassLike } from "../facts/outline.js";
import { nearest } from "../languages/paths.js";
import { evaluate, receiverIn } from "./evaluate.js";
import { extensionsOf } from "./lineage.js";
import { settle } from "./lookup.js";
import { memberOf } from "./members.js";
import { counterparts } from "./overloads.js";
import { childPath, nameInNamespace } from "./shared-names.js";
import { type Entity, EXPORTS, type Unit } from "./unit.js";
import {
  asConst,
  FOUND_UNKNOWN,
  type Found,
  foundEntities,
  foundValue,
  isMiss,
  libraryNamed,
  NOT_FOUND,
  UNKNOWN,
  type Value,
} from "./values.js";
import type { World } from "./world.js";

/** The aliases, and the scopes with the name sought in them, that one search has been through. */
export type Trail = Set<Entity | string>;

const STANDARD: Value = { kind: "library", name: "", isInstance: false, isStandard: true };
const MAX_TRAIL = 2_000;

export function importedModule(world: World, specifier: string, fromPath: string, importer: Unit): Value {
  const target = importer.isPrelude ? "standard" : world.resolveImport(specifier, fromPath, importer.language);
  if (target === "missing") return UNKNOWN;
  if (target === "library") return libraryNamed(specifier);
  if (target === "standard") return STANDARD;
  const path = target.slice(target.indexOf(":") + 1);
  if (target.startsWith("namespace:")) return { kind: "namespace", path, entities: [] };
  return { kind: "module", path, unit: world.unit(path), importer };
}

/** What a bare name means in a scope. */
export function lookUpName(world: World, from: Entity, name: string, trail: Trail, skipsWildcards: boolean): Found {
  const { unit } = from;
  const { language } = unit;
  // A library's base class or wildcard import may hold the name, but a declaration further out is likelier.
  let possible: Found | undefined;
  const isDecisive = (found: Found): boolean => {
    const isVague = found.matches.length === 0 && (found.other === UNKNOWN || isGuess(found.other));
    if (isVague && (!possible || found.other === UNKNOWN)) possible = found;
    return !isVague && !isMiss(found);
  };

  const scopes = scopesAround(world, from);
  for (const scope of scopes) {
    const { kind } = scope.declaration;
    let found = NOT_FOUND;
    if (kind === "module" || kind === "namespace") {
      found = declaredIn(world, scope, name, unit, trail);
      if (!isMiss(found)) return found;
      if (!(skipsWildcards && scope === from)) found = throughWildcards(world, scope, name, unit, trail);
    } else if (language.implicitMembers && (isClassLike(kind) || kind === "extension")) {
      const receiver = receiverIn(world, scope);
      if (receiver !== UNKNOWN)
        found = memberOf(world, from.declaration.const ? asConst(receiver) : receiver, name, unit, trail);
    }
    if (isDecisive(found)) return found;
  }

  for (const { unit: home, index } of language.needsIncludes && !unit.isPrelude ? scopes : []) {
    const path = home.namespacePaths[index];
    const found = path ? inNamespace(world, path, name, unit, trail) : NOT_FOUND;
    if (!isMiss(found)) return found;
  }
  const builtin = inPrelude(world, unit, name, trail);
  if (!isMiss(builtin)) return builtin;
  const global = unit.isPrelude ? NOT_FOUND : inNamespace(world, "", name, unit, trail);
  const meaning = language.unboundName(name);
  // A global interface of a built-in's name only adds to it.
  const onlyAugments =
    meaning === "library" && global.matches[0]?.entities.every(({ declaration }) => declaration.kind === "interface");
  if (!isMiss(global) && !(onlyAugments && language.augmentsBuiltins)) return global;
  if (meaning === "module") return foundValue(importedModule(world, name, unit.path, unit));
  if (meaning === "standard") return foundValue(STANDARD);
  if (meaning === "unknown") return possible ?? FOUND_UNKNOWN;
  // An unknown base, or a file that is not included, may still hold it.
  const isElsewhere =
    language.needsIncludes && world.shared(nameInNamespace(language.name, "", name)).entities.length > 0;
  return isElsewhere || (language.implicitMembers && possible?.other === UNKNOWN)
    ? FOUND_UNKNOWN
    : foundValue(libraryNamed(name));
}

function isGuess(value: Value | undefined): boolean {
  return value?.kind === "library";
}

/** From the inside out. The body of an out-of-line member also sees the scopes around its class. */
function scopesAround(world: World, from: Entity): Entity[] {
  const scopes: Entity[] = [];
  for (let scope: Entity | undefined = from; scope; scope = world.parentOf(scope)) {
    scopes.push(scope);
    const extended = scope.declaration.kind === "extension" ? receiverIn(world, scope) : undefined;
    if (extended?.kind !== "instance") continue;
    for (let outer = world.parentOf(extended.entity); outer?.index; outer = world.parentOf(outer)) scopes.push(outer);
  }
  return scopes;
}

export function inPrelude(world: World, viewer: Unit, name: string, trail: Trail): Found {
  return settle(world, world.membersOf(world.prelude(viewer.language).entity(0), name), trail);
}

/** A member of a module or a namespace, in any file that shares it. */
function declaredIn(world: World, scope: Entity, name: string, viewer: Unit, trail: Trail): Found {
  const own = world.membersOf(scope, name);
  const path = scope.unit.namespacePaths[scope.index];
  const imports =
    path === undefined ? own : own.filter(({ declaration }) => declaration.kind === "alias" && declaration.private);
  if (path === undefined || (imports.length > 0 && scope.unit === viewer)) return settle(world, imports, trail);
  return inNamespace(world, path, name, viewer, trail, true);
}

/** With `includedOnly`, nothing is taken from a header that the viewer does not include. */
export function inNamespace(
  world: World,
  path: string,
  name: string,
  viewer: Unit,
  trail: Trail,
  includedOnly = false,
): Found {
  const { language } = viewer;
  const { entities, isNamespace } = world.shared(nameInNamespace(language.name, path, name));
  const visible = visibleFrom(world, viewer, entities, includedOnly);
  if (visible.length > 0) return settle(world, withImplementations(world, visible, entities, path), trail);
  if (isNamespace) return foundValue({ kind: "namespace", path: childPath(path, name), entities: [] });
  return NOT_FOUND;
}

function visibleFrom(world: World, viewer: Unit, entities: Entity[], includedOnly: boolean): Entity[] {
  if (entities.length === 0) return entities;
  const seen = viewer.language.needsIncludes ? world.included(viewer) : new Set([viewer]);
  const close = entities.filter(({ unit }) => seen.has(unit));
  if (close.length > 0) return close;
  if (viewer.language.needsIncludes) {
    if (includedOnly) return [];
    // A header may lean on a forward declaration, or on what is included before it.
    const isLenient = viewer.language.isHeader?.(viewer.path);
    entities = entities.filter(
      ({ unit, declaration }) => unit.language.isHeader?.(unit.path) && (isLenient || isClassLike(declaration.kind)),
    );
  }
  const open = entities.filter(({ declaration, unit }) => !declaration.private || unit === viewer);
  // Two modules of one repository may each have their own class of the same full name.
  const closest = nearest(open, viewer.path, ({ unit }) => unit.path);
  return closest && isClassLike(closest.declaration.kind) ? open.filter(({ unit }) => unit === closest.unit) : open;
}

/** A prototype's definition need not be visible to its callers. */
function withImplementations(world: World, visible: Entity[], all: Entity[], path: string): Entity[] {
  const prototypes = visible.filter(({ declaration }) => declaration.signature && isCallable(declaration.kind));
  const [first] = prototypes;
  if (!first?.unit.language.hasPrototypes) return visible;
  const outOfLine = extensionsOf(world, first.unit.language, path.slice(path.lastIndexOf(":") + 1))
    .filter(({ extended }) => extended.kind === "namespace" && extended.path === path)
    .flatMap(({ extension }) => world.membersOf(extension, first.declaration.name));
  const linkable = [...all, ...outOfLine].filter(({ declaration }) => !declaration.private);
  const definitions = prototypes
    .filter(({ declaration }) => !declaration.private)
    .flatMap((prototype) => counterparts(prototype, linkable));
  return [...new Set([...visible, ...definitions])];
}

function throughWildcards(world: World, scope: Entity, name: string, viewer: Unit, trail: Trail): Found {
  // A using-directive in a header also holds for the files that include it.
  const isTextual = scope.index === 0 && scope.unit.language.needsIncludes;
  const holders = isTextual ? [...world.included(scope.unit)].map((unit) => world.entity(unit, 0)) : [scope];
  let vague = NOT_FOUND;
  for (const { unit, declaration } of holders) {
    const step = `${unit.path}\0${declaration.key}\0${name}`;
    if (!declaration.wildcards || trail.has(step) || trail.size > MAX_TRAIL) continue;
    trail.add(step);
    // A later wildcard import overrides an earlier one.
    for (const ref of declaration.wildcards.toReversed()) {
      const source = evaluate(world, unit, ref);
      const offered = source.kind === "module" && source.unit && world.entity(source.unit, 0).declaration.publicNames;
      const isWithheld = offered ? !offered.includes(name) : unit.language.unexported?.test(name);
      if (isWithheld) continue;
      let found: Found;
      if (source.kind === "module") found = inModule(world, source, name, viewer, trail, Boolean(offered));
      // A type's bases are left out, since their names may be looked up through this very wildcard.
      else if (source.kind === "type" && source.of.kind === "instance")
        found = settle(world, world.membersOf(source.of.entity, name), trail);
      else found = memberOf(world, source, name, viewer, trail);
      if (found.matches.length > 0 || (found.other && found.other !== UNKNOWN && !isGuess(found.other))) return found;
      if (found.other && vague.other !== UNKNOWN) vague = found;
    }
  }
  return vague;
}

export function inModule(
  world: World,
  module: Extract<Value, { kind: "module" }>,
  name: string,
  viewer: Unit,
  trail: Trail,
  seesSubmodules = true,
): Found {
  let found = NOT_FOUND;
  if (module.unit) {
    const top = world.entity(module.unit, 0);
    const scope = world.membersOf(top, EXPORTS)[0] ?? top;
    found = inScope(world, scope, name, viewer, trail);
  }
  const isPackage = seesSubmodules && viewer.language.isPackage?.(module.path);
  if (isPackage && found.matches.length === 0 && (found.other ?? UNKNOWN) === UNKNOWN) {
    const submodule = importedModule(world, `.${name}`, module.path, module.importer);
    if (submodule !== UNKNOWN) return foundValue(submodule);
  }
  return module.unit ? found : FOUND_UNKNOWN;
}

export function inScope(world: World, scope: Entity, name: string, viewer: Unit, trail: Trail): Found {
  const found = scope.unit.isPrelude
    ? foundEntities(world.membersOf(scope, name))
    : declaredIn(world, scope, name, viewer, trail);
  return isMiss(found) ? throughWildcards(world, scope, name, viewer, trail) : found;
}
