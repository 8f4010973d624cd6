import type { SourceText, Span } from "./source-text.js";

const CLOSING_MARK = /\*+\/$/;
const LINE_MARKS = /^[ \t]*(\/\/[/!]?|\/\*+!?|\*+) ?/gm;

/** Finds the comment that documents a definition, in languages that write it above. */
export class DocComments {
  readonly #text: SourceText;
  readonly #byEndLine = new Map<number, Span>();

  constructor(text: SourceText, comments: readonly Span[]) {
    this.#text = text;
    for (const comment of comments) {
      // One that follows code is about that code.
      let before = comment.start - 1;
      while (text.content[before] === " " || text.content[before] === "\t") before--;
      if (before < 0 || text.content[before] === "\n") this.#byEndLine.set(text.endLineAt(comment.end), comment);
    }
  }

  above(position: number): string | undefined {
    const parts: string[] = [];
    let comment = this.#byEndLine.get(this.#text.lineAt(position) - 1);
    while (comment) {
      const written = this.#text.of(comment);
      parts.push(written.replace(CLOSING_MARK, "").replace(LINE_MARKS, "").trimEnd());
      if (written.startsWith("/*")) break;
      comment = this.#byEndLine.get(this.#text.lineAt(comment.start) - 1);
    }
    return parts.reverse().join("\n").trim() || undefined;
  }
}
