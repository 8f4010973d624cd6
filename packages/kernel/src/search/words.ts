const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]|\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+|\p{N}+|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}])[\p{Lo}\p{Lm}\p{M}])+/gu;
const ASCII_WORD = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g;
const UNSPACED_LETTER = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;

/** Patterns over all of Unicode take milliseconds to compile, which a short command would feel. */
export function isAscii(text: string): boolean {
  return !/[\u0080-\uffff]/.test(text);
}

/** The lower-case words of identifiers or prose: `parseHTTP2_url` gives parse, http, 2, url. */
export function splitWords(text: string): string[] {
  return (text.match(isAscii(text) ? ASCII_WORD : WORD) ?? []).map((word) => word.toLowerCase());
}

/** Prepares prose for an FTS5 index, whose tokenizer would take a whole sentence of Chinese for one word. */
export function spaceOutWords(text: string): string {
  return /[\u1100-\uffff]/.test(text) ? text.replace(UNSPACED_LETTER, " $& ") : text;
}

/** A user's word as an FTS5 term, which can never be read as an operator. */
export function ftsTerm(word: string): string {
  return `"${word.replaceAll('"', '""')}"`;
}
