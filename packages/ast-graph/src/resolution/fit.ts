import type { Language } from "../languages/language.js";
import { signaturesOf } from "./calls.js";
import { evaluate } from "./evaluate.js";
import { concrete, tupleAsInstance } from "./generics.js";
import { asAncestor, lineageOf } from "./lineage.js";
import type { Unit } from "./unit.js";
import { type InstanceValue, type LibraryValue, libraryNamed, NOTHING, UNKNOWN, type Value } from "./values.js";

/** How well an argument suits a parameter. Only their order matters. */
export const Fit = { no: -1, unsure: 0, generic: 1, converted: 2, subtype: 4, exact: 5 } as const;

// What a farther base, or a worse fit of a container's element, takes off is this fraction of a rank.
const STEPS = { base: 100, element: 10 };
const THROUGH_CONSTRUCTOR = (Fit.generic + Fit.converted) / 2;
const MAX_DEPTH = 3;

export function fit(parameter: Value, given: Value, viewer: Unit, depth = 0): number {
  if (depth > MAX_DEPTH) return Fit.unsure;
  const argument = given.kind === "text" ? libraryNamed("string", true) : concrete(given);
  const recurse = (wanted: Value, actual: Value): number => fit(wanted, actual, viewer, depth + 1);
  if (argument === UNKNOWN) return Fit.unsure;
  if (argument.kind === "union" || argument.kind === "intersection") {
    return Math.max(...argument.members.map((member) => recurse(parameter, member)));
  }
  const { language } = viewer;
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
      return recurse(concrete(parameter), argument) === Fit.no ? Fit.no : Fit.generic;
    case "library":
      if (argument.kind === "library") return fitLibraries(parameter, argument, language);
      if (argument === NOTHING) {
        const takesNull = language.conversion?.("null", parameter.name) !== undefined;
        return takesNull || !isPrimitive(parameter, language) ? Fit.converted : Fit.no;
      }
      if (argument.kind === "instance" && argument.entity.declaration.kind === "enum" && language.enumsConvert) {
        return fitLibraries(parameter, libraryNamed("enum", true), language);
      }
      if (isPrimitive(parameter, language)) return Fit.no;
      return language.convertingConstructors ? Fit.unsure : Fit.generic;
    case "instance":
      if (argument === NOTHING) return Fit.converted;
      if (argument.kind === "function") return signaturesOf(parameter, viewer).length > 0 ? Fit.subtype : Fit.no;
      if (argument.kind === "tuple") return recurse(parameter, tupleAsInstance(argument.members, viewer));
      return fitInstance(parameter, argument, viewer, depth);
    case "function":
      if (argument.kind === "function" || argument.kind === "type") return Fit.subtype;
      if (argument.kind === "library")
        return isPrimitive(argument, language) || argument.name === "object" ? Fit.no : Fit.unsure;
      return signaturesOf(argument, viewer).length > 0 ? Fit.subtype : Fit.no;
    case "type":
    case "tuple":
      if (argument.kind === parameter.kind) return Fit.subtype;
      return isPrimitive(argument, language) ? Fit.no : Fit.unsure;
    default:
      return Fit.generic;
  }
}

function isPrimitive(value: Value, { primitives }: Language): boolean {
  return value.kind === "library" && primitives?.test(value.name) === true;
}

function fitLibraries(parameter: LibraryValue, argument: LibraryValue, language: Language): number {
  if (!parameter.name || !argument.name || !argument.isInstance) return Fit.unsure;
  if (parameter.name === argument.name) return Fit.exact;
  const quality = language.conversion?.(argument.name, parameter.name);
  if (quality !== undefined) return Fit.converted + quality;
  // Where types are loosely compared, only two primitives clash.
  const arePrimitive = [parameter, argument].map((each) => isPrimitive(each, language));
  const clashes = language.nominalTypes ? arePrimitive.includes(true) : !arePrimitive.includes(false);
  return clashes ? Fit.no : Fit.generic;
}

function fitInstance(parameter: InstanceValue, argument: Value, viewer: Unit, depth: number): number {
  const { entity } = parameter;
  const { language } = viewer;
  if (argument.kind === "instance") {
    const { ancestors, beyond } = lineageOf(argument.entity);
    const bindings = asAncestor(argument, entity);
    if (bindings) {
      const [element] = parameter.bindings;
      const inner = element ? fit(element[1], bindings.get(element[0]) ?? UNKNOWN, viewer, depth + 1) : Fit.exact;
      if (inner === Fit.no) return Fit.no;
      const distance = ancestors.findIndex(({ type }) => type === entity);
      return (distance === 0 ? Fit.exact : Fit.subtype - distance / STEPS.base) - (Fit.exact - inner) / STEPS.element;
    }
    if (beyond === UNKNOWN || (beyond && entity.unit.isPrelude)) return Fit.unsure;
  }
  if (!language.nominalTypes) {
    // Types are structural or loosely checked, so only the plainest clashes count.
    const areContainers = argument.kind === "instance" && entity.unit.isPrelude && language.nominalContainers;
    return isPrimitive(argument, language) || areContainers ? Fit.no : Fit.unsure;
  }
  if (argument.kind === "library") {
    const mayBeStandard = entity.unit.isPrelude && !isPrimitive(argument, language);
    if (!argument.name || !argument.isInstance || mayBeStandard) return Fit.unsure;
  }
  if (!language.convertingConstructors) return Fit.no;
  const converts = signaturesOf({ kind: "type", of: parameter }, viewer).some(({ entity: maker }) => {
    const [first, second] = maker.declaration.parameters ?? [];
    if (!first || (second && !second.optional)) return false;
    const accepted = evaluate(maker.unit, first.value);
    const isCopy = accepted.kind === "instance" && accepted.entity === entity;
    return !isCopy && fit(accepted, argument, viewer, depth + 1) > Fit.unsure;
  });
  return converts ? THROUGH_CONSTRUCTOR : Fit.no;
}
