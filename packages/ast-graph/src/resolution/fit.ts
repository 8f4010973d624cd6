import { signaturesOf } from "./calls.js";
import { evaluate } from "./evaluate.js";
import { concrete, tupleAsInstance } from "./generics.js";
import { asAncestor, lineageOf } from "./lineage.js";
import type { Unit } from "./unit.js";
import { type InstanceValue, type LibraryValue, libraryNamed, NOTHING, UNKNOWN, type Value } from "./values.js";
import type { World } from "./world.js";

/** How well an argument suits a parameter. Only their order matters. */
export const Fit = { no: -1, unsure: 0, generic: 1, converted: 2, subtype: 4, exact: 5 } as const;

const MAX_DEPTH = 3;

export function fit(world: World, parameter: Value, given: Value, viewer: Unit, depth = 0): number {
  if (depth > MAX_DEPTH) return Fit.unsure;
  const argument = given.kind === "text" ? libraryNamed("string", true) : concrete(world, given);
  const recurse = (wanted: Value, actual: Value): number => fit(world, wanted, actual, viewer, depth + 1);
  if (argument === UNKNOWN) return Fit.unsure;
  if (argument.kind === "union" || argument.kind === "intersection") {
    return Math.max(...argument.members.map((member) => recurse(parameter, member)));
  }
  const isPrimitive = (value: Value): boolean =>
    value.kind === "library" && viewer.language.primitives?.test(value.name) === true;

  switch (parameter.kind) {
    case "union":
    case "intersection":
      return Math.max(...parameter.members.map((member) => recurse(member, argument)));
    case "text":
      if (given.kind === "text") return given.text === parameter.text ? Fit.exact : Fit.no;
      return recurse(libraryNamed("string", true), argument) === Fit.no ? Fit.no : Fit.unsure;
    case "nothing":
      return argument === NOTHING ? Fit.exact : Fit.no;
    case "parameter":
      return recurse(concrete(world, parameter), argument) === Fit.no ? Fit.no : Fit.generic;
    case "library":
      if (argument.kind === "library") return fitLibraries(parameter, argument, viewer);
      if (argument === NOTHING)
        return viewer.language.conversion?.("null", parameter.name) === undefined && isPrimitive(parameter)
          ? Fit.no
          : Fit.converted;
      if (argument.kind === "instance" && argument.entity.declaration.kind === "enum" && viewer.language.enumsConvert) {
        return fitLibraries(parameter, libraryNamed("enum", true), viewer);
      }
      if (isPrimitive(parameter)) return Fit.no;
      return viewer.language.convertingConstructors ? Fit.unsure : Fit.generic;
    case "instance":
      if (argument === NOTHING) return Fit.converted;
      if (argument.kind === "function") return signaturesOf(world, parameter, viewer).length > 0 ? Fit.subtype : Fit.no;
      if (argument.kind === "tuple") return recurse(parameter, tupleAsInstance(world, argument.members, viewer));
      return fitInstance(world, parameter, argument, viewer, recurse, isPrimitive(argument));
    case "function":
      if (argument.kind === "function" || argument.kind === "type") return Fit.subtype;
      if (argument.kind === "library") return isPrimitive(argument) || argument.name === "object" ? Fit.no : Fit.unsure;
      return signaturesOf(world, argument, viewer).length > 0 ? Fit.subtype : Fit.no;
    case "type":
      return argument.kind === "type" ? Fit.subtype : isPrimitive(argument) ? Fit.no : Fit.unsure;
    case "tuple":
      return argument.kind === "tuple" ? Fit.subtype : isPrimitive(argument) ? Fit.no : Fit.unsure;
    default:
      return Fit.generic;
  }
}

function fitLibraries(parameter: LibraryValue, argument: LibraryValue, { language }: Unit): number {
  if (!parameter.name || !argument.name || !argument.isInstance) return Fit.unsure;
  if (parameter.name === argument.name) return Fit.exact;
  const quality = language.conversion?.(argument.name, parameter.name);
  if (quality !== undefined) return Fit.converted + quality;
  const primitives = [parameter, argument].filter(({ name }) => language.primitives?.test(name)).length;
  return primitives >= (language.nominalTypes ? 1 : 2) ? Fit.no : Fit.generic;
}

function fitInstance(
  world: World,
  parameter: InstanceValue,
  argument: Value,
  viewer: Unit,
  recurse: (wanted: Value, actual: Value) => number,
  isPrimitive: boolean,
): number {
  const { entity } = parameter;
  const { language } = viewer;
  if (argument.kind === "instance") {
    const { ancestors, beyond } = lineageOf(world, argument.entity);
    const bindings = asAncestor(world, argument, entity);
    if (bindings) {
      const [element] = parameter.bindings;
      const inner = element ? recurse(element[1], bindings.get(element[0]) ?? UNKNOWN) : Fit.exact;
      if (inner === Fit.no) return Fit.no;
      const distance = ancestors.findIndex(({ type }) => type === entity);
      return (distance === 0 ? Fit.exact : Fit.subtype - distance / 100) - (Fit.exact - inner) / 10;
    }
    if (beyond === UNKNOWN || (beyond && entity.unit.isPrelude)) return Fit.unsure;
  }
  if (!language.nominalTypes) {
    // Types are structural or loosely checked, so only the plainest clashes count.
    const areContainers = argument.kind === "instance" && entity.unit.isPrelude && language.nominalContainers;
    return isPrimitive || areContainers ? Fit.no : Fit.unsure;
  }
  if (
    argument.kind === "library" &&
    (!argument.name || !argument.isInstance || (entity.unit.isPrelude && !isPrimitive))
  )
    return Fit.unsure;
  if (!language.convertingConstructors) return Fit.no;
  const converts = signaturesOf(world, { kind: "type", of: parameter }, viewer).some(
    ({ entity: { unit, declaration } }) => {
      const [first, second] = declaration.parameters ?? [];
      if (!first || (second && !second.optional)) return false;
      const accepted = evaluate(world, unit, first.value);
      return !(accepted.kind === "instance" && accepted.entity === entity) && recurse(accepted, argument) > Fit.unsure;
    },
  );
  return converts ? Fit.converted - 0.5 : Fit.no;
}
