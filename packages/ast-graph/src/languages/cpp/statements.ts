import { firstKnown, UNKNOWN } from "../../facts/terms.js";
import { insideParentheses, type SyntaxNode, type TreeReader } from "../tree-reader.js";
import { bindNames, inferredType, readDeclaration } from "./declarations.js";
import { readDeclarator, readParameters } from "./declarators.js";
import { readDirective } from "./directives.js";
import { readSpecifiers } from "./types.js";

export function readStatement(reader: TreeReader, node: SyntaxNode): void {
  const { text } = reader;
  const [first] = node.children;
  switch (node.type) {
    case "expression_statement":
      if (!first) return;
      if (first.type === "delete_expression") reader.add("Delete", node, { target: text.excerpt(first.children[0]) });
      else if (/^assert\s*\(/.test(text.between(first.start, first.start + 8)))
        reader.add("Assert", node, { test: text.excerpt(first.get("arguments")?.children[0]) });
      else reader.addExpression(node, first);
      return void reader.expression(first);
    case "co_return_statement":
      return void reader.return(node, first);
    case "co_yield_statement":
      reader.add("Expr", node, { value: text.excerpt(first), is_yield: true });
      return void reader.expression(first);
    case "static_assert_declaration":
      reader.add("Assert", node, { test: reader.conditionOf(node) });
      return void reader.expression(node.get("condition"));
    case "for_statement": {
      const head = [node.get("initializer"), node.get("condition"), node.get("update")];
      const fields = reader.loopFields(head[0], head[2], insideParentheses(head[1]));
      return reader.compound("For", node, fields, () => reader.expressions(head));
    }
    case "for_range_loop":
      return readRangeLoop(reader, node);
    case "switch_statement":
      return readSwitch(reader, node);
    case "try_statement":
      return readTry(reader, node);
    case "linkage_specification":
      return reader.statements([node.get("body")]);
    case "declaration_list":
    case "else_clause":
    case "attributed_statement":
    case "case_statement":
      return reader.statements(node.children);
    default:
      if (node.type.startsWith("preproc_")) readDirective(reader, node);
      else if (node.type.endsWith("expression")) reader.expression(node);
      else if (!reader.commonStatement(node)) readDeclaration(reader, node);
  }
}

function readRangeLoop(reader: TreeReader, node: SyntaxNode): void {
  const fields = reader.loopFields(node.get("declarator"), node.get("right"));
  fields.target = fields.target?.replace(/^[&*\s]+/, "");
  reader.compound("For", node, fields, () => {
    reader.expression(node.get("initializer"));
    const range = reader.expression(node.get("right"));
    const element = firstKnown(range.element(), range.callMethod("begin").unwrap("operator*()"));
    const base = readSpecifiers(reader, node);
    const { name, type } = readDeclarator(reader, node.get("declarator"), base ?? UNKNOWN);
    if (name) bindNames(reader, name, base ? type : inferredType(reader, node, element));
  });
}

function readSwitch(reader: TreeReader, node: SyntaxNode): void {
  const statement = reader.add("Match", node, { subject: reader.conditionOf(node) });
  reader.facts.block(() => {
    reader.expression(node.get("condition"));
    for (const clause of node.itemsOf("body")) {
      const value = clause.get("value");
      if (clause.type !== "case_statement") {
        reader.nested(statement, "children", clause);
        continue;
      }
      const index = reader.addCase(statement, clause, reader.text.excerpt(value) ?? "default");
      reader.expression(value);
      reader.nested(index, "children", ...clause.children.filter((child) => child !== value));
    }
  });
}

function readTry(reader: TreeReader, node: SyntaxNode): void {
  const statement = reader.add("Try", node);
  reader.nested(statement, "children", node.get("body"));
  for (const handler of node.allOfType("catch_clause")) {
    reader.facts.block(() => {
      const [caught] = readParameters(reader, handler.get("parameters"));
      const name = caught?.rest ? undefined : caught?.name || undefined;
      reader.nested(reader.addHandler(statement, handler, caught?.type, name), "children", handler.get("body"));
    });
  }
}
