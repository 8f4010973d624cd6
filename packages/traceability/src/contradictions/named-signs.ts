import { groupBy } from "@worklore/kernel";
import { properNames, properNouns, wordsIn } from "../decisions/code-names.js";
import { type Decision, isBinding } from "../decisions/decision.js";
import { isKnownLibrary, knownLibrary, libraryKey } from "../decisions/known-libraries.js";
import type { CodeLine } from "./code-lines.js";
import { GENERAL_NAMES, isAcronym, type Signs, signsOfName } from "./option-signs.js";
import { leadingPart, libraryKeys } from "./read-libraries.js";

const SHORTEST_KEY = 4;
/** Of more records that name a library, these newest are enough. */
const MAX_RECORDS = 2;

/**
 * The signs of the lines' libraries that a record names anywhere in its prose, and not as an option. Many records have
 * no list of options, and say in passing what they moved away from or did not want.
 */
export function namedSigns(all: Signs[], lines: CodeLine[]): Signs[] {
  const names = new Set(lines.flatMap(({ libraries }) => libraries.flatMap(({ text }) => leadingPart(text) ?? [])));
  const keys = new Set([...names].flatMap(wholeKeys).flatMap((key) => knownLibrary(key)?.keys ?? key));
  const telling = [...keys].filter((key) => key.length >= SHORTEST_KEY && !GENERAL_NAMES.has(key));
  if (telling.length === 0) return [];
  const dependencies = [
    ...new Set(lines.flatMap(({ isManifest, libraries }) => (isManifest ? libraries.map(({ text }) => text) : []))),
  ];
  const mayName = new RegExp(
    `\\b(?:${telling.map((key) => [...key.replace(/s$/, "")].join("[ .-]?")).join("|")})`,
    "i",
  );
  const found = [...groupBy(all, ({ decision }) => decision)].flatMap(([decision, own]) => {
    if (!isBinding(decision) || !mayName.test(proseOf(decision))) return [];
    const listed = new Set(own.flatMap(({ libraries }) => [...libraries]));
    const repeated = dependencies.filter((name) => isRepeatedIn(decision, name));
    return [...namesIn(decision), ...repeated]
      .map((name) => signsOfName(own[0] as Signs, name))
      .filter(
        ({ libraries }) => telling.some((key) => libraries.has(key)) && ![...libraries].some((key) => listed.has(key)),
      );
  });
  const byLibrary = groupBy(found, ({ libraries }) => [...libraries][0]);
  return [...byLibrary.values()].flatMap((same) =>
    [...new Map(same.map((each) => [each.decision, each])).values()].slice(-MAX_RECORDS),
  );
}

/** One word of a longer name, as in `line-reader`, counts only if it is a known library's. */
function wholeKeys(library: string): string[] {
  return [...library.split(/[./]/).map(libraryKey), ...libraryKeys(library).filter(isKnownLibrary)];
}

function proseOf({ context, decision, rationale, alternatives, trade_offs }: Decision): string {
  return [context, decision, rationale, alternatives, trade_offs].join("\n\n");
}

/** A package's name is often in lower case, and only its being repeated tells it from a passing word. */
function isRepeatedIn(decision: Decision, name: string): boolean {
  return wordsIn(proseOf(decision).toLowerCase()).filter((word) => word === name.toLowerCase()).length > 1;
}

function namesIn(decision: Decision): string[] {
  const prose = proseOf(decision);
  return properNames(prose, properNouns(prose)).filter((name) => !isAcronym(name) || isKnownLibrary(name));
}
