import { splitWords } from "@worklore/kernel";
import { bodyText, headTokens, tokens } from "./change-kinds.js";
import type { SymbolVersion } from "./file-version.js";

interface Fingerprint {
  /** How often each word, and each pair of neighbouring tokens, occurs. */
  grams: Map<string, number>;
  size: number;
  bodyLength: number;
  nameWords: string[];
}

const fingerprints = new WeakMap<SymbolVersion, Fingerprint>();

function fingerprint(symbol: SymbolVersion): Fingerprint {
  let known = fingerprints.get(symbol);
  if (known) return known;
  const body = tokens(bodyText(symbol));
  const all = [...headTokens(symbol).split(" "), ...body];
  known = { grams: new Map(), size: 0, bodyLength: body.length, nameWords: splitWords(symbol.outline.name) };
  for (const [index, token] of all.entries()) {
    for (const gram of token.length > 1 ? [token, `${all[index - 1]} ${token}`] : [`${all[index - 1]} ${token}`]) {
      known.grams.set(gram, (known.grams.get(gram) ?? 0) + 1);
      known.size++;
    }
  }
  fingerprints.set(symbol, known);
  return known;
}

/** The share of their code that two symbols have in common, from 0 to 1; 0 where it cannot reach `atLeast`. */
export function similarity(a: SymbolVersion, b: SymbolVersion, atLeast = 0): number {
  const [small, large] = [fingerprint(a), fingerprint(b)].sort((x, y) => x.size - y.size) as [Fingerprint, Fingerprint];
  const total = small.size + large.size;
  if (2 * small.size < atLeast * total) return 0;
  let shared = 0;
  for (const [gram, times] of small.grams) shared += Math.min(times, large.grams.get(gram) ?? 0);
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
