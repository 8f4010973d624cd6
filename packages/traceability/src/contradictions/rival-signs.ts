import { groupBy } from "@worklore/kernel";
import { isKnownLibrary, knownLibrary } from "../decisions/known-libraries.js";
import type { Signs } from "./option-signs.js";

/** For each known library that does the job of one that was chosen, and that the record did not weigh, its signs. */
export function rivalSigns(all: Signs[]): Signs[] {
  const chosen = all.filter(({ isRejected }) => !isRejected);
  const settled = new Set(chosen.flatMap(({ libraries }) => [...libraries]));
  const byDecision = groupBy(all, ({ decision }) => decision);
  return chosen.flatMap((signs) => {
    const weighed = new Set(byDecision.get(signs.decision)?.flatMap(({ libraries }) => [...libraries]));
    const rivals = new Set([...signs.libraries].flatMap((key) => knownLibrary(key)?.rivals ?? []));
    return [...rivals]
      .filter(({ keys }) => !keys.some((key) => settled.has(key) || weighed.has(key)))
      .map(({ keys }) => ({ ...signs, libraries: new Set(keys), products: new Set(keys.filter(isKnownLibrary)), code: [] }));
  });
}
