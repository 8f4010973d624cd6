/** What is known of each character of a text. */
export const Mark = { open: 0, accounted: 1, string: 2 } as const;

/**
 * The words of a file that nothing accounts for, and that may therefore be uses of a symbol. Both lists are joined by
 * spaces; an entry of `lines` has the first lines of its word, joined by commas.
 */
export interface LooseWords {
  words: string;
  lines: string;
}

/** Starts a word that is only part of a path or of a hyphenated name. */
export const PART_PREFIX = "/";

const LINES_PER_WORD = 5;
const LONGEST_WORD = 100;
const ASCII_END = 0x80;
const NEWLINE = 0x0a;
const IS_ASCII_WORD = Uint8Array.from({ length: ASCII_END }, (_, code) => Number(/\w/.test(String.fromCharCode(code))));
const LETTER = /[\p{L}\p{N}\p{M}]/u;
const PLAIN_WORD = /^\p{L}\p{Ll}*$/u;
// Tested on two characters before a word, a bar for the word, and two after it.
const IN_SENTENCE = /[\p{L},.:] \|(?: [\p{L}\d]|[.,:;!?](?:[ "'`]|$)|["'`])|["'`]\| \p{L}/u;
const PART_OF_NAME = /(?:\/|\w-)\|(?!\()|\|(?:\/(?!>)|-\w)/;

function isWordCode(code: number): boolean {
  return code < ASCII_END ? IS_ASCII_WORD[code] === 1 : LETTER.test(String.fromCharCode(code));
}

/** Where `word` first stands by itself, between two offsets; -1 if it does not. */
export function indexOfWord(text: string, word: string, from: number, to: number): number {
  const part = text.slice(from, to);
  const continues = (at: number): boolean => at >= 0 && at < part.length && isWordCode(part.charCodeAt(at));
  for (let at = word ? part.indexOf(word) : -1; at !== -1; at = part.indexOf(word, at + 1)) {
    if (!continues(at - 1) && !continues(at + word.length)) return from + at;
  }
  return -1;
}

/** The word by which a name is looked for: `$store` and `#count` are found as `store` and `count`. */
export function searchWordOf(name: string): string {
  return name.match(/[\p{L}\p{N}\p{M}_]+/gu)?.at(-1) ?? "";
}

/** `isExplained` is asked about the words outside strings. In a string, plain words of a sentence are left out. */
export function findLooseWords(text: string, marks: Uint8Array, isExplained: (word: string) => boolean): LooseWords {
  const found = new Map<string, number[]>();
  let line = 1;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === NEWLINE) line++;
    if (marks[at] === Mark.accounted || !isWordCode(code)) continue;
    const start = at;
    while (at + 1 < text.length && isWordCode(text.charCodeAt(at + 1))) at++;
    if (at - start >= LONGEST_WORD || isDigit(code)) continue;
    const word = text.slice(start, at + 1);
    const isInString = marks[start] === Mark.string;
    if (!isInString && isExplained(word)) continue;
    const around = `${text.slice(Math.max(0, start - 2), start)}|${text.slice(at + 1, at + 3)}`;
    if (isInString && IN_SENTENCE.test(around) && PLAIN_WORD.test(word) && !text.endsWith("import ", start)) continue;
    const key = PART_OF_NAME.test(around) ? PART_PREFIX + word : word;
    const lines = found.get(key);
    if (!lines) found.set(key, [line]);
    else if (lines.length < LINES_PER_WORD && lines.at(-1) !== line) lines.push(line);
  }
  return { words: [...found.keys()].join(" "), lines: [...found.values()].join(" ") };
}

function isDigit(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}
