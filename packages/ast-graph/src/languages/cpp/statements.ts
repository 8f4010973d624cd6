import type { SyntaxNode } from "../../extraction/syntax-node.js";
import { UNKNOWN } from "../../facts/terms.js";
import { insideParentheses, type TreeReader } from "../tree-reader.js";
import { bindNames, inferredType, readDeclaration } from "./declarations.js";
import { readDirective } from "./directives.js";
import { elementOf } from "./expressions.js";
import { readDeclarator, readParameters, readSpecifiers } from "./types.js";

export function readStatement(reader: TreeReader, node: SyntaxNode): void {
  const { facts, text } = reader;
  const [first] = node.children;
  const condition = node.get("condition");
  const test = text.excerpt(insideParentheses(condition));
  const readCondition = (): void => void reader.expression(condition);
  switch (node.type) {
    case "expression_statement":
      if (!first) return;
      if (first.type === "delete_expression") reader.add("Delete", node, { target: text.excerpt(first.children[0]) });
      else if (/^assert\s*\(/.test(text.between(first.start, first.start + 8)))
        reader.add("Assert", node, { test: text.excerpt(first.get("arguments")?.children[0]) });
      else reader.addExpression(node, first);
      return void reader.expression(first);
    case "compound_statement":
      return facts.block(() => reader.statements(node.children));
    case "return_statement":
    case "co_return_statement":
      return void reader.return(node, first);
    case "throw_statement":
      return reader.raise(node, first);
    case "co_yield_statement":
      reader.add("Expr", node, { value: text.excerpt(first), is_yield: true });
      return void reader.expression(first);
    case "static_assert_declaration":
      reader.add("Assert", node, { test });
      return readCondition();
    case "if_statement":
      return reader.compound("If", node, { test }, readCondition, node.get("consequence"), node.get("alternative"));
    case "while_statement":
    case "do_statement":
      return reader.compound(
        node.type === "do_statement" ? "DoWhile" : "While",
        node,
        { test },
        readCondition,
        node.get("body"),
      );
    case "for_statement": {
      const head = [node.get("initializer"), condition, node.get("update")];
      const fields = { target: text.excerpt(head[0])?.replace(/;$/, ""), test, value: text.excerpt(head[2]) };
      return reader.compound("For", node, fields, () => head.map((part) => reader.expression(part)), node.get("body"));
    }
    case "for_range_loop":
      return readRangeLoop(reader, node);
    case "switch_statement":
      return readSwitch(reader, node, test);
    case "try_statement":
      return readTry(reader, node);
    case "linkage_specification":
      return reader.statements([node.get("body")]);
    case "declaration_list":
    case "else_clause":
    case "labeled_statement":
    case "attributed_statement":
    case "case_statement":
    case "ERROR":
      return reader.statements(node.children);
    default:
      if (
        !reader.jump(node) &&
        !readDirective(reader, node) &&
        !readDeclaration(reader, node) &&
        node.type.endsWith("expression")
      ) {
        reader.expression(node);
      }
  }
}

function readRangeLoop(reader: TreeReader, node: SyntaxNode): void {
  const range = node.get("right");
  const readHead = (): void => {
    reader.expression(node.get("initializer"));
    const element = elementOf(reader.expression(range));
    const base = readSpecifiers(reader, node);
    const { name, type } = readDeclarator(reader, node.get("declarator"), base ?? UNKNOWN);
    if (name) bindNames(reader, name, base ? type : inferredType(reader, node, element));
  };
  const fields = {
    target: reader.text.excerpt(node.get("declarator"))?.replace(/^[&*\s]+/, ""),
    value: reader.text.excerpt(range),
  };
  reader.compound("For", node, fields, readHead, node.get("body"));
}

function readSwitch(reader: TreeReader, node: SyntaxNode, subject: string | undefined): void {
  const statement = reader.add("Match", node, { subject });
  reader.facts.block(() => {
    reader.expression(node.get("condition"));
    for (const clause of node.get("body")?.children ?? []) {
      const value = clause.get("value");
      if (clause.type !== "case_statement") {
        reader.nested(statement, "children", clause);
        continue;
      }
      const index = reader.addInside(statement, "cases", "match_case", clause, {
        test: reader.text.excerpt(value) ?? "default",
      });
      reader.expression(value);
      reader.nested(index, "children", ...clause.children.filter((child) => child !== value));
    }
  });
}

function readTry(reader: TreeReader, node: SyntaxNode): void {
  const statement = reader.add("Try", node);
  reader.nested(statement, "children", node.get("body"));
  for (const handler of node.children.filter(({ type }) => type === "catch_clause")) {
    reader.facts.block(() => {
      const [caught] = readParameters(reader, handler.get("parameters"));
      const fields = { exception: caught?.type, name: caught?.rest ? undefined : caught?.name || undefined };
      reader.nested(
        reader.addInside(statement, "handlers", "ExceptHandler", handler, fields),
        "children",
        handler.get("body"),
      );
    });
  }
}
