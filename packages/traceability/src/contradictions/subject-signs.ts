import { groupBy, splitWords, termsOf } from "@worklore/kernel";
import { isBinding } from "../decisions/decision.js";
import { libraryKey } from "../decisions/known-libraries.js";
import type { CodeLine } from "./code-lines.js";
import { asLibrary, GENERAL_NAMES, type Signs } from "./option-signs.js";
import { leadingPart } from "./read-libraries.js";

/** A word in more titles than this is no one record's subject. */
const MAX_HOLDERS = 2;
/** Any project has files of these names, whatever they are about. */
const PLACE_TERMS = new Set(
  termsOf("src app application lib main index util test spec service config backend frontend"),
);

/**
 * The signs of the lines' libraries, each for the record whose title has most words of its name or of the file that
 * imports it. This needs no table: whatever `email/send.py` newly imports bears on the record about email.
 */
export function subjectSigns(all: Signs[], lines: CodeLine[]): Signs[] {
  const records = [...groupBy(all, ({ decision }) => decision).values()].filter(
    ([first]) => first && isBinding(first.decision),
  );
  const holders = groupBy(
    records.flatMap((own) => [...new Set(own[0]?.subject)].map((term) => ({ term, own }))),
    ({ term }) => term,
  );
  const uses = lines.flatMap(({ file, isManifest, libraries }) =>
    libraries.map(({ text }) => ({
      text,
      place: isManifest
        ? ""
        : file
            .split("/")
            .slice(-2)
            .join(" ")
            .replace(/\.\w+$/, ""),
    })),
  );
  return [...groupBy(uses, ({ text }) => leadingPart(text) ?? "")].flatMap(([name, own]) => {
    const key = libraryKey(name.split(/[./]/).at(-1) ?? "");
    const words = own
      .flatMap(({ text, place }) => splitWords(`${text} ${place}`))
      .filter((word) => !GENERAL_NAMES.has(word));
    const telling = [...new Set(termsOf(words.join(" ")))].filter((term) => !PLACE_TERMS.has(term));
    const hits = telling.map((term) => holders.get(term) ?? []).filter(({ length }) => length <= MAX_HOLDERS);
    const shares = [...groupBy(hits.flat(), (hit) => hit.own)].map(([signs, { length }]) => ({
      signs,
      share: length / (signs[0]?.subject.length ?? 1),
    }));
    const { signs = [] } = shares.sort((a, b) => b.share - a.share)[0] ?? {};
    const [first] = signs;
    if (!first || !key || signs.some(({ libraries }) => libraries.has(key))) return [];
    const option = { name, verdict: "considered" as const, names: [name] };
    return asLibrary({ ...first, option, libraries: new Set([key]) }, "same_subject");
  });
}
