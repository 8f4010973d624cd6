import { type Found, NOT_FOUND } from "./found.js";
import { importedModule, inModule, type Trail } from "./scopes.js";
import type { Unit } from "./unit.js";

const usedModules = new WeakMap<Unit, Set<Unit>>();

/** What a name means that a tool imports for the file: the export of that name, or else the module's default one. */
export function importedImplicitly(unit: Unit, name: string, trail: Trail): Found {
  const specifier = unit.isPrelude ? undefined : unit.language.implicitSpecifier?.(name);
  const module = specifier === undefined ? undefined : importedModule(specifier, unit.path, unit);
  if (module?.kind !== "module" || !module.unit) return NOT_FOUND;
  const named = inModule(module, name, unit, trail);
  const found =
    named.matches.length > 0 || named.other?.kind === "library" ? named : inModule(module, "default", unit, trail);
  const used = usedModules.get(unit) ?? new Set();
  for (const { entities } of found.matches) for (const entity of entities) used.add(entity.unit);
  usedModules.set(unit, used);
  return found;
}

/** The files to which the names that were looked up in a file have led with no import written. */
export function implicitlyImportedBy(unit: Unit): ReadonlySet<Unit> | undefined {
  return usedModules.get(unit);
}
