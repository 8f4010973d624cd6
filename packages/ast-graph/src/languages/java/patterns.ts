import type { LexicalScope } from "../../facts/lexical-scope.js";
import { library, type Term, UNKNOWN } from "../../facts/terms.js";
import { componentName } from "../../frameworks/generated-members/java-records.js";
import type { SyntaxNode, TreeReader } from "../tree-reader.js";
import { readType } from "./types.js";

/** Reads the pattern of a `case`, or an `instanceof` with a record pattern. Gives undefined for any other node. */
export function readPattern(reader: TreeReader, node: SyntaxNode): Term | undefined {
  const { scope } = reader.facts;
  if (node.type === "pattern") {
    for (const pattern of node.children) bindPattern(reader, pattern, UNKNOWN, scope);
    return UNKNOWN;
  }
  const pattern = node.type === "instanceof_expression" ? node.get("pattern") : undefined;
  if (!pattern) return undefined;
  reader.expression(node.get("left"));
  // The variables may be in scope after the `if` too, when that leaves early.
  bindPattern(reader, pattern, UNKNOWN, (scope.kind === "block" && scope.parent) || scope);
  return library("boolean");
}

function bindPattern(reader: TreeReader, node: SyntaxNode, matched: Term, scope: LexicalScope): void {
  const { facts, text } = reader;
  const [written, last] = node.children.filter(({ type }) => type !== "modifiers");
  if (!written || !last) return;
  if (node.type !== "record_pattern") {
    const type = text.of(written) === "var" ? matched : readType(reader, written);
    facts.bind(text.of(last), type, node.end, { typed: true }, scope);
    return;
  }
  const record = written.type === "identifier" ? reader.reference(written).instance() : readType(reader, written);
  for (const [index, component] of last.children.entries()) {
    const field = facts.reference(record.member(componentName(index)), component.start, text.excerpt(written));
    bindPattern(reader, component, field, scope);
  }
}
