import type { Slot } from "../../facts/statements.js";
import { firstKnown, NOTHING, type Term, UNKNOWN, union } from "../../facts/terms.js";
import type { Span, SyntaxNode, TreeReader } from "../tree-reader.js";
import { readItem } from "./items.js";
import { PANICS } from "./macros.js";
import { bindPattern } from "./patterns.js";
import { readType } from "./types.js";

export const CONTROL_FLOW = /^((if|match|while|loop|for|return|break|continue)_expression|(\w+_)?block|else_clause)$/;

const NO_CODE = /^(inner_attribute_item|empty_statement|label|shebang)$/;

export function readStatement(reader: TreeReader, node: SyntaxNode): void {
  readItems(reader, [node]);
}

/** Reads items and statements, and returns the value of a last expression. With `returns`, that is the function's. */
export function readItems(reader: TreeReader, nodes: readonly SyntaxNode[], returns = false): Term {
  let attributes: SyntaxNode[] = [];
  let value = NOTHING;
  for (const node of nodes) {
    reader.current = -1;
    value = NOTHING;
    if (node.type === "attribute_item") {
      attributes.push(node);
      continue;
    }
    if (node.type === "let_declaration") {
      readLet(reader, node);
    } else if (node.type === "ERROR") {
      const recognized = node.children.filter((child) => child.children.length > 0);
      readItems(reader, recognized);
    } else if (!readItem(reader, node, attributes) && !NO_CODE.test(node.type)) {
      const isValue = node === nodes.at(-1) && reader.text.content[node.end - 1] !== ";";
      const expression = node.type === "expression_statement" ? (node.children[0] ?? node) : node;
      const result = readExpressionStatement(reader, node, expression, isValue && returns);
      if (isValue) value = result;
    }
    attributes = [];
  }
  return value;
}

export function readBlock(reader: TreeReader, block: SyntaxNode, returns: boolean): Term {
  return reader.facts.block(() => readItems(reader, block.children, returns));
}

function readExpressionStatement(reader: TreeReader, span: Span, node: SyntaxNode, returns: boolean): Term {
  const { text } = reader;
  if (CONTROL_FLOW.test(node.type)) return readControlFlow(reader, node, returns);
  const macro = node.type === "macro_invocation" ? text.excerpt(node) : "";
  if (PANICS.test(macro)) reader.add("Raise", span, { exception: macro });
  else if (/^(debug_)?assert\w*!/.test(macro))
    reader.add("Assert", span, { test: macro.replace(/^\w+!\s*\(|\)$/g, "") });
  else if (returns) return reader.return(span, node);
  else reader.addExpression(span, node);
  return reader.expression(node);
}

function readLet(reader: TreeReader, node: SyntaxNode): void {
  const pattern = node.get("pattern") ?? node;
  const written = node.get("type");
  const initial = node.get("value");
  reader.addAssignment(node, pattern, initial, written !== undefined);
  const statement = reader.current;
  const type = readType(reader, written);
  const value = reader.expression(initial, type);
  // In `Vec<_>` the value tells more than the type.
  const isPartial = /\b_\b/.test(reader.text.excerpt(written) ?? "");
  const declared = isPartial ? firstKnown(value, type) : type;
  bindPattern(reader, pattern, written ? declared : value, node.end);
  reader.nested(statement, "orelse", node.get("alternative"));
}

export function readControlFlow(reader: TreeReader, node: SyntaxNode, returns: boolean): Term {
  const { facts, text } = reader;
  const condition = node.get("condition");
  const branch = (statement: number, slot: Slot, code: SyntaxNode | undefined): Term => {
    if (!code) return NOTHING;
    return facts.statements.inside(statement, slot, () => readExpressionStatement(reader, code, code, returns));
  };
  switch (node.type) {
    case "if_expression": {
      const statement = reader.add("If", node, { test: text.excerpt(condition) });
      const value = facts.block(() => {
        reader.expression(condition);
        return branch(statement, "children", node.get("consequence"));
      });
      return union([value, branch(statement, "orelse", node.get("alternative"))]);
    }
    case "match_expression": {
      const statement = reader.add("Match", node, { subject: text.excerpt(node.get("value")) });
      const subject = reader.expression(node.get("value"));
      const readArm = (arm: SyntaxNode): Term => {
        const index = reader.addCase(statement, arm, text.excerpt(arm.get("pattern")));
        bindPattern(reader, arm.get("pattern"), subject, arm.start);
        return branch(index, "children", arm.get("value"));
      };
      const arms = node.get("body")?.allOfType("match_arm") ?? [];
      return union(arms.map((arm) => facts.block(() => readArm(arm))));
    }
    case "while_expression":
    case "loop_expression":
      reader.compound("While", node, { test: text.excerpt(condition) }, () => reader.expression(condition));
      return UNKNOWN;
    case "for_expression": {
      const pattern = node.get("pattern");
      const source = node.get("value");
      reader.compound("For", node, reader.loopFields(pattern, source), () => {
        const iterable = reader.expression(source);
        const iterator = firstKnown(iterable.callMethod("into_iter"), iterable);
        bindPattern(reader, pattern, iterator.callMethod("next").callMethod("unwrap"), source?.end ?? node.start);
      });
      return NOTHING;
    }
    case "return_expression":
      reader.return(node, node.children[0]);
      return NOTHING;
    case "block":
      return readBlock(reader, node, returns);
    default:
      if (!reader.jump(node))
        return node.children[0] ? readControlFlow(reader, node.children.at(-1) ?? node, returns) : UNKNOWN;
      reader.parts(node);
      return NOTHING;
  }
}
