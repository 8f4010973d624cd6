import { spaceOutWords, splitWords } from "@worklore/kernel";
import { stemmer } from "stemmer";
import { FILLER, IRREGULAR } from "./english.js";

const MAX_WORD_LENGTH = 64;
const MAX_REMEMBERED_STEMS = 50_000;
const stems = new Map<string, string>();

/** A text as it is indexed. No term holds a space or any ASCII punctuation. */
export function termsOf(text: string): string[] {
  return wordsOf(text).map(stemOf);
}

/** The terms that tell what a text is about, in order. */
export function tellingTerms(text: string): string[] {
  const words = wordsOf(text);
  const telling = words.filter((word) => !FILLER.has(word));
  return (telling.length > 0 ? telling : words).map(stemOf);
}

/** An identifier counts whole and by its parts, so `retryCount`, `retry_count` and "retry count" find each other. */
function wordsOf(text: string): string[] {
  const spelled = text.replace(/\b([cg])\+\+/gi, " $1plusplus ").replace(/\b([cf])#/gi, " $1sharp ");
  // Patterns over all of Unicode take milliseconds to compile, which a hook would feel.
  const isAscii = !/[\u0080-\uffff]/.test(spelled);
  const runs = isAscii
    ? spelled.match(/\w+/g)
    : foldLetters(spelled).match(/[\p{L}\p{N}\p{M}_]+|\p{Extended_Pictographic}/gu);
  const words: string[] = [];
  for (const run of runs ?? []) {
    const whole = run.slice(0, MAX_WORD_LENGTH);
    const word = whole.toLowerCase().replaceAll("_", "");
    if (word !== "") words.push(word);
    const parts = /_|[a-z][A-Z]|[A-Z]{2}[a-z]{2}/.test(whole) ? partsOf(whole, isAscii) : [];
    if (parts.length > 1) words.push(...parts);
  }
  return words;
}

function partsOf(identifier: string, isAscii: boolean): string[] {
  if (!isAscii) return splitWords(identifier);
  return (identifier.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((part) => part.toLowerCase());
}

function foldLetters(text: string): string {
  return spaceOutWords(
    text
      .normalize("NFKD")
      .replace(/[\u0300-\u036f]|\ufe0f/g, "")
      .normalize("NFC"),
  );
}

function stemOf(word: string): string {
  let stem = stems.get(word);
  if (stem === undefined) {
    if (stems.size >= MAX_REMEMBERED_STEMS) stems.clear();
    stem = stemmer(IRREGULAR.get(word) ?? word);
    stems.set(word, stem);
  }
  return stem;
}
