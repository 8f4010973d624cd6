import { extensionsOf } from "@worklore/ast-graph";
import { oneLine } from "@worklore/kernel";
import { depthChange } from "../documents/scan-text.js";
import type { SymbolVersion } from "./file-version.js";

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

const TOKEN = /"(?:[^"\\\n]|\\.){0,500}"|'(?:[^'\\\n]|\\.){0,500}'|[\p{L}\p{N}_$]+|\S/gu;
const LOOK_AHEAD = 200;
const PYTHON_FILE = new RegExp(`\\.(?:${extensionsOf("python").join("|")})$`);
const PYTHON_DOCSTRING = /^(?:\s*#.*\n)*\s*[rRuU]?("""|'''|"|')/;

export function tokens(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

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
  const oldNotes = before.outline.docstring ?? "";
  const newNotes = after.outline.docstring ?? "";
  if (oldNotes !== newNotes && oneLine(oldNotes) !== oneLine(newNotes)) kinds.push("documentation");
  if (kinds.length === 0 && (isRewritten || oldNotes !== newNotes)) kinds.push("formatting");
  return kinds;
}

/** A symbol's body, without the docstring that Python keeps there. */
export function bodyText(symbol: SymbolVersion): string {
  const { file, outline, text } = symbol;
  const body = text.slice(headText(symbol).length);
  const opening = isPython(file.path) && outline.docstring !== undefined ? PYTHON_DOCSTRING.exec(body) : null;
  if (!opening) return body;
  const quote = opening[1] as string;
  return body.slice(body.indexOf(quote, opening[0].length) + quote.length);
}

/** What is written before the body, less the names, whose changes are kinds of their own. */
export function headTokens(symbol: SymbolVersion): string {
  const head = headText(symbol).replace(/(?<!\w)(?:\w+::)+(?=~?\w+\s*\()/, "");
  const own = symbol.outline.name.replace("~", "");
  return joined(tokens(head).map((token) => (token === own ? "\0" : token)));
}

/** A variable's value counts as its body, and so do the comments that open a Python block. */
function headText({ file, outline, text }: SymbolVersion): string {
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
  // Most edits show at the first character that differs, which spares splitting a whole class into tokens.
  let at = 0;
  while (old.charCodeAt(at) === now.charCodeAt(at)) at++;
  const next = (body: string): string => body.slice(at, at + LOOK_AHEAD).replace(/[\s,'"]/g, "");
  const isAlike = next(old).startsWith(next(now)) || next(now).startsWith(next(old));
  return !isAlike || bodyTokens(before) !== bodyTokens(after);
}

function bodyTokens(symbol: SymbolVersion): string {
  const body = bodyText(symbol);
  if (!isPython(symbol.file.path) || !symbol.outline.parameters) return joined(tokens(body));
  // In Python the nesting of lines is part of the code, while the width of an indent is not.
  const indents: number[] = [];
  const marked: string[] = [];
  let brackets = 0;
  for (const line of body.split("\n")) {
    const indent = line.search(/\S/);
    if (indent < 0) continue;
    const isComment = line.trimStart().startsWith("#");
    if (brackets <= 0 && !isComment) {
      while (indent < (indents.at(-1) ?? 0)) indents.pop();
      if (indent > (indents.at(-1) ?? -1)) indents.push(indent);
      marked.push(`\n${indents.length}`);
    }
    let inComment = false;
    for (const token of tokens(line)) {
      inComment ||= token === "#";
      if (!inComment) brackets += depthChange(token);
      marked.push(token);
    }
  }
  return joined(marked);
}

/** Formatters add and drop the comma that ends a list, and swap the quotes of a string. */
function joined(list: string[]): string {
  return list
    .filter((token, index) => token !== "," || !/^[\]}]$/.test(list[index + 1] ?? ""))
    .map((token) => (token.length > 3 && token[0] === "'" ? `"${token.slice(1, -1)}"` : token))
    .join(" ");
}

export function isPython(path: string): boolean {
  return PYTHON_FILE.test(path);
}
