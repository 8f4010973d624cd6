import { identifierTerms } from "@worklore/kernel";

/** One of the kernel's terms as a hash: small to store and quick to compare. */
export type Term = number;

export const WORDS = /[\p{L}_$][\p{L}\p{M}\p{N}_$]*/gu;

const MAX_CACHED_WORDS = 200_000;
const cache = new Map<string, Term[]>();

/** FNV-1a, cut to the 30 bits that the engine keeps unboxed. */
function hashTerm(text: string): Term {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 2;
}

export function termsOfWord(word: string): Term[] {
  let terms = cache.get(word);
  if (terms) return terms;
  terms = identifierTerms(word).map(hashTerm);
  if (cache.size >= MAX_CACHED_WORDS) cache.clear();
  cache.set(word, terms);
  return terms;
}

export function termsOf(text: string): Term[] {
  const terms: Term[] = [];
  // Several times faster than flatMap.
  for (const word of text.match(WORDS) ?? []) for (const term of termsOfWord(word)) terms.push(term);
  return terms;
}

export function distinctTerms(text: string): Term[] {
  return [...new Set(termsOf(text))];
}
