import { UNKNOWN } from "../../facts/terms.js";
import { type SyntaxNode, soleItem, type TreeReader } from "../tree-reader.js";
import { readFunction, readSpecs, readValues } from "./declarations.js";
import { readType } from "./types.js";

export function readStatement(reader: TreeReader, node: SyntaxNode): void {
  const { facts, text } = reader;
  const [first] = node.children;
  switch (node.type) {
    case "expression_statement":
      if (!first) return;
      if (text.startsWith(first, "panic(")) {
        reader.add("Raise", node, { exception: text.excerpt(first.get("arguments")?.children[0]) });
      } else {
        reader.addExpression(node, first);
      }
      return void reader.expression(first);
    case "short_var_declaration":
      reader.addAssignment(node, node.get("left") ?? node, soleItem(node.get("right")));
      return readSimple(reader, node);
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
    case "if_statement":
      return reader.compound("If", node, { test: text.excerpt(node.get("condition")) }, () => {
        readSimple(reader, node.get("initializer"));
        readSimple(reader, node.get("condition"));
      });
    case "for_statement":
      return readLoop(reader, node);
    case "expression_switch_statement":
    case "type_switch_statement":
    case "select_statement":
      return facts.block(() => readSwitch(reader, node));
    case "statement_list":
      return reader.statements(node.children);
    case "function_declaration":
    case "method_declaration":
      return readFunction(reader, node);
    case "import_declaration":
    case "type_declaration":
    case "var_declaration":
    case "const_declaration":
      return readSpecs(reader, node);
    default:
      reader.commonStatement(node);
  }
}

/** A statement or expression in the head of another, or any assignment. */
function readSimple(reader: TreeReader, node: SyntaxNode | undefined): void {
  const left = node?.get("left");
  const right = node?.get("right");
  const declares = node?.type !== "binary_expression" && /^:=(\s*range)?$/.test(reader.operator(left, right));
  if (!node || !left || !right || !declares) return void reader.expression(node);
  const ranged = node.type === "range_clause" ? reader.expression(right) : undefined;
  const values = ranged
    ? [ranged.member("__first"), ranged.element()]
    : readValues(reader, left.children.length, right);
  for (const [index, name] of left.children.entries()) reader.bindTyped(name, values[index] ?? UNKNOWN, node.end);
}

function readLoop(reader: TreeReader, node: SyntaxNode): void {
  const head = node.children.find(({ field }) => field !== "body");
  const readHead = (): void => readSimple(reader, head);
  if (head?.type === "for_clause") {
    const fields = reader.loopFields(head.get("initializer"), head.get("update"), head.get("condition"));
    reader.compound("For", node, fields, () => head.children.map((part) => readSimple(reader, part)));
  } else if (head?.type === "range_clause") {
    reader.compound("For", node, reader.loopFields(head.get("left"), head.get("right")), readHead);
  } else {
    reader.compound("While", node, { test: reader.text.excerpt(head) }, readHead);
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
    const index = reader.addCase(statement, clause, test);
    facts.block(() => {
      const types = clause.all("type").map((type) => readType(reader, type));
      if (types.length === 0) for (const part of head) readSimple(reader, part);
      // In a type switch, the alias has the type of its case if that names only one.
      const [type = subject, other] = types;
      reader.bindTyped(node.itemsOf("alias")[0], other ? subject : type, clause.start);
      reader.nested(index, "children", ...clause.children.slice(head.length));
    });
  }
}
