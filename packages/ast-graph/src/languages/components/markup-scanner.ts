import { MAX_NESTING, nestedTooDeeply } from "../../extraction/limits.js";
import { endOfCode } from "./end-of-code.js";
import type { Attribute, Code, MarkupSyntax, Tag, Token } from "./markup.js";

const VOID_ELEMENTS = /^(area|base|br|col|embed|hr|img|input|link|meta|param|source|track|wbr)$/;
const NEXT_MARK = /<(?=[A-Za-z/!>])|\{/g;
const TAG_NAME = /[^\s/>{]*/y;
const ATTRIBUTE_NAME = /[^\s=>{](?:[^\s=>/{]|\/(?!>))*/y;
const UNQUOTED_VALUE = /(?:[^\s>/{]|\/(?!>))*/y;
const SPACE = /\s*/y;
const SIBLING = /\s*<(?=[A-Za-z!>])/y;
/** Each of these took a search to the end of the file. */
const MAX_UNCLOSED = 8;

/**
 * Splits the markup of Vue, Svelte and Astro into tags, text and script. Their own compilers take 15 MB together, and
 * give three different trees, or none for a file in mid-edit.
 */
export class MarkupScanner {
  readonly #source: string;
  readonly #syntax: MarkupSyntax;
  #at: number;
  #nesting = 0;
  readonly #unclosed: Token[] = [];

  constructor(source: string, syntax: MarkupSyntax, start: number) {
    this.#source = source;
    this.#syntax = syntax;
    this.#at = start;
  }

  scan(): Token[] {
    return [...this.#tokens(false), ...this.#unclosed];
  }

  /** `isEmbedded` markup ends with the last of the elements that stand side by side. */
  #tokens(isEmbedded: boolean): Token[] {
    const tokens: Token[] = [];
    const open = new OpenElements();
    while (this.#at < this.#source.length && this.#unclosed.length <= MAX_UNCLOSED) {
      const token = this.#next(open.depth);
      tokens.push(token);
      if (token.type === "tag" && !token.isClosed) open.push(token.name);
      if (token.type === "end-tag") open.close(token.name);
      if (!isEmbedded || open.depth > 0) continue;
      if (!this.#match(SIBLING)) break;
      this.#at--;
    }
    return tokens;
  }

  #next(depth: number): Token {
    const source = this.#source;
    const start = this.#at;
    if (source.startsWith("<!--", start)) return { type: "comment", start, end: this.#past("-->") };
    if (source.startsWith("<!", start)) return { type: "text", start, end: this.#past(">") };
    if (source.startsWith("</", start)) {
      const end = this.#past(">");
      return { type: "end-tag", name: source.slice(start + 2, end - 1).trim(), start, end };
    }
    if (/^<[A-Za-z>]/.test(source.slice(start, start + 2))) return this.#tag(depth);
    if (source.startsWith(this.#syntax.opener, start)) return this.#code();
    NEXT_MARK.lastIndex = start + 1;
    this.#at = NEXT_MARK.exec(source)?.index ?? source.length;
    return { type: "text", start, end: this.#at };
  }

  #tag(depth: number): Tag {
    const source = this.#source;
    const start = this.#at++;
    const name = this.#match(TAG_NAME);
    const attributes: Attribute[] = [];
    for (this.#match(SPACE); !this.#isAtEndOfTag(); this.#match(SPACE)) attributes.push(this.#attribute());
    const isClosed = source[this.#at] === "/" || VOID_ELEMENTS.test(name);
    const tag: Tag = { type: "tag", name, attributes, isClosed, start, end: this.#past(">") };
    if (isClosed || !this.#syntax.isRaw(tag, depth, source)) return tag;
    const closing = `</${name}`;
    const end = source.indexOf(closing, tag.end);
    tag.content = { start: tag.end, end: end === -1 ? source.length : end };
    this.#at = tag.content.end;
    this.#past(">");
    return Object.assign(tag, { isClosed: true });
  }

  #isAtEndOfTag(): boolean {
    const next = this.#source.slice(this.#at, this.#at + 2);
    return /^(\/?>|$)/.test(next) || this.#unclosed.length > MAX_UNCLOSED;
  }

  #attribute(): Attribute {
    const source = this.#source;
    const hasBraces = this.#syntax.opener === "{";
    const start = this.#at;
    if (hasBraces && source[start] === "{") return { name: "", start, codes: [this.#code()] };
    const attribute: Attribute = { name: this.#match(ATTRIBUTE_NAME) || source.charAt(this.#at++), start, codes: [] };
    this.#match(SPACE);
    if (source[this.#at] !== "=") return attribute;
    this.#at++;
    this.#match(SPACE);
    const quote = /["'`]/.test(source.charAt(this.#at)) ? source.charAt(this.#at++) : "";
    const valueStart = this.#at;
    // Astro takes braces between quotes as text.
    const takesCode = hasBraces && !(quote && this.#syntax.embedsMarkup);
    while (this.#at < source.length && this.#unclosed.length <= MAX_UNCLOSED) {
      if (takesCode && source[this.#at] === "{") attribute.codes.push(this.#code());
      else if (quote && source[this.#at] !== quote) this.#at++;
      else if (quote || !this.#match(UNQUOTED_VALUE)) break;
    }
    attribute.value = { start: valueStart, end: this.#at };
    if (quote && this.#at++ >= source.length) this.#unclosed.push({ type: "error", start, end: start });
    if (quote === "`") attribute.codes.push({ type: "code", start: valueStart - 1, end: this.#at });
    return attribute;
  }

  #code(): Code {
    const { opener, embedsMarkup } = this.#syntax;
    const start = this.#at + opener.length;
    const embedded: Code["embedded"] = [];
    const readMarkup = (from: number): number => {
      if (++this.#nesting > MAX_NESTING) throw nestedTooDeeply();
      this.#at = from;
      const tokens = this.#tokens(true);
      this.#nesting--;
      embedded.push({ start: from, end: this.#at, tokens });
      return this.#at;
    };
    const end =
      opener === "{{" ? this.#source.indexOf("}}", start) : endOfCode(this.#source, start, embedsMarkup && readMarkup);
    if (end === -1) {
      this.#unclosed.push({ type: "error", start, end: start });
      this.#at = start;
      return { type: "code", start, end: start };
    }
    this.#at = end + opener.length;
    return { type: "code", start, end, embedded };
  }

  #match(sticky: RegExp): string {
    sticky.lastIndex = this.#at;
    const text = sticky.exec(this.#source)?.[0] ?? "";
    this.#at += text.length;
    return text;
  }

  #past(text: string): number {
    const index = this.#source.indexOf(text, this.#at);
    this.#at = index === -1 ? this.#source.length : index + text.length;
    return this.#at;
  }
}

/** The elements that are open, each with a value. A closing tag also closes those that were left open inside it. */
export class OpenElements<Value = void> {
  readonly #open: { name: string; value: Value }[] = [];
  readonly #counts = new Map<string, number>();

  get depth(): number {
    return this.#open.length;
  }

  push(name: string, value: Value): void {
    this.#open.push({ name, value });
    this.#counts.set(name, (this.#counts.get(name) ?? 0) + 1);
  }

  /** Gives the value of the element that it closes, if one of that name is open. */
  close(name: string): Value | undefined {
    for (let last = this.#counts.get(name) ? this.#open.pop() : undefined; last; last = this.#open.pop()) {
      this.#counts.set(last.name, (this.#counts.get(last.name) ?? 1) - 1);
      if (last.name === name) return last.value;
    }
    return undefined;
  }
}
