import type { Operator, Ref } from "../facts/semantics.js";
import { evaluate } from "./evaluate.js";
import { entitiesOf, FOUND_UNKNOWN, type Found, foundEntities, foundValue, isMiss, mergeFound } from "./found.js";
import { memberOf } from "./members.js";
import { Cell } from "./memo.js";
import { findProvided } from "./provided.js";
import { importedModule, inPrelude, lookUpName, type Trail } from "./scopes.js";
import type { Entity, Unit } from "./unit.js";
import { UNKNOWN } from "./values.js";

const LOOKUPS = ["name", "own-name", "member", "builtin", "declaration", "module", "first", "provided"] as const;

export function isLookup(operator: Operator): operator is (typeof LOOKUPS)[number] {
  return (LOOKUPS as readonly Operator[]).includes(operator);
}

/** The declarations that an expression names, with imports followed to their ends. */
export function find(unit: Unit, ref: Ref): Found {
  if (!isLookup(unit.expression(ref)[0])) return foundValue(evaluate(unit, ref));
  unit.lookups[ref] ??= new Cell();
  return unit.memo.get(unit.lookups[ref], FOUND_UNKNOWN, () => search(unit, ref, new Set()));
}

/** Imports may lead in circles and still reach a declaration, so they are followed with a trail and not remembered. */
function search(unit: Unit, ref: Ref, trail: Trail): Found {
  const expression = unit.expression(ref);
  const operator = expression[0];
  const label = expression[1];
  const operand = expression[2] ?? 0;
  switch (operator) {
    case "name":
    case "own-name": {
      const scope = unit.read(unit.expression(operand)[1] as number);
      return lookUpName(scope, label as string, trail, operator === "own-name");
    }
    case "member":
      return memberOf(evaluate(unit, operand), label as string, unit, trail);
    case "builtin":
      return inPrelude(unit, label as string, trail);
    case "declaration":
      return settle([unit.read(label as number)], trail);
    case "module":
      return foundValue(importedModule(label as string, unit.path, unit));
    case "provided": {
      const asker = unit.read(unit.expression(operand)[1] as number);
      return findProvided(asker, label as string, unit.expression(expression[3] ?? 0)[1] as string);
    }
    case "first":
      for (const choice of expression.slice(2) as Ref[]) {
        const found = search(unit, choice, trail);
        if (!isMiss(found) && found.other !== UNKNOWN) return found;
      }
      return FOUND_UNKNOWN;
    default:
      return foundValue(evaluate(unit, ref));
  }
}

/** Replaces the aliases among declarations of one name with what they stand for. */
export function settle(entities: readonly Entity[], trail: Trail): Found {
  if (!entities.some(isAlias)) return foundEntities(entities);
  const followed = entities.filter(isAlias).flatMap((alias) => {
    if (trail.has(alias)) return [];
    trail.add(alias);
    const found = search(alias.unit, alias.valueRef(), trail);
    return [isMiss(found) ? FOUND_UNKNOWN : found];
  });
  // After `try: import x`, the `except` branch's `x = None` is not what a call of x means.
  const declared = entities.filter(
    ({ declaration }) => declaration.kind !== "alias" && (declaration.kind !== "variable" || declaration.typed),
  );
  const rest = followed.length === 0 ? entities.filter((entity) => !isAlias(entity)) : declared;
  return joinOverloads(mergeFound([foundEntities(rest), ...followed]));
}

/** A type and a value of one name, or overloads brought together by imports, are one match. */
function joinOverloads(found: Found): Found {
  const arePlain = found.matches.length > 1 && found.matches.every(({ receiver }) => !receiver);
  if (!arePlain) return found;
  return { ...foundEntities([...new Set(entitiesOf(found))]), other: found.other };
}

function isAlias({ declaration }: Entity): boolean {
  return declaration.kind === "alias";
}
