import { blank } from "../facts/source-text.js";
import type { VersionOutline, VersionSymbol } from "../indexing/outline-versions.js";

/** A symbol with its text, less that of the symbols inside it. */
export interface OwnText {
  symbol: VersionSymbol;
  /** Its place in the outline. */
  ordinal: number;
  /** Without blank lines and the spaces at the ends of lines. */
  text: string;
  /** With spaces in place of its comments. */
  code: string;
}

/** A version's text, with spaces in place of its comments. */
export function withoutComments({ source, comments }: VersionOutline): string {
  const spans = Array.from({ length: comments.length / 2 }, (_, index) => comments.slice(2 * index, 2 * index + 2));
  let code = "";
  for (const [start = 0, end = 0] of spans.sort(([a = 0], [b = 0]) => a - b)) {
    if (start >= code.length) code += source.slice(code.length, start) + blank(source.slice(start, end));
  }
  return code + source.slice(code.length);
}

export function ownTexts(outline: VersionOutline | undefined): OwnText[] {
  if (!outline) return [];
  const { source, symbols } = outline;
  const code = withoutComments(outline);
  const parts = symbols.map(({ start }) => ({ text: "", code: "", position: start }));
  const takeUpTo = (part: (typeof parts)[number], end: number): void => {
    part.text += source.slice(part.position, end);
    part.code += code.slice(part.position, end);
  };
  for (const { parent, start, end } of symbols.toSorted((a, b) => a.start - b.start)) {
    const outer = parts[parent];
    // A field that is assigned in a method belongs to the class, and its text to the method.
    if (!outer || start < outer.position) continue;
    takeUpTo(outer, start);
    outer.position = end;
  }
  return symbols.map((symbol, ordinal) => {
    const part = parts[ordinal] as (typeof parts)[number];
    takeUpTo(part, symbol.end);
    const lines = part.text.split("\n").map((line) => line.trimEnd());
    return { symbol, ordinal, text: lines.filter((line) => !/^\s*;?$/.test(line)).join("\n"), code: part.code };
  });
}
