import { isSourceFile } from "@worklore/ast-graph";
import { readGraph, statementsOf, symbolsAt } from "@worklore/ast-graph/engine";
import type { Context } from "@worklore/kernel";
import { depthChange } from "../documents/scan-text.js";
import { codeTokens } from "./code-tokens.js";

interface Span {
  line: number;
  end_line: number;
}

/** A longer statement is a table or a list, in which each line has reasons of its own. */
const MAX_STATEMENT_LINES = 30;
const SIMPLE =
  /^(?:\w*Assign|Return|Raise|Assert|Delete|Global|Nonlocal|TypeAlias|Expr|Defer|Go|variable|field|type|macro)$/;

/** The innermost statement that holds a line, or the header of a block, with the name of the symbol that it is in. */
export async function statementAt(context: Context, file: string, lines: string[], line: number) {
  const alone = { line, end_line: line, symbol: "" };
  if (!isSourceFile(file)) return alone;
  const { statements, symbols } = await readGraph(context, (graph) => ({
    statements: statementsOf(graph, file).filter(({ type }) => type !== "Lambda"),
    symbols: symbolsAt(graph, file).filter(({ kind }) => kind !== "module"),
  }));
  const holds = (span: Span): boolean => span.line <= line && line <= span.end_line;
  const symbol = symbols.findLast(holds)?.name ?? "";
  const spans = [...symbols.map((each) => ({ ...each, type: each.kind })), ...statements];
  const [own] = spans.filter(holds).sort((a, b) => b.line - a.line || a.end_line - b.end_line);
  if (!own) return alone;
  const inner = spans.filter((span) => span.line > own.line && span.line <= own.end_line).map((span) => span.line);
  const last = inner.reduce((least, start) => Math.min(least, start - 1), own.end_line);
  const end_line = inner.length === 0 && SIMPLE.test(own.type ?? "") ? last : headerEnd(lines, own.line, last);
  const isWhole = line <= end_line && end_line - own.line < MAX_STATEMENT_LINES;
  return isWhole ? { line: own.line, end_line, symbol } : { ...alone, symbol };
}

/** The line that opens a block, or else `last`. */
function headerEnd(lines: string[], first: number, last: number): number {
  const code = lines.slice(first - 1, last).map((text) => text.replace(/(?:^|\s)(?:#|\/\/) .*/, ""));
  const tokens = codeTokens(code);
  let depth = 0;
  for (const [index, { text, line }] of tokens.entries()) {
    depth += depthChange(text);
    if (tokens[index + 1]?.line === line) continue;
    const opensBraces = text === "{" && (depth === 1 || /^(?:\)|=>)$/.test(tokens[index - 1]?.text ?? ""));
    if (opensBraces || (text === ":" && depth === 0)) return first + line;
  }
  return first + (tokens.at(-1)?.line ?? 0);
}
