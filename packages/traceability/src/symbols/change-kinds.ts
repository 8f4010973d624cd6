import { extensionsOf } from "@worklore/ast-graph";
import { oneLine } from "@worklore/kernel";
import { depthChange } from "../documents/scan-text.js";
import { codeTokens, LAYOUT_CHARACTERS, rawTokens } from "../lines/code-tokens.js";
import { sharedEnds } from "../lines/shared-ends.js";
import type { SymbolVersion } from "./file-version.js";
import { lineEnd, lineStart } from "./margins.js";

export const CHANGE_KINDS = [
  "added",
  "removed",
  "renamed",
  "moved",
  "signature",
  "body",
  "documentation",
  "formatting",
] as const;

export type ChangeKind = (typeof CHANGE_KINDS)[number];

const LOOK_AHEAD = 200;
const PYTHON_FILE = new RegExp(`\\.(?:${extensionsOf("python").join("|")})$`);
const PYTHON_DOCSTRING = /^(?:\s*#.*\n)*\s*[rRuU]?("""|'''|"|')/;

/** The kinds of several changes, as stored, taken together. */
export function joinKinds(rows: { changes: string }[]): ChangeKind[] {
  const kinds = CHANGE_KINDS.filter((kind) => rows.some((row) => row.changes.split(",").includes(kind)));
  return kinds.length > 1 ? kinds.filter((kind) => kind !== "formatting") : kinds;
}

/** How a symbol differs from its earlier self; empty if it does not. */
export function changeKinds(before: SymbolVersion, after: SymbolVersion): ChangeKind[] {
  const kinds: ChangeKind[] = [];
  if (before.outline.name !== after.outline.name) kinds.push("renamed");
  if (before.file.path !== after.file.path || before.owner !== after.owner) kinds.push("moved");
  const isRewritten = before.text !== after.text;
  const isHeadRewritten = isRewritten && headText(before) !== headText(after);
  if (isHeadRewritten && headTokens(before) !== headTokens(after)) kinds.push("signature");
  if (isRewritten && hasOtherBody(before, after)) kinds.push("body");
  const [oldNotes, newNotes] = [notesOf(before), notesOf(after)];
  if (oldNotes !== newNotes && oneLine(oldNotes) !== oneLine(newNotes)) kinds.push("documentation");
  if (kinds.length === 0 && (isRewritten || oldNotes !== newNotes)) kinds.push("formatting");
  return kinds;
}

/** A symbol's body, without the docstring that Python keeps there. */
export function bodyText(symbol: SymbolVersion): string {
  return symbol.text.slice(headText(symbol).length + (pythonDocstring(symbol)?.length ?? 0));
}

/** Python's is read from the text, so that an edit of it needs no parser. */
function notesOf(symbol: SymbolVersion): string {
  return (hasDocstringInBody(symbol) ? pythonDocstring(symbol)?.content : symbol.outline.docstring) ?? "";
}

function hasDocstringInBody({ file, outline: { kind } }: SymbolVersion): boolean {
  return isPython(file.path) && /^(?:function|method|constructor|class|interface|enum)$/.test(kind);
}

/** `length` is from the start of the body to the end of the docstring. */
function pythonDocstring(symbol: SymbolVersion): { content: string; length: number } | undefined {
  if (!hasDocstringInBody(symbol)) return undefined;
  const body = symbol.text.slice(headText(symbol).length);
  const [opening, quote] = PYTHON_DOCSTRING.exec(body) ?? [];
  if (!opening || !quote) return undefined;
  const end = body.indexOf(quote, opening.length);
  return end < 0 ? undefined : { content: body.slice(opening.length, end), length: end + quote.length };
}

/** A symbol's head and body, which is all that its likeness to another is judged by. */
export function codeText(symbol: SymbolVersion): string {
  return `${headText(symbol)} ${bodyText(symbol)}`;
}

/** What is written before the body, less the names, whose changes are kinds of their own. */
export function headTokens(symbol: SymbolVersion): string {
  const head = headText(symbol).replace(/(?<!\w)(?:\w+::)+(?=~?\w+\s*\()/, "");
  return joinedTokens(head, symbol.outline.name.replace("~", ""));
}

/** A variable's value counts as its body, and so do the comments that open a Python block. */
export function headText({ file, outline, text }: SymbolVersion): string {
  let head = text.slice(0, outline.body_start - outline.start);
  if (outline.kind === "variable" || outline.kind === "field") {
    const afterName = Math.max(0, head.indexOf(outline.name));
    const value = head.slice(afterName).search(/=(?!>)/);
    return value < 0 ? head : head.slice(0, afterName + value);
  }
  if (!isPython(file.path)) return head;
  for (head = head.trimEnd(); /^\n\s*#/.test(head.slice(head.lastIndexOf("\n"))); ) {
    head = head.slice(0, head.lastIndexOf("\n")).trimEnd();
  }
  return head;
}

function hasOtherBody(before: SymbolVersion, after: SymbolVersion): boolean {
  const old = bodyText(before);
  const now = bodyText(after);
  if (old === now) return false;
  // Most edits show in the letters that differ, which spares splitting a whole class into tokens.
  const { head, tail } = sharedEnds(old, now);
  const [oldStart, newStart] = [old, now].map((body) =>
    body.slice(head, Math.min(head + LOOK_AHEAD, body.length - tail)).replace(LAYOUT_CHARACTERS, ""),
  ) as [string, string];
  if (!oldStart.startsWith(newStart) && !newStart.startsWith(oldStart)) return true;
  const letters = (body: string): string => body.slice(head, body.length - tail).replace(LAYOUT_CHARACTERS, "");
  if (letters(old) !== letters(now)) return true;
  const differing = (body: string): string => body.slice(lineStart(body, head), lineEnd(body, body.length - tail));
  const unindented = (body: string): string => differing(body).replace(/\n\s+/g, "\n").trim();
  // Each reads more than the last. The whole is needed only where a comma or a bracket lies beyond those lines.
  const views = [unindented, (body: string) => joinedTokens(differing(body)), joinedTokens];
  if (views.every((view) => view(old) !== view(now))) return true;
  return isPython(after.file.path) && after.outline.parameters !== undefined && nesting(old) !== nesting(now);
}

/** The depth of each statement of a Python body. That is part of the code, while the width of an indent is not. */
function nesting(body: string): string {
  const indents: number[] = [];
  const depths: number[] = [];
  let brackets = 0;
  let isJoined = false;
  for (const line of body.split("\n")) {
    const indent = line.search(/\S/);
    if (indent < 0 || line[indent] === "#") continue;
    if (brackets <= 0 && !isJoined) {
      while (indent < (indents.at(-1) ?? 0)) indents.pop();
      if (indent > (indents.at(-1) ?? -1)) indents.push(indent);
      depths.push(indents.length);
    }
    const all = rawTokens(line);
    for (const token of all.includes("#") ? all.slice(0, all.indexOf("#")) : all) brackets += depthChange(token);
    isJoined = line.endsWith("\\");
  }
  return depths.join();
}

function joinedTokens(text: string, ownName?: string): string {
  return codeTokens(text.split("\n"))
    .map((token) => (token.text === ownName ? "\0" : token.text))
    .join(" ");
}

export function isPython(path: string): boolean {
  return PYTHON_FILE.test(path);
}
