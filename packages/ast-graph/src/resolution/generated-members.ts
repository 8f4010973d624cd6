import { isClassLike } from "../facts/outline.js";
import { entitiesOf } from "./found.js";
import { lineageOf } from "./lineage.js";
import { find } from "./lookup.js";
import type { Entity } from "./unit.js";

const NO_FIELDS: readonly Entity[] = [];

/** The fields that running a generated member uses. A class's generated constructor also sets those of its bases. */
export function fieldsUsedBy(target: Entity, hasWrittenConstructor: boolean): readonly Entity[] {
  const isClass = isClassLike(target.declaration.kind);
  const { uses, bases } = target.declaration;
  const mayUseFields = uses !== undefined || (isClass && Boolean(bases?.length));
  if (!mayUseFields || (isClass && hasWrittenConstructor)) return NO_FIELDS;
  const lineage = isClass ? lineageOf(target) : undefined;
  return (lineage?.ancestors.map(({ type }) => type.read()) ?? [target])
    .filter(({ declaration }) => !declaration.usesByBase || lineage?.beyond)
    .flatMap(({ unit, declaration }) => declaration.uses?.flatMap((ref) => entitiesOf(find(unit, ref))) ?? [])
    .filter(({ isSymbol }) => isSymbol);
}
