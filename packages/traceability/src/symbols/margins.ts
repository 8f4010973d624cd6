// What the layout of source says about its structure, without a parser. Offsets are into text with LF line ends.

export const NAMESPACE = /^[ \t]*(?:namespace|package|mod) [\w:. ]+./gm;
const NOT_CODE = /^\s*(?:$|\/[/*]|\*|#)/;
const marginPatterns = new Map<number, RegExp>();

export function lineStart(source: string, offset: number): number {
  return offset === 0 ? 0 : source.lastIndexOf("\n", offset - 1) + 1;
}

export function lineEnd(source: string, offset: number): number {
  const end = source.indexOf("\n", offset);
  return end < 0 ? source.length : end;
}

export function lineAt(source: string, offset: number): string {
  return source.slice(lineStart(source, offset), lineEnd(source, offset));
}

/** How many spaces and tabs the line that starts at an offset begins with. */
export function indentAt(source: string, start: number): number {
  let end = start;
  while (source[end] === " " || source[end] === "\t") end++;
  return end - start;
}

/** The start of the next line of code after an offset that is indented by at most `indent`, or the end of the text. */
export function nextMarginLine(source: string, offset: number, indent: number): number {
  let pattern = marginPatterns.get(indent);
  if (!pattern) {
    pattern = new RegExp(String.raw`\n(?=[ \t]{0,${indent}}(?:[^\s#/]|/[^/]))`, "g");
    marginPatterns.set(indent, pattern);
  }
  pattern.lastIndex = offset;
  return pattern.test(source) ? pattern.lastIndex : source.length;
}

/** The end of the last line of code before the line that starts at an offset, less its trailing spaces. */
export function endOfCodeBefore(source: string, offset: number): number {
  let end = offset;
  while (end > 0 && /^\s*(?:$|#|\/\/)/.test(source.slice(lineStart(source, end - 1), end))) {
    end = lineStart(source, end - 1);
  }
  while (end > 0 && /\s/.test(source[end - 1] as string)) end--;
  return end;
}

/** Whether the code after the line that ends at an offset is indented more, and so may belong to it. */
export function isContinued(source: string, end: number, indent: number): boolean {
  return endOfCodeBefore(source, nextMarginLine(source, end, indent)) > end;
}

/** The start of the comments and annotations that stand right above the line of an offset, or of that line. */
export function startWithComments(source: string, offset: number): number {
  let start = lineStart(source, offset);
  while (start > 0) {
    const above = lineAt(source, start - 1);
    const opening = above.trimEnd().endsWith("*/") ? startOfBlockComment(source, start - 1) : start - 1;
    if (opening < 0 || !/^\s*(?:\/[/*]|#|@)/.test(lineAt(source, opening))) break;
    start = lineStart(source, opening);
  }
  return start;
}

/** Where the comment that ends on the line of an offset starts. Its text may hold a `/*` too, as a glob does. */
function startOfBlockComment(source: string, end: number): number {
  const closing = source.lastIndexOf("*/", end);
  let opening = source.lastIndexOf("/*", closing - 2);
  while (opening > 0 && /^\s*\*/.test(lineAt(source, opening))) opening = source.lastIndexOf("/*", opening - 1);
  return opening;
}

/** The lines of code above a line that are each indented less than the last: the heads of the blocks that hold it. */
export function enclosingLines(source: string, start: number): string[] {
  const lines: string[] = [];
  for (let at = start, indent = indentAt(source, start); at > 0 && indent > 0; ) {
    at = lineStart(source, at - 1);
    const own = indentAt(source, at);
    if (own >= indent || source[at + own] === "\n" || NOT_CODE.test(lineAt(source, at))) continue;
    lines.push(lineAt(source, at));
    indent = own;
  }
  return lines;
}
