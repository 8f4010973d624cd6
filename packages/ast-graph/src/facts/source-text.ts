export interface Span {
  start: number;
  end: number;
}

/** Parsers differ in how they say that a node is absent. */
export type Maybe<Node> = Node | null | undefined;

/** Spaces in place of a text, which keep its offsets and lines. */
export const blank = (text: string): string => text.replace(/[^\n]/g, " ");

/** Parts lines of code that are saved on one line of their file, as in a notebook's cell that is one string. */
export const SOFT_BREAK = "\r";

const EXCERPT_CHARACTERS = 200;
const SIGNATURE_CHARACTERS = 400;

/** A file's text, with its offsets turned into lines and columns. */
export class SourceText {
  readonly content: string;
  readonly #lineStarts: number[] = [0];
  readonly #isAscii: boolean;
  // Columns are mostly asked for from left to right, so a very long line is not measured again for each.
  #measured = { offset: 0, column: 0 };

  constructor(content: string) {
    this.content = content;
    this.#isAscii = Buffer.byteLength(content) === content.length;
    for (let at = content.indexOf("\n"); at !== -1; at = content.indexOf("\n", at + 1)) this.#lineStarts.push(at + 1);
  }

  lineAt(offset: number): number {
    const starts = this.#lineStarts;
    let low = 0;
    let high = starts.length;
    while (high - low > 1) {
      const middle = (low + high) >>> 1;
      if ((starts[middle] as number) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  }

  /** The line of the last character before `end`. */
  endLineAt(end: number): number {
    return this.lineAt(Math.max(0, end - 1));
  }

  /** In UTF-8 bytes. */
  columnAt(offset: number, line: number): number {
    const lineStart = this.#lineStarts[line - 1] as number;
    if (this.#isAscii) return offset - lineStart;
    const isAhead = this.#measured.offset >= lineStart && this.#measured.offset <= offset;
    const from = isAhead ? this.#measured : { offset: lineStart, column: 0 };
    this.#measured = { offset, column: from.column + Buffer.byteLength(this.content.slice(from.offset, offset)) };
    return this.#measured.column;
  }

  of(span: Span): string {
    return this.content.slice(span.start, span.end);
  }

  between(start: number, end: number): string {
    return this.content.slice(start, end);
  }

  startsWith(span: Span, text: string): boolean {
    return this.content.startsWith(text, span.start);
  }

  /** The start of a span on one line, cut at 200 characters. */
  excerpt(span: Span): string;
  excerpt(span: Maybe<Span>): string | undefined;
  excerpt(span: Maybe<Span>): string | undefined {
    return span ? this.#oneLine(span, EXCERPT_CHARACTERS) : undefined;
  }

  /** Undefined for none. */
  excerpts(spans: readonly Span[]): string[] | undefined {
    return spans.length > 0 ? spans.map((span) => this.excerpt(span)) : undefined;
  }

  /** A definition's header on one line, without what opens its body. */
  signature(start: number, end: number): string {
    return this.#oneLine({ start, end }, SIGNATURE_CHARACTERS).replace(/[ :{;=]{1,4}$/, "");
  }

  #oneLine({ start, end }: Span, limit: number): string {
    const text = this.content.slice(start, Math.min(end, start + 3 * limit));
    const joined = /[\n\r]/.test(text) ? text.replace(/\s*[\n\r]\s*/g, " ") : text;
    return joined.length > limit ? joined.slice(0, limit).replace(/[\ud800-\udbff]$/, "") : joined;
  }
}
