import { unionOf } from "./unions.js";
import type { Entity } from "./unit.js";
import { type Bindings, NO_BINDINGS, UNKNOWN, type Value } from "./values.js";
/** Declarations that bear a name in one place, such as the overloads of a method. */
export interface Match {
  entities: readonly Entity[];
  bindings: Bindings;
  receiver: Value | undefined;
}

/** The result of a lookup: the declarations that it may mean, and `other` if it may also be something undeclared. */
export interface Found {
  matches: readonly Match[];
  other: Value | undefined;
}

export const NOT_FOUND: Found = { matches: [], other: undefined };
export const FOUND_UNKNOWN: Found = { matches: [], other: UNKNOWN };

export const foundValue = (other: Value): Found => ({ matches: [], other });

export function foundEntities(entities: readonly Entity[]): Found {
  return entities.length === 0
    ? NOT_FOUND
    : { matches: [{ entities, bindings: NO_BINDINGS, receiver: undefined }], other: undefined };
}

export const isMiss = (found: Found): boolean => found.matches.length === 0 && found.other === undefined;

export function mergeFound(results: readonly Found[]): Found {
  if (results.length === 1) return results[0] as Found;
  const others = results.flatMap(({ other }) => other ?? []);
  return { matches: results.flatMap(({ matches }) => matches), other: others.length > 0 ? unionOf(others) : undefined };
}

/** The declarations of all the matches. */
export const entitiesOf = ({ matches }: Found): Entity[] => matches.flatMap(({ entities }) => entities);
