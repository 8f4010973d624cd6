import { getOrInsert } from "../collections.js";

const ASCII_WORD = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g;
// Patterns over all of Unicode take milliseconds to parse, which a short command would feel, so these wait as text.
const UNSPACED_LETTER = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]`;
const CASED_WORD = String.raw`\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+`;
const CASELESS_WORD = String.raw`(?:(?!${UNSPACED_LETTER})[\p{Lo}\p{Lm}\p{M}])+`;
const WORD = String.raw`${UNSPACED_LETTER}|${CASED_WORD}|\p{N}+|${CASELESS_WORD}`;
const SHORTEST_ABBREVIATION = 3;
const compiled = new Map<string, RegExp>();

export function unicodePattern(source: string): RegExp {
  return getOrInsert(compiled, source, () => new RegExp(source, "gu"));
}

export function isAscii(text: string): boolean {
  return !/[\u0080-\uffff]/.test(text);
}

/** The lower-case words of identifiers or prose: `parseHTTP2_url` gives parse, http, 2, url. */
export function splitWords(text: string): string[] {
  return (text.match(isAscii(text) ? ASCII_WORD : unicodePattern(WORD)) ?? []).map((word) => word.toLowerCase());
}

/** Whether code may write `short` for a word, both in lower case: `config` for configuration, `ctx` for context. */
export function abbreviates(short: string, word: string): boolean {
  if (short.length < SHORTEST_ABBREVIATION || word.length < short.length + 2 || short[0] !== word[0]) return false;
  if (word.startsWith(short)) return true;
  return /^[a-z][b-df-hj-np-tv-z]{2,3}$/.test(short) && new RegExp([...short].join(".*?")).test(word);
}

/** Prepares prose for an FTS5 index, whose tokenizer would take a whole sentence of Chinese for one word. */
export function spaceOutWords(text: string): string {
  return /[\u1100-\uffff]/.test(text) ? text.replace(unicodePattern(UNSPACED_LETTER), " $& ") : text;
}

/** A user's word as an FTS5 term, which can never be read as an operator. */
export function ftsTerm(word: string): string {
  return `"${word.replaceAll('"', '""')}"`;
}
