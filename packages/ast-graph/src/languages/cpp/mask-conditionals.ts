import { blank, type Span } from "../../facts/source-text.js";
/** Comments, strings and characters: what the code in them looks like means nothing. */
export const COMMENT_OR_LITERAL = String.raw`\/\/.*|\/\*[^]*?(?:\*\/|$(?![^]))|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.){1,4}'`;
const DIRECTIVE = String.raw`^[ \t]*#[ \t]*(\w*)(?:.*\\\n)*.*`;
const TOKENS = new RegExp(`${COMMENT_OR_LITERAL}|${DIRECTIVE}|[{}]`, "gm");

interface Group {
  directives: Span[];
  /** Open braces at its start, and at the end of its first branch. */
  depth: number;
  firstDepth?: number;
  /** The parser can only take a conditional that holds whole statements or declarations. */
  isWhole: boolean;
}

/** What to put in place of a span; blanks if there is no `text`. */
type Mask = Span & { text?: string };

/** Reduces each conditional that cuts through a statement, or opens a brace that it does not close, to its first branch. */
export function maskConditionals(source: string): string {
  const open: Group[] = [];
  const masks: Mask[] = [];
  let depth = 0;
  let lastCode = "";
  let seen = 0;
  for (const { 0: text, 1: directive, index } of source.matchAll(TOKENS)) {
    const between = source.slice(seen, index).trim();
    const innermost = open.at(-1);
    if (innermost?.directives.at(-1)?.end === seen && /^else\b/.test(between)) innermost.isWhole = false;
    seen = index + text.length;
    if (directive === undefined && !text.startsWith("/")) lastCode = text.slice(-1);
    else if (between) lastCode = between.slice(-1);
    if (text === "{") depth++;
    if (text === "}") depth--;
    if (directive === "define" && text.includes("/*"))
      masks.push({ start: index, end: seen, text: text.replace(/\/\*.*?\*\//g, blank) });
    if (!directive || !/^(if|el|endif)/.test(directive)) continue;

    if (directive.startsWith("if")) open.push({ directives: [], depth, isWhole: true });
    const group = open.at(-1);
    if (!group) continue;
    group.directives.push({ start: index, end: seen });
    // After a `)` that ends a macro's use, a declaration is whole too.
    const isBetween = /^[;{}:]?$/.test(lastCode) || (lastCode === ")" && /(^|\n)[A-Z_]{3,}\(.*$/.test(between));
    if (depth !== group.depth || !isBetween || text.includes("__has_")) group.isWhole = false;
    if (directive !== "endif") {
      // Each branch starts where the first one did.
      if (group.directives.length === 2) group.firstDepth = depth;
      depth = group.depth;
      continue;
    }
    open.pop();
    depth = group.firstDepth ?? depth;
    masks.push(...masksOf(group, source));
  }

  return applyMasks(source, masks);
}

function masksOf({ directives, isWhole }: Group, source: string): Mask[] {
  const [first, second] = directives;
  const last = directives.at(-1);
  if (!first || !second || !last) return [];
  // The first branch of an `#if 0` need not be code at all.
  if (/^\s*#\s*if\s+0\b/.test(source.slice(first.start, first.end)))
    return [{ start: first.start, end: second.end }, last];
  return isWhole ? [] : [first, { start: second.start, end: last.end }];
}

/** Of masks that lie inside one another, the outermost holds. */
function applyMasks(source: string, masks: Mask[]): string {
  let masked = "";
  for (const { start, end, text } of masks.sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (start >= masked.length)
      masked += source.slice(masked.length, start) + (text ?? blank(source.slice(start, end)));
  }
  return masked + source.slice(masked.length);
}
