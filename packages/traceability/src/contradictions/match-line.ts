import { isTestOrSupport } from "@worklore/ast-graph";
import { termsOf } from "@worklore/kernel";
import { isInScope } from "../decisions/decision.js";
import type { CodeLine, Identifier } from "./code-lines.js";
import type { Signs } from "./option-signs.js";

/** How a line shows an option. The ways are listed from the surest. */
interface Sighting {
  way: "library" | "name" | "wording";
  /** As the line writes it. */
  term: string;
  /** A text that other lines with the same sign hold too. */
  needle: string;
  /** How many of the option's names it holds. `pybind11/eigen.h` is new, although each of its two names is not. */
  names: number;
}

export type Sight = Sighting & Pick<CodeLine, "file" | "line" | "isManifest">;

/** Of the words that describe an option, the share that a name and its file's path must hold. */
const LEAST_SHARE_OF_WORDS = 0.6;
const LEAST_SHARE_OF_OWN_WORDS = 0.5;
const LEAST_WORDS = 2;

/** The surest sign of an option in a line, if the line is in the project that the record governs. */
export function sightOf(signs: Signs, line: CodeLine): Sight | undefined {
  const sighting = isInScope(signs.decision, line.file) ? matchLine(signs, line) : undefined;
  return sighting && { ...sighting, file: line.file, line: line.line, isManifest: line.isManifest };
}

function matchLine(signs: Signs, line: CodeLine): Sighting | undefined {
  for (const { text, keys } of line.libraries) {
    const held = keys.filter((key) => signs.libraries.has(key));
    if (held[0]) return { way: "library", term: text, needle: needleIn(text, held[0]), names: countApart(held) };
  }
  const written = signs.code.flatMap(spellingsOf).find((name) => holdsName(line.code, name));
  if (written) return { way: "name", term: written, needle: written, names: 1 };
  for (const { text, keys } of line.identifiers) {
    const key = keys.find((each) => signs.products.has(each));
    if (key) return { way: "name", term: text, needle: needleIn(text, key), names: 1 };
  }
  return signs.role === "rejected" ? matchWording(signs, line) : undefined;
}

/** What any line that shows the option holds: keys of libraries and names, and stems. */
export function cuesOf({ libraries, products, code, ownTerms, role }: Signs): string[] {
  const members = code.map((name) => name.split(/\.|::/).at(-1) ?? "");
  return [...libraries, ...products, ...members, ...(role === "rejected" ? ownTerms : [])];
}

export function cuesIn({ libraries, identifiers }: CodeLine): Set<string> {
  const ofNames = identifiers.flatMap(({ text, keys, terms }) => [
    text,
    ...keys,
    ...(terms.length ? terms : termsOf(text)),
  ]);
  return new Set([...libraries.flatMap(({ keys }) => keys), ...ofNames]);
}

/** Code imports `java.nio.file.WatchService`, and then writes its last part. */
function spellingsOf(name: string): string[] {
  const parts = name.split(/\.|::/);
  const last = parts.at(-1) ?? "";
  return parts.length > 1 && /[a-z][A-Z]/.test(last) ? [name, last] : [name];
}

function countApart(keys: string[]): number {
  return keys.filter((key) => !keys.some((other) => other !== key && other.includes(key))).length;
}

function holdsName(code: string, name: string): boolean {
  const at = code.indexOf(name);
  return at >= 0 && !/\w/.test(code.charAt(at - 1) + code.charAt(at + name.length));
}

/** A key leaves out the punctuation that the text may have in it. */
function needleIn(text: string, key: string): string {
  const words = text.toLowerCase().split(/[^a-z\d]+/);
  const parts = words.filter((word) => word !== "" && key.includes(word)).sort((a, b) => b.length - a.length);
  return text.toLowerCase().includes(key) ? key : (parts[0] ?? text);
}

function matchWording(signs: Signs, line: CodeLine): Sighting | undefined {
  const { ownTerms, terms, option } = signs;
  if (ownTerms.length === 0 || line.libraries.length > 0) return undefined;
  const spelled = option.is_banned && terms.length === LEAST_WORDS ? keywordsIn(line.code, terms) : undefined;
  const named = isTestOrSupport(line.file) ? undefined : line.identifiers.find((name) => describes(name, signs, line));
  const term = spelled ?? named?.text;
  if (!term) return undefined;
  const held = termsOf(term);
  // A stem may end in a letter that its word lacks, as "priority" gives "prioriti".
  return {
    way: "wording",
    term,
    names: 1,
    needle: ownTerms.find((own) => held.includes(own))?.replace(/[ie]$/, "") ?? term,
  };
}

/** "Default exports" are written `export default`. */
function keywordsIn(code: string, terms: string[]): string | undefined {
  const words = code.split(/\s+/);
  const pairs = words.slice(1).map((word, index) => `${words[index]} ${word}`);
  return pairs.find((pair) => /^[a-z ]+$/.test(pair) && terms.every((term) => termsOf(pair).includes(term)));
}

/** Whether a name such as `ConnectionPool` is made of the words that describe the option. */
function describes(name: Identifier, { terms, ownTerms, subject }: Signs, { file }: CodeLine): boolean {
  const held = (among: string[]): number => among.filter((term) => name.terms.includes(term)).length;
  if (held(ownTerms) === ownTerms.length) return held([...new Set([...terms, ...subject])]) >= LEAST_WORDS;
  if (held(terms) < LEAST_WORDS || held(ownTerms) < ownTerms.length * LEAST_SHARE_OF_OWN_WORDS) return false;
  const around = [...name.terms, ...termsOf(file)];
  return terms.filter((term) => around.includes(term)).length >= terms.length * LEAST_SHARE_OF_WORDS;
}
