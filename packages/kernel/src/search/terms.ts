import { stemmer } from "stemmer";
import { EVERYDAY_WORDS, IRREGULAR, REQUEST_WORDS, STOP_WORDS, STOP_WORDS_IN_CODE } from "./english.js";
import { isAscii, spaceOutWords, splitWords, unicodePattern } from "./words.js";

const MAX_WORD_LENGTH = 80;
const MAX_CACHED_STEMS = 50_000;
const RUN = String.raw`[\p{L}\p{N}\p{M}_]+|\p{Extended_Pictographic}`;
const COMPOUND = /_|[a-z][A-Z]|[A-Z]{2}[a-z]{2}/;
const LETTER_OR_NUMBER = /^(?:[a-z]|\d+)$/;
const stems = new Map<string, string>();
let commonTerms: Set<string> | undefined;
let requestTerms: Set<string> | undefined;

/**
 * The stems of a text's words, in order. No term holds a space or ASCII punctuation.
 * An identifier counts whole and by its parts, so `retryCount`, `retry_count` and "retry count" find each other.
 */
export function termsOf(text: string): string[] {
  return wordsOf(text).map(stemOf);
}

/** `termsOf` without the stop words, unless the text has no others. */
export function keyTermsOf(text: string): string[] {
  return withoutStopWords(wordsOf(text)).map(stemOf);
}

/** Whether it is the stem of a stop word or an everyday one. "Willing" has the stem of "will", so it is common too. */
export function isCommonTerm(term: string): boolean {
  commonTerms ??= new Set(termsOf(`${[...STOP_WORDS].join(" ")} ${EVERYDAY_WORDS}`));
  return commonTerms.has(term);
}

/** The distinct terms that say what a request is about: "Add a cache" gives only that of "cache". */
export function subjectTermsOf(text: string): string[] {
  requestTerms ??= new Set(termsOf(REQUEST_WORDS));
  const words = wordsOf(text).filter((word) => !STOP_WORDS.has(word));
  return [...new Set(words.map(stemOf))].filter((term) => !requestTerms?.has(term));
}

/**
 * The terms of one word of source code, the whole one last: `parseHeaders` gives parse, header and parseheader.
 * Lone letters and numbers are left out, and `found` stays apart from `find`, as names in code do.
 */
export function identifierTerms(identifier: string): string[] {
  const parts = splitWords(identifier.slice(0, MAX_WORD_LENGTH));
  const words = parts.filter((part) => !STOP_WORDS_IN_CODE.has(part) && !LETTER_OR_NUMBER.test(part));
  if (parts.length > 1) words.push(parts.join(""));
  return words.map((word) => stemmer(word));
}

/** The lower-case words that are no stop words, or all of them if none is left. */
export function withoutStopWords(words: string[]): string[] {
  const kept = words.filter((word) => !STOP_WORDS.has(word));
  return kept.length > 0 ? kept : words;
}

function wordsOf(text: string): string[] {
  const spelled = text.replace(/\b([cg])\+\+/gi, " $1plusplus ").replace(/\b([cf])#/gi, " $1sharp ");
  const runs = isAscii(spelled)
    ? spelled.match(/\w+/g)
    : spaceOutWords(withoutAccents(spelled)).match(unicodePattern(RUN));
  const words: string[] = [];
  for (const run of runs ?? []) {
    const whole = run.slice(0, MAX_WORD_LENGTH);
    const word = whole.toLowerCase().replaceAll("_", "");
    if (word !== "") words.push(word);
    const parts = COMPOUND.test(whole) ? splitWords(whole) : [];
    if (parts.length > 1) words.push(...parts);
  }
  return words;
}

function withoutAccents(text: string): string {
  const decomposed = text.normalize("NFKD");
  return decomposed.replace(/[\u0300-\u036f]|\ufe0f/g, "").normalize("NFC");
}

function stemOf(word: string): string {
  let stem = stems.get(word);
  if (stem === undefined) {
    if (stems.size >= MAX_CACHED_STEMS) stems.clear();
    stem = stemmer(IRREGULAR.get(word) ?? word);
    stems.set(word, stem);
  }
  return stem;
}
