import type { SymbolVersion } from "./file-version.js";

const BLANK_OR_COMMENT = /^\s*(?:$|\/[/*]|\*|#|@)/;

/**
 * Gives a test of whether another version of the symbol's file has it unchanged, which spares parsing that version.
 * It may say no wrongly. To not say yes wrongly, it wants the symbol with the code lines around it, below the same
 * owners, and as many definitions that start the same way.
 */
export function presenceTest(symbol: SymbolVersion): (content: Buffer) => boolean {
  const { source } = symbol.file;
  const from = codeLineAbove(source, symbol.outline.start);
  const to = codeLineBelow(source, symbol.outline.end);
  const excerpt = Buffer.from(source.slice(from, to));
  const owners: Buffer[] = [];
  for (let owner = symbol.parent; owner; owner = owner.parent) owners.push(Buffer.from(opening(owner, 1)));
  for (const [namespace] of source.slice(0, from).matchAll(/^[ \t]*(?:namespace|package) [\w:. ]+./gm)) {
    owners.push(Buffer.from(namespace));
  }
  const start = Buffer.from(opening(symbol, 0));
  const namesakes = occurrences(Buffer.from(source), start);
  return (content) => {
    const at = content.indexOf(excerpt);
    if (at < 0 || (from === 0 && at > 0) || (to === source.length && at + excerpt.length < content.length))
      return false;
    return (
      owners.every((owner) => content.lastIndexOf(owner, at + excerpt.length) >= 0) &&
      occurrences(content, start) === namesakes
    );
  };
}

/** The line that names the symbol, up to the name and `extra` characters more. */
function opening({ text, outline: { name } }: SymbolVersion, extra: number): string {
  const at = Math.max(0, text.indexOf(name));
  return text.slice(text.lastIndexOf("\n", at) + 1, at + name.length + extra).trimStart();
}

function occurrences(content: Buffer, text: Buffer): number {
  let times = 0;
  for (let at = content.indexOf(text); at >= 0 && text.length > 0; at = content.indexOf(text, at + text.length))
    times++;
  return times;
}

/** The offset of the line break before the nearest line of code above. */
function codeLineAbove(source: string, offset: number): number {
  for (let end = source.lastIndexOf("\n", offset); end > 0; ) {
    const isCommentEnd = /\*\/\s*$/.test(source.slice(Math.max(0, end - 8), end));
    const start = source.lastIndexOf("\n", isCommentEnd ? source.lastIndexOf("/*", end) : end - 1);
    if (!BLANK_OR_COMMENT.test(source.slice(start + 1, end))) return Math.max(0, start);
    end = start;
  }
  return 0;
}

/** The offset just inside the nearest line of code below. */
function codeLineBelow(source: string, offset: number): number {
  const next = /\n[ \t]*[^\s#]/g;
  next.lastIndex = offset;
  return next.test(source) ? next.lastIndex : source.length;
}
