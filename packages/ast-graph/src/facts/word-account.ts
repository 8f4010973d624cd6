import { findLooseWords, indexOfWord, type LooseWords, Mark } from "./loose-words.js";
import type { Span } from "./source-text.js";

// Comments that a compiler or a test runner obeys.
const DIRECTIVE = /#!|\/\/(?:go:|export |\s*\+build|\/\s*<reference)|[^\n]{0,8}@(?:jsx|(?:jest|vitest)-environment)/y;
const DOCTEST_LINE = /^[ \t]*(?:>>>|\.\.\.) .*/gm;
/** How far after the start of a definition or an import its name is looked for. */
const NAME_REACH = 8_000;
const PATH_REACH = 80;

const KEYWORDS = new Set(
  `and as assert async auto await bool boolean break case catch char class const continue def default defer del delete
  do double elif else enum except export extends false False final finally float fn for from func function go if impl
  implements import in instanceof int interface is lambda let long match mod mut namespace new nil None not null number
  of or package pass private protected pub public raise range readonly return select self Self static string struct super
  switch this throw throws trait true True try type typeof undefined use using var void while with yield`.split(/\s+/),
);

/** Keeps track of which of a file's words were understood as it was read, so that the rest can be searched. */
export class WordAccount {
  /** The start and the end of each comment, in turn. */
  readonly comments: number[] = [];
  readonly #text: string;
  readonly #marks: Uint8Array;
  readonly #locals = new Set<string>();

  constructor(text: string) {
    this.#text = text;
    this.#marks = new Uint8Array(text.length);
  }

  /** A comment or a docstring. Its doctests are still searched. */
  comment(span: Span): void {
    const { start, end } = span;
    DIRECTIVE.lastIndex = start;
    if (DIRECTIVE.test(this.#text)) return;
    this.comments.push(start, end);
    this.skip(span);
    const written = this.#text.slice(start, end);
    for (const { 0: line, index } of written.includes(">>>") ? written.matchAll(DOCTEST_LINE) : []) {
      this.#marks.fill(Mark.string, start + index, start + index + line.length);
    }
  }

  /** Text that cannot be a use of anything. */
  skip({ start, end }: Span): void {
    this.#marks.fill(Mark.accounted, start, end);
  }

  string({ start, end }: Span): void {
    for (let at = start; at < end; at++) this.#marks[at] ||= Mark.string;
  }

  /** A name that is defined or imported, at its first place from `position` on. */
  name(name: string, position: number, end: number = position + NAME_REACH): void {
    const start = indexOfWord(this.#text, name, position, Math.min(end, position + NAME_REACH));
    if (start !== -1) this.skip({ start, end: start + name.length });
  }

  /** A name that is used at `position`, or at the end of a path that starts there. */
  use(name: string, position: number): void {
    if (!this.#text.startsWith(name, position)) return this.name(name, position, position + PATH_REACH);
    for (let at = position + name.length - 1; at >= position; at--) this.#marks[at] = Mark.accounted;
  }

  /** A local variable, not all of whose places are known. */
  local(name: string): void {
    this.#locals.add(name);
  }

  /** In a file with syntax errors, what looks like a local variable may be anything. */
  loose(isBroken: boolean): LooseWords {
    const isExplained = (word: string): boolean => KEYWORDS.has(word) || (!isBroken && this.#locals.has(word));
    return findLooseWords(this.#text, this.#marks, isExplained);
  }
}
