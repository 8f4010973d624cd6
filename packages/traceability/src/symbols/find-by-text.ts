import { memoize } from "@worklore/kernel";
import { bracedBodyEnd, indentedBodyEnd } from "./body-end.js";
import { bodyText, isPython } from "./change-kinds.js";
import type { SymbolVersion } from "./file-version.js";

const BLANK_OR_COMMENT = /^\s*(?:$|\/[/*]|\*|#|@)/;
const NAMESPACE = /^[ \t]*(?:namespace|package) [\w:. ]+./gm;

/**
 * The symbol in another version of its file, if it is there unchanged or with only its body edited. Most versions are
 * such, and this spares parsing them. In any doubt it finds nothing.
 */
export function findByText(symbol: SymbolVersion, source: string, blob: string): SymbolVersion | undefined {
  const marks = landmarksOf(symbol);
  const at = source.indexOf(marks.lead);
  const bodyStart = at + marks.lead.length;
  if (at < 0 || (marks.isFirst && at > 0) || source.includes(marks.lead, at + 1)) return undefined;
  if (!marks.owners.every((owner) => source.lastIndexOf(owner, bodyStart) >= 0)) return undefined;
  if (occurrences(source, marks.opening) !== marks.namesakes) return undefined;
  const isUnchanged =
    source.startsWith(marks.rest, bodyStart) && (!marks.isLast || bodyStart + marks.rest.length === source.length);
  return isUnchanged ? symbol : withBodyAt(symbol, source, blob, bodyStart);
}

function withBodyAt(symbol: SymbolVersion, source: string, blob: string, at: number): SymbolVersion | undefined {
  const { file, outline, overload } = symbol;
  const headLength = lengthBeforeBody(symbol);
  const start = at - headLength;
  const bodyEnd = isPython(file.path) ? indentedBodyEnd : bracedBodyEnd;
  // The rule for the end of a body is trusted only where it agrees with the parser about the known version.
  const knownEnd = outline.parameters && bodyEnd(file.source, outline.start, outline.start + headLength);
  if (!knownEnd || !/^;?$/.test(file.source.slice(knownEnd, outline.end)) || knownEnd > outline.end) return undefined;
  if (file.symbols.filter((other) => other.overload === overload).length > 1) return undefined;
  const found = bodyEnd(source, start, at);
  const semicolon = outline.end - knownEnd;
  if (!found || (source[found] === ";") !== (file.source[knownEnd] === ";")) return undefined;
  const text = source.slice(start, found + semicolon);
  const body_start = start + Math.min(outline.body_start - outline.start, headLength);
  if (text.includes("\ufffd")) return undefined;
  const version = { ...file, blob, source, isParsed: false };
  return { ...symbol, text, file: version, outline: { ...outline, start, body_start, end: start + text.length } };
}

function lengthBeforeBody(symbol: SymbolVersion): number {
  return symbol.text.slice(0, symbol.text.length - bodyText(symbol).length).trimEnd().length;
}

/** What places a symbol in a file. */
const landmarksOf = memoize((symbol: SymbolVersion) => {
  const { source } = symbol.file;
  const from = codeLineAbove(source, symbol.outline.start);
  const to = codeLineBelow(source, symbol.outline.end);
  const bodyStart = symbol.outline.start + lengthBeforeBody(symbol);
  const owners: string[] = source.slice(0, from).match(NAMESPACE) ?? [];
  for (let owner = symbol.parent; owner; owner = owner.parent) owners.push(openingOf(owner, 1));
  const opening = openingOf(symbol, 0);
  return {
    /** From the line of code above it, over its comments and head, to its body. */
    lead: source.slice(from, bodyStart),
    /** The rest of it, and the start of the line of code below. */
    rest: source.slice(bodyStart, to),
    isFirst: from === 0,
    isLast: to === source.length,
    owners,
    /** How its definition starts, and how often the file has that. */
    opening,
    namesakes: occurrences(source, opening),
  };
});

/** The line that names the symbol, up to the name and `extra` characters more. */
function openingOf({ text, outline: { name } }: SymbolVersion, extra: number): string {
  const at = Math.max(0, text.indexOf(name));
  return text.slice(text.lastIndexOf("\n", at) + 1, at + name.length + extra).trimStart();
}

function occurrences(source: string, text: string): number {
  return source.split(text).length - 1;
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
