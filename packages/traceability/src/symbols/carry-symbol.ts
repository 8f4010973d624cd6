import { headText, isPython } from "./change-kinds.js";
import type { FileVersion, SymbolVersion } from "./file-version.js";
import {
  enclosingLines,
  endOfCodeBefore,
  indentAt,
  isContinued,
  lineAt,
  lineEnd,
  lineStart,
  NAMESPACE,
  nextMarginLine,
  startWithComments,
} from "./margins.js";

/** The text at the edges of a parsed symbol. While a change leaves it alone, it can only have changed the body, or a docstring in it. */
export interface Edges {
  /** Whole lines: its comments and its head. */
  lead: string;
  /** Where in `lead` the symbol starts. */
  startInLead: number;
  lineAbove: string;
  indent: number;
  enclosing: string;
  /** The heads of the classes and namespaces that it is in. */
  owners: string[];
  /** How its definition starts, and how often the file has that. */
  opening: string;
  namesakes: number;
  /** The lines after `lead` that are indented no more than it is, such as a closing brace. */
  margins: string[];
  /** Where its body ends: at this column of the last of `margins`, where the indentation does, or by no known rule. */
  ending: number | "dedent" | "unknown";
  /** What follows it on its last line. */
  suffix: string;
  lineBelow: string;
}

const PYTHON_DEFINITION = /^\s*(?:(?:async )?def |class |@|$)/;
const ANNOTATION_OR_COMMENT = /^\s*(?:[@*]|\/[/*]|#\[|template\b)/;

/** The edges of a symbol that was just parsed. None where they would not tell it from another definition. */
export function edgesOf(symbol: SymbolVersion): Edges | undefined {
  const { file, outline } = symbol;
  const { source } = file;
  const from = startWithComments(source, outline.start);
  const isValue = outline.kind === "variable" || outline.kind === "field";
  const headEnd = outline.start + headText(symbol).trimEnd().length;
  const leadEnd = lineEnd(source, isPython(file.path) || isValue ? headEnd : Math.max(headEnd, outline.body_start));
  const indent = indentAt(source, lineStart(source, outline.start));
  const margins: string[] = [];
  let below = nextMarginLine(source, leadEnd, indent);
  for (; below < outline.end; below = nextMarginLine(source, below, indent)) margins.push(lineAt(source, below));
  const suffix = source.slice(outline.end, lineEnd(source, outline.end));
  const isClosed = margins.at(-1) === lineAt(source, outline.end) && /^\s*[})\]]/.test(lineAt(source, outline.end));
  const isIndented = isPython(file.path) && !isValue && endOfCodeBefore(source, below) === outline.end;
  const owners: string[] = source.slice(0, from).match(NAMESPACE) ?? [];
  for (let owner = symbol.parent; owner; owner = owner.parent) {
    if (owner.outline.start < outline.start) owners.push(openingOf(owner, 1));
  }
  const opening = openingOf(symbol, 0);
  const edges: Edges = {
    lead: source.slice(from, leadEnd),
    startInLead: outline.start - from,
    lineAbove: from === 0 ? "" : lineAt(source, from - 1),
    indent,
    enclosing: enclosingLines(source, lineStart(source, outline.start)).join("\n"),
    owners,
    opening,
    namesakes: offsetsOf(opening, source).length,
    margins,
    ending: isIndented ? "dedent" : isClosed ? outline.end - lineStart(source, outline.end) : "unknown",
    suffix,
    lineBelow: lineAt(source, below),
  };
  return findLead(edges, source) === from ? edges : undefined;
}

/**
 * The symbol in another version of its file, where the difference between the two does not touch its edges. Most
 * versions are such, and this spares parsing them. In any doubt it finds nothing.
 */
export function carrySymbol(symbol: SymbolVersion, edges: Edges, to: Pick<FileVersion, "blob" | "source">) {
  const { source } = to;
  const from = findLead(edges, source);
  if (from === undefined || offsetsOf(edges.opening, source).length !== edges.namesakes) return undefined;
  const start = from + edges.startInLead;
  const { text, outline } = symbol;
  const sameEnd = start + text.length + edges.suffix.length;
  const isSame = source.slice(start, sameEnd) === text + edges.suffix && lineEnd(source, sameEnd) === sameEnd;
  if (isSame && !isContinued(source, sameEnd, edges.indent)) return symbol;

  const end = findEnd(edges, source, from + edges.lead.length);
  if (end === undefined) return undefined;
  const body_start = start + Math.min(outline.body_start - outline.start, edges.lead.length - edges.startInLead);
  const file = { ...symbol.file, ...to, isParsed: false };
  return { ...symbol, file, text: source.slice(start, end), outline: { ...outline, start, body_start, end } };
}

/** The offset of the one place that has the lead, inside the same blocks. */
function findLead(edges: Edges, source: string): number | undefined {
  const { lead, startInLead } = edges;
  const places = offsetsOf(lead, source).filter(
    (at) =>
      lineStart(source, at) === at &&
      lineEnd(source, at + lead.length) === at + lead.length &&
      enclosingLines(source, lineStart(source, at + startInLead)).join("\n") === edges.enclosing,
  );
  const [at] = places;
  if (at === undefined || places.length > 1) return undefined;
  if (!edges.owners.every((owner) => source.lastIndexOf(owner, at + startInLead) >= 0)) return undefined;
  const above = at === 0 ? "" : lineAt(source, at - 1);
  return above === edges.lineAbove || (endsOtherCode(above) && endsOtherCode(edges.lineAbove)) ? at : undefined;
}

function endsOtherCode(line: string): boolean {
  return /^\s*$|[{};:]$/.test(line) && !ANNOTATION_OR_COMMENT.test(line);
}

function findEnd({ margins, indent, ending, lineBelow }: Edges, source: string, leadEnd: number): number | undefined {
  if (ending === "unknown") return undefined;
  let at = leadEnd;
  for (const margin of margins) {
    at = nextMarginLine(source, at, indent);
    if (lineAt(source, at) !== margin) return undefined;
  }
  if (ending !== "dedent") return isContinued(source, lineEnd(source, at), indent) ? undefined : at + ending;

  const below = nextMarginLine(source, at, indent);
  const end = endOfCodeBefore(source, below);
  const next = lineAt(source, below);
  const isInString = (): boolean =>
    ['"""', "'''"].some((quote) => offsetsOf(quote, source.slice(leadEnd, end)).length % 2);
  const isSure = next === lineBelow || (PYTHON_DEFINITION.test(next) && !isInString());
  return isSure && end > leadEnd && !source.slice(lineStart(source, end), below).includes("#") ? end : undefined;
}

/** The line that names the symbol, up to the name and `extra` characters more. */
export function openingOf({ text, outline: { name } }: SymbolVersion, extra: number): string {
  const at = Math.max(0, text.indexOf(name));
  return text.slice(text.lastIndexOf("\n", at) + 1, at + name.length + extra).trimStart();
}

function offsetsOf(text: string, source: string): number[] {
  const offsets: number[] = [];
  for (let at = text ? source.indexOf(text) : -1; at >= 0; at = source.indexOf(text, at + text.length))
    offsets.push(at);
  return offsets;
}
