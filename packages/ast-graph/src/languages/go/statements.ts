import type { SyntaxNode } from "../../extraction/syntax-node.js";
import { ELEMENT } from "../../facts/semantics.js";
import { member, type Term, UNKNOWN } from "../../facts/terms.js";
import type { TreeReader } from "../tree-reader.js";
import { readDeclaration, readValues } from "./declarations.js";
import { readType } from "./types.js";

export function readStatement(reader: TreeReader, node: SyntaxNode): void {
  const { facts, text } = reader;
  const [first] = node.children;
  switch (node.type) {
    case "expression_statement":
      if (!first) return;
      if (text.content.startsWith("panic(", first.start))
        return reader.raise(node, first.get("arguments")?.children[0]);
      reader.addExpression(node, first);
      return void reader.expression(first);
    case "short_var_declaration": {
      const values = node.get("right");
      reader.addVariable(
        node,
        node.get("left") ?? node,
        values?.children.length === 1 ? values.children[0] : values,
        false,
      );
      return readSimple(reader, node);
    }
    case "assignment_statement":
    case "inc_statement":
    case "dec_statement":
    case "send_statement":
      reader.addExpression(node, node);
      return readSimple(reader, node);
    case "go_statement":
    case "defer_statement":
      reader.add(node.type === "go_statement" ? "Go" : "Defer", node, reader.valueFields(first));
      return void reader.expression(first);
    case "return_statement":
      return void reader.return(node, first?.children.length === 1 ? first.children[0] : first);
    case "block":
      return facts.block(() => reader.statements(node.children));
    case "if_statement": {
      const head = [node.get("initializer"), node.get("condition")];
      const readHead = (): unknown => head.map((part) => readSimple(reader, part));
      return reader.compound(
        "If",
        node,
        { test: text.excerpt(head[1]) },
        readHead,
        node.get("consequence"),
        node.get("alternative"),
      );
    }
    case "for_statement":
      return readLoop(reader, node);
    case "expression_switch_statement":
    case "type_switch_statement":
    case "select_statement":
      return facts.block(() => readSwitch(reader, node));
    case "statement_list":
    case "labeled_statement":
    case "ERROR":
      return reader.statements(node.children);
    default:
      if (!reader.jump(node)) readDeclaration(reader, node);
  }
}

function bindAll(reader: TreeReader, names: readonly SyntaxNode[], values: Term[], from: number): void {
  for (const [index, name] of names.entries())
    reader.facts.bind(reader.text.of(name), values[index] ?? UNKNOWN, from, { typed: true });
}

/** A statement or expression in the head of another, or any assignment. */
function readSimple(reader: TreeReader, node: SyntaxNode | undefined): void {
  const [left, right] = [node?.get("left"), node?.get("right")];
  if (
    !node ||
    !left ||
    !right ||
    node.type === "binary_expression" ||
    reader.operator(left, right).replace(/\s*range$/, "") !== ":="
  ) {
    reader.expression(node);
    return;
  }
  const ranged = node.type === "range_clause" ? reader.expression(right) : undefined;
  const values = ranged
    ? [member(ranged, "__first"), member(ranged, ELEMENT)]
    : readValues(reader, left.children.length, right);
  bindAll(reader, left.children, values, node.end);
}

function readLoop(reader: TreeReader, node: SyntaxNode): void {
  const { text } = reader;
  const body = node.get("body");
  const head = node.children.find((child) => child !== body);
  if (head?.type === "for_clause") {
    const fields = {
      target: text.excerpt(head.get("initializer")),
      test: text.excerpt(head.get("condition")),
      value: text.excerpt(head.get("update")),
    };
    reader.compound("For", node, fields, () => head.children.map((part) => readSimple(reader, part)), body);
  } else {
    const isRange = head?.type === "range_clause";
    const fields = isRange
      ? { target: text.excerpt(head.get("left")), value: text.excerpt(head.get("right")) }
      : { test: text.excerpt(head) };
    reader.compound(isRange ? "For" : "While", node, fields, () => readSimple(reader, head), body);
  }
}

function readSwitch(reader: TreeReader, node: SyntaxNode): void {
  const { facts, text } = reader;
  const statement = reader.add("Match", node, { subject: text.excerpt(node.get("value")) });
  readSimple(reader, node.get("initializer"));
  const subject = reader.expression(node.get("value"));
  for (const clause of node.children.filter(({ type }) => type.endsWith("_case"))) {
    const head = clause.children.filter(({ field }) => field !== "");
    const test = head.map((part) => text.excerpt(part)).join(", ") || "default";
    const index = reader.addInside(statement, "cases", "match_case", clause, { test });
    facts.block(() => {
      const types = clause.all("type").map((type) => readType(reader, type));
      if (types.length === 0) for (const part of head) readSimple(reader, part);
      bindAll(reader, node.get("alias")?.children ?? [], types.length === 1 ? types : [subject], clause.start);
      reader.nested(index, "children", ...clause.children.slice(head.length));
    });
  }
}
