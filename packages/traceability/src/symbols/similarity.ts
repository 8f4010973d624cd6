import { splitWords } from "@worklore/kernel";
import { bodyText, headTokens, tokens } from "./change-kinds.js";
import type { SymbolVersion } from "./file-version.js";

interface Fingerprint {
  /** The hashes of its words and of each pair of neighbouring tokens, sorted. */
  grams: Int32Array;
  bodyLength: number;
  nameWords: string[];
}

const fingerprints = new WeakMap<SymbolVersion, Fingerprint>();

function fingerprint(symbol: SymbolVersion): Fingerprint {
  let known = fingerprints.get(symbol);
  if (known) return known;
  const body = tokens(bodyText(symbol));
  const all = [...headTokens(symbol).split(" "), ...body];
  const grams: number[] = [];
  let previous = 0;
  for (const token of all) {
    const own = hash(token);
    if (token.length > 1) grams.push(own);
    grams.push(Math.imul(previous, 0x01000193) ^ (own + 1));
    previous = own;
  }
  known = { grams: Int32Array.from(grams).sort(), bodyLength: body.length, nameWords: splitWords(symbol.outline.name) };
  fingerprints.set(symbol, known);
  return known;
}

function hash(token: string): number {
  let value = 0x811c9dc5;
  for (let at = 0; at < token.length; at++) value = Math.imul(value ^ token.charCodeAt(at), 0x01000193);
  return value;
}

/** The share of their code that two symbols have in common, from 0 to 1; 0 where it cannot reach `atLeast`. */
export function similarity(a: SymbolVersion, b: SymbolVersion, atLeast = 0): number {
  const [first, second] = [fingerprint(a).grams, fingerprint(b).grams];
  const total = first.length + second.length;
  if (2 * Math.min(first.length, second.length) < atLeast * total) return 0;
  let shared = 0;
  for (let i = 0, j = 0; i < first.length && j < second.length; ) {
    const difference = (first[i] as number) - (second[j] as number);
    if (difference <= 0) i++;
    if (difference >= 0) j++;
    if (difference === 0) shared++;
  }
  return (2 * shared) / total;
}

/** The share of the words in their names that two symbols have in common. */
export function nameSimilarity(a: SymbolVersion, b: SymbolVersion): number {
  const [first, second] = [fingerprint(a).nameWords, fingerprint(b).nameWords];
  return (2 * first.filter((word) => second.includes(word)).length) / (first.length + second.length || 1);
}

export function bodyLength(symbol: SymbolVersion): number {
  return fingerprint(symbol).bodyLength;
}
