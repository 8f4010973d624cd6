import { isCommentLine } from "@worklore/ast-graph/engine";
import type { Span } from "./passages.js";

/** What declares a name in most languages: a keyword before it, or modifiers and a type before its parameters. */
const DECLARATION =
  /^[ \t]*(?:(?:[a-z]+ ){0,4}(?:class|interface|trait|enum|struct|record|object|module|defmodule|protocol|function|fun|func|fn|defp?|sub) (?:<[^<>]{1,80}> )?(?:[\w<>?]{1,80}(?:\.|::)){0,4}(?<keyed>[A-Za-z_]\w*)|(?:(?:public|protected|private|internal|static|override|virtual|abstract|async) ){1,5}(?:[\w.<>[\]?, ]{1,80} )?(?<typed>[A-Za-z_]\w*)(?:<[\w, ]{1,40}>)?\(|(?<shell>[A-Za-z_]\w*) ?\(\) ?\{)/;
const MAX_HEAD_CHARACTERS = 300;
const CLOSES_A_BLOCK = /^\s*(?:[)\]}{]|end\b|where\b|rescue\b|ensure\b)/;
/** It stands at the margin, however deep its block is. */
const DIRECTIVE = /^#[a-z]/;
const TYPE = /\b(?:class|interface|trait|enum|struct|record|object|module|defmodule|protocol) /;

function indentOf(line: string): number {
  return line.search(/\S/);
}

/** The definitions of code that no parser reads, as far as keywords and indentation show them. Parents come first. */
export function blocksOf(text: string): Span[] {
  const blocks: Span[] = [];
  const open: { block: Span; indent: number }[] = [];
  for (const [index, line] of text.split("\n").entries()) {
    const indent = indentOf(line);
    if (indent < 0 || isCommentLine(line) || DIRECTIVE.test(line)) continue;
    // The line that closes a block is as far in as the one that opened it.
    const outside = CLOSES_A_BLOCK.test(line) ? indent + 1 : indent;
    while ((open.at(-1)?.indent ?? -1) >= outside) open.pop();
    for (const { block } of open) block.end_line = index + 1;
    const { 0: head = "", groups } = DECLARATION.exec(line.slice(0, MAX_HEAD_CHARACTERS)) ?? {};
    const name = groups?.keyed ?? groups?.typed ?? groups?.shell;
    if (name === undefined) continue;
    const id = blocks.length + 1;
    const kind = TYPE.test(head) ? "class" : "function";
    const parent_id = open.at(-1)?.block.id ?? null;
    const block: Span = { id, ordinal: id, parent_id, name, kind, line: index + 1, end_line: index + 1 };
    blocks.push(block);
    open.push({ block, indent });
  }
  return blocks;
}

/** The heads of the blocks around a line, outermost first: the `if`, the loop, the key of a section. */
export function enclosingLines(line: number, top: number, lines: readonly string[]): number[] {
  const heads: number[] = [];
  let indent = indentOf(lines[line - 1] ?? "");
  for (let above = line - 1; above >= top && indent > 0; above--) {
    const text = lines[above - 1] ?? "";
    const own = indentOf(text);
    if (own < 0 || own >= indent || /^\s*(?:[)\]{]|#)/.test(text) || isCommentLine(text)) continue;
    heads.unshift(above);
    indent = own;
  }
  return heads;
}

/** The last of the lines that a line holds, as an `if` does its body and a call its arguments. It is `most` below at most. */
export function lastHeldLine(line: number, lines: readonly string[], most: number): number {
  const indent = indentOf(lines[line - 1] ?? "");
  let last = line;
  while (last < line + most && indent >= 0 && indentOf(lines[last] ?? "") > indent) last++;
  return last;
}

/** The last line of the block that a line is in. */
export function lastLineOfBlock(line: number, lines: readonly string[]): number {
  const indent = indentOf(lines[line - 1] ?? "");
  const after = lines.findIndex((text, index) => index >= line && indentOf(text) >= 0 && indentOf(text) < indent);
  return after < 0 ? lines.length : after;
}
