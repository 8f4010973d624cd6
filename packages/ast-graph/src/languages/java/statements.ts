import { union } from "../../facts/terms.js";
import { insideParentheses, type SyntaxNode, type TreeReader } from "../tree-reader.js";
import { readDeclaration } from "./declarations.js";
import { isInferredType, readType } from "./types.js";

export function readStatement(reader: TreeReader, node: SyntaxNode): void {
  const { facts, text } = reader;
  const [first] = node.children;
  switch (node.type) {
    case "expression_statement":
    case "yield_statement":
      if (first?.type === "switch_expression") return readSwitch(reader, first);
      if (first) reader.addExpression(node, first);
      return void reader.expression(first);
    case "explicit_constructor_invocation":
      reader.add("Expr", node, { value: text.excerpt(node), func: text.excerpt(node.get("constructor")) });
      return void reader.expression(node);
    case "static_initializer":
      return facts.block(() => reader.statements(node.children));
    case "assert_statement":
      reader.add("Assert", node, { test: text.excerpt(first) });
      return void reader.parts(node);
    case "for_statement": {
      const fields = reader.loopFields(node.get("init"), node.get("update"), insideParentheses(node.get("condition")));
      const head = node.children.filter(({ field }) => field !== "body");
      return reader.compound("For", node, fields, () => reader.expressions(head));
    }
    case "enhanced_for_statement": {
      const fields = reader.loopFields(node.get("name"), node.get("value"));
      return reader.compound("For", node, fields, () => bindDeclared(reader, node, true));
    }
    case "synchronized_statement": {
      const items = [text.excerpt(insideParentheses(first)) ?? ""];
      return reader.compound("With", node, { items }, () => reader.expression(first));
    }
    case "switch_expression":
      return readSwitch(reader, node);
    case "try_statement":
    case "try_with_resources_statement":
      return readTry(reader, node);
    case "enum_body_declarations":
      return reader.statements(node.children);
    default:
      if (!reader.commonStatement(node)) readDeclaration(reader, node);
  }
}

/** The variable of a for-each loop or of a resource. */
function bindDeclared(reader: TreeReader, node: SyntaxNode, takesElement: boolean): void {
  const written = node.get("type");
  const name = node.get("name");
  const value = reader.expression(node.get("value"));
  const inferred = takesElement ? value.element() : value;
  const type = isInferredType(reader, written) ? inferred : readType(reader, written);
  if (name) reader.bindTyped(name, type, (node.get("value") ?? name).end);
}

export function readSwitch(reader: TreeReader, node: SyntaxNode): void {
  const { facts, text } = reader;
  const statement = reader.addInside(reader.current, "children", "Match", node, { subject: reader.conditionOf(node) });
  reader.expression(node.get("condition"));
  facts.block(() => {
    for (const clause of node.itemsOf("body")) {
      const labels = clause.allOfType("switch_label");
      const test = labels.map((label) => text.excerpt(label).replace(/^case\s+/, "")).join(", ");
      const index = reader.addCase(statement, clause, test);
      for (const label of labels) reader.parts(label);
      reader.nested(index, "children", ...clause.children.slice(labels.length));
    }
  });
}

function readTry(reader: TreeReader, node: SyntaxNode): void {
  const { facts, text } = reader;
  const resources = node.get("resources")?.children;
  const statement = reader.add("Try", node, { items: resources?.map((resource) => text.excerpt(resource)) });
  facts.block(() => {
    for (const resource of resources ?? []) bindDeclared(reader, resource, false);
    reader.nested(statement, "children", node.get("body"));
  });
  for (const handler of node.allOfType("catch_clause")) {
    const parameter = handler.ofType("catch_formal_parameter");
    const types = parameter?.ofType("catch_type");
    const name = parameter?.get("name");
    const index = reader.addHandler(statement, handler, text.excerpt(types), text.excerpt(name));
    facts.block(() => {
      reader.bindTyped(name, union(types?.children.map((type) => readType(reader, type)) ?? []), handler.start);
      reader.nested(index, "children", handler.get("body"));
    });
  }
  reader.nested(statement, "finalbody", node.ofType("finally_clause")?.children[0]);
}
