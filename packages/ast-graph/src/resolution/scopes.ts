import { holdsMembers, isCallable, isClassLike } from "../facts/outline.js";
import { EXPORTS } from "../facts/semantics.js";
import { nearest } from "../languages/paths.js";
import { evaluate, receiverIn } from "./evaluate.js";
import { FOUND_UNKNOWN, type Found, foundEntities, foundValue, isMiss, NOT_FOUND } from "./found.js";
import { importedImplicitly } from "./implicit-imports.js";
import { extensionsOf } from "./lineage.js";
import { settle } from "./lookup.js";
import { memberOf } from "./members.js";
import { counterparts } from "./overloads.js";
import { childPath, nameInNamespace } from "./shared-names.js";
import { asConst } from "./unions.js";
import type { Entity, Unit } from "./unit.js";
import { libraryNamed, type ModuleValue, UNKNOWN, type Value } from "./values.js";

/** The aliases, and the scopes with the name sought in them, that one search has been through. */
export type Trail = Set<Entity | string>;

const standard = (path: string): Value => ({ kind: "library", name: "", isInstance: false, isStandard: true, path });
const MAX_TRAIL = 2_000;

export function importedModule(specifier: string, fromPath: string, importer: Unit): Value {
  const target = importer.isPrelude ? "standard" : importer.world.resolveImport(specifier, fromPath, importer.language);
  if (target === "missing") return UNKNOWN;
  if (target === "library") return libraryNamed(specifier, false, specifier);
  if (target === "standard") return standard(specifier);
  const path = target.slice(target.indexOf(":") + 1);
  if (target.startsWith("namespace:")) return { kind: "namespace", path, entities: [] };
  const moduleAt = (file: string): Value => ({ kind: "module", path: file, unit: importer.world.unit(file) });
  // Not through `unionOf`, which keeps only a few.
  return target.startsWith("files:") ? { kind: "union", members: path.split("\n").map(moduleAt) } : moduleAt(path);
}

/** What a bare name means in a scope. */
export function lookUpName(from: Entity, name: string, trail: Trail, skipsWildcards: boolean): Found {
  const { unit } = from;
  const { language } = unit;
  // A library's base class or wildcard import may hold the name, but a declaration further out is likelier.
  let possible: Found | undefined;
  const scopes = scopesAround(from);
  for (const scope of scopes) {
    const { kind } = scope.declaration;
    let found = NOT_FOUND;
    if (kind === "module" || kind === "namespace") {
      found = declaredIn(scope, name, unit, trail);
      if (!isMiss(found)) return found;
      if (!(skipsWildcards && scope === from)) found = throughWildcards(scope, name, unit, trail);
    } else if (language.implicitMembers && holdsMembers(kind)) {
      const receiver = receiverIn(scope);
      if (receiver !== UNKNOWN)
        found = memberOf(from.declaration.const ? asConst(receiver) : receiver, name, unit, trail);
    }
    if (isMiss(found)) continue;
    if (!isVague(found)) return found;
    if (!possible || found.other === UNKNOWN) possible = found;
  }

  for (const { unit: home, index } of language.needsIncludes && !unit.isPrelude ? scopes : []) {
    const path = home.namespacePaths[index];
    const found = path ? inNamespace(path, name, unit, trail) : NOT_FOUND;
    if (!isMiss(found)) return found;
  }
  return outsideScopes(unit, name, trail, possible);
}

/** What a name means that no scope around it declares. `possible` is what one of them may hold unseen. */
function outsideScopes(unit: Unit, name: string, trail: Trail, possible: Found | undefined): Found {
  const { language } = unit;
  const implicit = importedImplicitly(unit, name, trail);
  if (!isMiss(implicit)) return implicit;
  const builtin = inPrelude(unit, name, trail);
  if (!isMiss(builtin)) return builtin;
  const global = unit.isPrelude ? NOT_FOUND : inNamespace("", name, unit, trail);
  const meaning = language.unboundName(name);
  // A global interface of a built-in's name only adds to it.
  const onlyAugments =
    meaning === "library" && global.matches[0]?.entities.every(({ declaration }) => declaration.kind === "interface");
  if (!isMiss(global) && !onlyAugments) return global;
  if (meaning === "module") return foundValue(importedModule(name, unit.path, unit));
  if (meaning === "standard") return foundValue(standard(name));
  if (meaning === "unknown") return possible ?? FOUND_UNKNOWN;
  // An unknown base, or a file that is not included, may still hold it.
  const isElsewhere =
    language.needsIncludes && unit.world.shared(nameInNamespace(language.name, "", name)).entities.length > 0;
  const mayBeInherited = language.implicitMembers && possible?.other === UNKNOWN;
  return isElsewhere || mayBeInherited ? FOUND_UNKNOWN : foundValue(libraryNamed(name, false, name));
}

/** Whether a lookup gave no more than that something unknown, or a library, may hold the name. */
function isVague({ matches, other }: Found): boolean {
  return matches.length === 0 && (other === UNKNOWN || other?.kind === "library");
}

/** From the inside out. The body of an out-of-line member also sees the scopes around its class. */
function scopesAround(from: Entity): Entity[] {
  const scopes: Entity[] = [];
  for (let scope: Entity | undefined = from; scope; scope = scope.parent()) {
    scopes.push(scope);
    const extended = scope.declaration.kind === "extension" ? receiverIn(scope) : undefined;
    if (extended?.kind !== "instance") continue;
    for (let outer = extended.entity.parent(); outer?.index; outer = outer.parent()) scopes.push(outer);
  }
  return scopes;
}

export function inPrelude(viewer: Unit, name: string, trail: Trail): Found {
  return settle(viewer.builtins(name), trail);
}

/** A member of a module or a namespace, in any file that shares it. */
function declaredIn(scope: Entity, name: string, viewer: Unit, trail: Trail): Found {
  const own = scope.membersNamed(name);
  const path = scope.unit.namespacePaths[scope.index];
  const imports =
    path === undefined ? own : own.filter(({ declaration }) => declaration.kind === "alias" && declaration.private);
  if (path === undefined || (imports.length > 0 && scope.unit === viewer)) return settle(imports, trail);
  return inNamespace(path, name, viewer, trail, true);
}

/** With `includedOnly`, nothing is taken from a header that the viewer does not include. */
export function inNamespace(path: string, name: string, viewer: Unit, trail: Trail, includedOnly = false): Found {
  const { language } = viewer;
  const { entities, isNamespace } = viewer.world.shared(nameInNamespace(language.name, path, name));
  const visible = visibleFrom(viewer, entities, includedOnly);
  if (visible.length > 0) return settle(withImplementations(visible, entities, path), trail);
  if (isNamespace) return foundValue({ kind: "namespace", path: childPath(path, name), entities: [] });
  return NOT_FOUND;
}

function visibleFrom(viewer: Unit, entities: Entity[], includedOnly: boolean): Entity[] {
  if (entities.length === 0) return entities;
  const seen = viewer.language.needsIncludes ? viewer.included() : new Set([viewer]);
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
function withImplementations(visible: Entity[], all: Entity[], path: string): Entity[] {
  const prototypes = visible.filter(({ declaration }) => declaration.signature && isCallable(declaration.kind));
  const [first] = prototypes;
  if (!first?.unit.language.hasPrototypes) return visible;
  const outOfLine = extensionsOf(first.unit, path.slice(path.lastIndexOf(":") + 1))
    .filter(({ extended }) => extended.kind === "namespace" && extended.path === path)
    .flatMap(({ extension }) => extension.membersNamed(first.declaration.name));
  const linkable = [...all, ...outOfLine].filter(({ declaration }) => !declaration.private);
  const definitions = prototypes
    .filter(({ declaration }) => !declaration.private)
    .flatMap((prototype) => counterparts(prototype, linkable));
  return [...new Set([...visible, ...definitions])];
}

function throughWildcards(scope: Entity, name: string, viewer: Unit, trail: Trail): Found {
  // A using-directive in a header also holds for the files that include it.
  const isTextual = scope.index === 0 && scope.unit.language.needsIncludes;
  const holders = isTextual ? [...scope.unit.included()].map((unit) => unit.read(0)) : [scope];
  let vague = NOT_FOUND;
  for (const { unit, declaration } of holders) {
    const step = `${unit.path}\0${declaration.key}\0${name}`;
    if (!declaration.wildcards || trail.has(step) || trail.size > MAX_TRAIL) continue;
    trail.add(step);
    // A later wildcard import overrides an earlier one.
    for (const ref of declaration.wildcards.toReversed()) {
      const source = evaluate(unit, ref);
      const offered = source.kind === "module" && source.unit && source.unit.read(0).declaration.publicNames;
      const isWithheld = offered ? !offered.includes(name) : unit.language.unexported?.test(name);
      if (isWithheld) continue;
      let found: Found;
      if (source.kind === "module") found = inModule(source, name, viewer, trail, Boolean(offered));
      // A type's bases are left out, since their names may be looked up through this very wildcard.
      else if (source.kind === "type" && source.of.kind === "instance")
        found = settle(source.of.entity.membersNamed(name), trail);
      else found = memberOf(source, name, viewer, trail);
      if (isMiss(found)) continue;
      if (!isVague(found)) return found;
      if (vague.other !== UNKNOWN) vague = found;
    }
  }
  return vague;
}

export function inModule(module: ModuleValue, name: string, viewer: Unit, trail: Trail, seesSubmodules = true): Found {
  let found = NOT_FOUND;
  if (module.unit) {
    const top = module.unit.read(0);
    const scope = top.membersNamed(EXPORTS)[0] ?? top;
    found = inScope(scope, name, viewer, trail);
  }
  const isPackage = seesSubmodules && viewer.language.isPackage?.(module.path);
  if (isPackage && found.matches.length === 0 && (found.other ?? UNKNOWN) === UNKNOWN) {
    const submodule = importedModule(`.${name}`, module.path, viewer);
    if (submodule !== UNKNOWN) return foundValue(submodule);
  }
  return module.unit ? found : FOUND_UNKNOWN;
}

export function inScope(scope: Entity, name: string, viewer: Unit, trail: Trail): Found {
  const found = scope.unit.isPrelude ? foundEntities(scope.membersNamed(name)) : declaredIn(scope, name, viewer, trail);
  return isMiss(found) ? throughWildcards(scope, name, viewer, trail) : found;
}
