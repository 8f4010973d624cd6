import { groupBy } from "@worklore/kernel";
import { isKnownLibrary, knownLibrary } from "../decisions/known-libraries.js";
import type { Signs } from "./option-signs.js";

/** For each known library that does the job of one that was chosen, and that the record did not weigh, its signs. */
export function rivalSigns(all: Signs[]): Signs[] {
  const chosen = all.filter(({ role }) => role === "chosen");
  const keysOf = (some: Signs[]): string[] => some.flatMap(({ libraries }) => [...libraries]);
  const byDecision = groupBy(all, ({ decision }) => decision);
  return chosen.flatMap((signs) => {
    const rivals = new Set(keysOf([signs]).flatMap((key) => knownLibrary(key)?.rivals ?? []));
    if (rivals.size === 0) return [];
    // What another record chose is wanted too, unless this one came later and moved away from it.
    const { date } = signs.decision;
    const standing = chosen.filter(({ decision }) => !(date && decision.date && decision.date < date));
    const settled = new Set(keysOf([...standing, ...(byDecision.get(signs.decision) ?? [])]));
    return [...rivals]
      .filter(({ keys }) => !keys.some((key) => settled.has(key)))
      .map(({ keys }): Signs => {
        const products = new Set(keys.filter(isKnownLibrary));
        return { ...signs, role: "rival", libraries: new Set(keys), products, code: [] };
      });
  });
}
