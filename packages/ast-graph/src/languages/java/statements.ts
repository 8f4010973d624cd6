import type { SyntaxNode } from "../../extraction/syntax-node.js";
import { ELEMENT } from "../../facts/semantics.js";
import { member, union } from "../../facts/terms.js";
import { insideParentheses, type TreeReader } from "../tree-reader.js";
import { readDeclaration } from "./declarations.js";
import { readType } from "./types.js";

export function readStatement(reader: TreeReader, node: SyntaxNode): void {
  const { facts, text } = reader;
  const [first] = node.children;
  const [condition, body] = [node.get("condition"), node.get("body")];
  const test = text.excerpt(insideParentheses(condition));
  const readCondition = (): void => void reader.expression(condition);
  switch (node.type) {
    case "expression_statement":
    case "yield_statement":
      if (first?.type === "switch_expression") return readSwitch(reader, first);
      if (first) reader.addExpression(node, first);
      return void reader.expression(first);
    case "explicit_constructor_invocation":
      reader.add("Expr", node, { value: text.excerpt(node), func: text.excerpt(node.get("constructor")) });
      return void reader.expression(node);
    case "block":
    case "static_initializer":
      return facts.block(() => reader.statements(node.children));
    case "return_statement":
      return void reader.return(node, first);
    case "throw_statement":
      return reader.raise(node, first);
    case "assert_statement":
      reader.add("Assert", node, { test: text.excerpt(first) });
      return void reader.parts(node);
    case "if_statement":
      return reader.compound("If", node, { test }, readCondition, node.get("consequence"), node.get("alternative"));
    case "while_statement":
    case "do_statement":
      return reader.compound(node.type === "do_statement" ? "DoWhile" : "While", node, { test }, readCondition, body);
    case "for_statement": {
      const fields = {
        target: text.excerpt(node.get("init"))?.replace(/;$/, ""),
        test,
        value: text.excerpt(node.get("update")),
      };
      return reader.compound(
        "For",
        node,
        fields,
        () => node.children.map((part) => part !== body && reader.expression(part)),
        body,
      );
    }
    case "enhanced_for_statement": {
      const fields = { target: text.excerpt(node.get("name")), value: text.excerpt(node.get("value")) };
      return reader.compound("For", node, fields, () => bindDeclared(reader, node, true), body);
    }
    case "synchronized_statement":
      return reader.compound(
        "With",
        node,
        { items: [text.excerpt(insideParentheses(first)) ?? ""] },
        () => reader.expression(first),
        body,
      );
    case "switch_expression":
      return readSwitch(reader, node);
    case "try_statement":
    case "try_with_resources_statement":
      return readTry(reader, node);
    case "labeled_statement":
    case "enum_body_declarations":
    case "ERROR":
      return reader.statements(node.children);
    default:
      if (!reader.jump(node)) readDeclaration(reader, node);
  }
}

/** The variable of a for-each loop or of a resource. */
function bindDeclared(reader: TreeReader, node: SyntaxNode, takesElement: boolean): void {
  const [written, name] = [node.get("type"), node.get("name")];
  const value = reader.expression(node.get("value"));
  const inferred = takesElement ? member(value, ELEMENT) : value;
  const type = reader.text.excerpt(written) === "var" ? inferred : readType(reader, written);
  if (name) reader.facts.bind(reader.text.of(name), type, (node.get("value") ?? name).end, { typed: true });
}

export function readSwitch(reader: TreeReader, node: SyntaxNode): void {
  const { facts, text } = reader;
  const subject = node.get("condition");
  const statement = reader.addInside(reader.current, "children", "Match", node, {
    subject: text.excerpt(insideParentheses(subject)),
  });
  reader.expression(subject);
  facts.block(() => {
    for (const clause of node.get("body")?.children ?? []) {
      const labels = clause.children.filter(({ type }) => type === "switch_label");
      const test = labels.map((label) => text.excerpt(label).replace(/^case\s+/, "")).join(", ");
      const index = reader.addInside(statement, "cases", "match_case", clause, { test });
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
  for (const handler of node.children.filter(({ type }) => type === "catch_clause")) {
    const parameter = handler.ofType("catch_formal_parameter");
    const [types, name] = [parameter?.ofType("catch_type"), text.excerpt(parameter?.get("name"))];
    const index = reader.addInside(statement, "handlers", "ExceptHandler", handler, {
      exception: text.excerpt(types),
      name,
    });
    facts.block(() => {
      facts.bind(name ?? "", union(types?.children.map((type) => readType(reader, type)) ?? []), handler.start, {
        typed: true,
      });
      reader.nested(index, "children", handler.get("body"));
    });
  }
  reader.nested(statement, "finalbody", node.ofType("finally_clause")?.children[0]);
}
