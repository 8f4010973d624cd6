/** Gives the function from an offset in the text to its line. */
export function lineFinder(text: string): (offset: number) => number {
  const breaks = [...text.matchAll(/\n/g)].map(({ index }) => index);
  return (offset) => {
    let low = 0;
    let high = breaks.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((breaks[middle] as number) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}

/** The matches of a global pattern, from an offset on. */
export function* matchesFrom(pattern: RegExp, text: string, offset: number): Generator<RegExpExecArray> {
  pattern.lastIndex = offset;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) yield match;
}

/** 1 for an opening bracket, -1 for a closing one, and 0 for any other token. */
export function depthChange(token: string): number {
  return Number("([{".includes(token)) - Number(")]}".includes(token));
}

const COMMENT_LINE = /^\s*(?:\/[/*]|\*|#|@|template\b)/;

/** The first line of the comments and annotations that stand right above a line, or that line if there are none. */
export function commentStartAbove(lines: string[], line: number): number {
  let start = line;
  while (start > 1 && COMMENT_LINE.test(lines[start - 2] ?? "")) start--;
  return start;
}
