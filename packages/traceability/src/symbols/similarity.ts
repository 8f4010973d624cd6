import { memoize, splitWords } from "@worklore/kernel";
import { rawTokens } from "../lines/code-tokens.js";
import { bodyText, headTokens } from "./change-kinds.js";
import type { SymbolVersion } from "./file-version.js";

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** `grams` are the hashes of its words and of each pair of neighbouring tokens, sorted. */
const fingerprint = memoize((symbol: SymbolVersion) => {
  const body = rawTokens(bodyText(symbol));
  const all = [...headTokens(symbol).split(" "), ...body];
  const grams: number[] = [];
  let previous = 0;
  for (const token of all) {
    const own = hash(token);
    if (token.length > 1) grams.push(own);
    grams.push(Math.imul(previous, FNV_PRIME) ^ (own + 1));
    previous = own;
  }
  return { grams: Int32Array.from(grams).sort(), bodyLength: body.length, nameWords: splitWords(symbol.outline.name) };
});

function hash(token: string): number {
  let value = FNV_OFFSET;
  for (let at = 0; at < token.length; at++) value = Math.imul(value ^ token.charCodeAt(at), FNV_PRIME);
  return value;
}

/** The share of their code that two symbols have in common, from 0 to 1; 0 where it cannot reach `atLeast`. */
export function similarity(a: SymbolVersion, b: SymbolVersion, atLeast = 0): number {
  const first = fingerprint(a).grams;
  const second = fingerprint(b).grams;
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
  const first = fingerprint(a).nameWords;
  const second = fingerprint(b).nameWords;
  return (2 * first.filter((word) => second.includes(word)).length) / (first.length + second.length || 1);
}

export function bodyLength(symbol: SymbolVersion): number {
  return fingerprint(symbol).bodyLength;
}
