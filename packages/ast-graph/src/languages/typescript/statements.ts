import type { ForInStatement, ForOfStatement, ForStatement, IfStatement, Node, TryStatement } from "oxc-parser";
import type { Span } from "../../facts/source-text.js";
import { UNKNOWN } from "../../facts/terms.js";
import { readDeclaration } from "./declarations.js";
import { narrowBy } from "./expressions.js";
import { readModuleDeclaration } from "./modules.js";
import type { ScriptReader } from "./reader.js";
import { awaited, STRING } from "./types.js";
import { bindPattern } from "./variables.js";

const EXITS = /^(Return|Throw|Continue|Break)Statement$/;

export function readStatement(reader: ScriptReader, node: Node): void {
  const { facts, text } = reader;
  switch (node.type) {
    case "ExpressionStatement":
      return readExpressionStatement(reader, node, node.expression);
    case "BlockStatement":
      return facts.block(() => reader.statements(node.body));
    case "LabeledStatement":
      return reader.statements([node.body]);
    case "ReturnStatement":
      return void reader.return(node, node.argument);
    case "IfStatement":
      return readIf(reader, node);
    case "ForStatement":
      return facts.block(() => readFor(reader, node));
    case "ForInStatement":
    case "ForOfStatement":
      return facts.block(() => readForEach(reader, node));
    case "WhileStatement":
    case "DoWhileStatement": {
      const type = node.type === "WhileStatement" ? "While" : "DoWhile";
      const statement = reader.add(type, node, { test: text.excerpt(node.test) });
      reader.expression(node.test);
      return reader.nested(statement, "children", node.body);
    }
    case "WithStatement": {
      const statement = reader.add("With", node, { items: [text.excerpt(node.object)] });
      reader.expression(node.object);
      return reader.nested(statement, "children", node.body);
    }
    case "TryStatement":
      return readTry(reader, node);
    case "SwitchStatement": {
      const statement = reader.add("Match", node, { subject: text.excerpt(node.discriminant) });
      reader.expression(node.discriminant);
      return facts.block(() => {
        for (const clause of node.cases) {
          const index = reader.addCase(statement, clause, text.excerpt(clause.test) ?? "default");
          reader.expression(clause.test);
          for (const child of clause.consequent) reader.nested(index, "children", child);
        }
      });
    }
    case "ThrowStatement":
      return reader.raise(node, node.argument);
    case "BreakStatement":
      return void reader.add("Break", node, { name: node.label?.name });
    case "ContinueStatement":
      return void reader.add("Continue", node, { name: node.label?.name });
    case "DebuggerStatement":
      return void reader.add("Expr", node, { value: "debugger" });
    case "ImportDeclaration":
    case "ExportAllDeclaration":
    case "ExportNamedDeclaration":
    case "ExportDefaultDeclaration":
    case "TSExportAssignment":
      return readModuleDeclaration(reader, node);
    default:
      readDeclaration(reader, node, node);
  }
}

function readExpressionStatement(reader: ScriptReader, span: Span, node: Node): void {
  const { text } = reader;
  if (node.type === "AssignmentExpression" && node.operator === "=") {
    reader.addAssignment(span, node.left, node.right);
  } else if (node.type === "AssignmentExpression") {
    reader.addUpdate(span, node.left, node.operator, node.right);
  } else if (node.type === "UpdateExpression") {
    reader.addUpdate(span, node.argument, node.operator);
  } else if (node.type === "UnaryExpression" && node.operator === "delete") {
    reader.add("Delete", span, { target: text.excerpt(node.argument) });
  } else {
    reader.add("Expr", span, reader.valueFields(node));
  }
  reader.expression(node);
}

function readIf(reader: ScriptReader, node: IfStatement): void {
  const { test, consequent, alternate } = node;
  const statement = reader.add("If", node, { test: reader.text.excerpt(test) });
  reader.expression(test);
  narrowBy(reader, test, consequent);
  const last = consequent.type === "BlockStatement" ? consequent.body.at(-1) : consequent;
  if (EXITS.test(last?.type ?? "")) narrowBy(reader, test, { start: consequent.end }, false);
  reader.nested(statement, "children", consequent);
  reader.nested(statement, "orelse", alternate);
}

function readFor(reader: ScriptReader, node: ForStatement): void {
  const { init, test, update } = node;
  const statement = reader.add("For", node, reader.loopFields(init, update, test));
  if (init?.type === "VariableDeclaration") {
    for (const each of init.declarations) bindPattern(reader, each.id, reader.expression(each.init), { place: each });
  } else {
    reader.expression(init);
  }
  reader.expressions([test, update]);
  reader.nested(statement, "children", node.body);
}

function readForEach(reader: ScriptReader, node: ForInStatement | ForOfStatement): void {
  const target = node.left.type === "VariableDeclaration" ? node.left.declarations[0]?.id : undefined;
  const isAsync = node.type === "ForOfStatement" && node.await;
  const statement = reader.add(isAsync ? "AsyncFor" : "For", node, reader.loopFields(target ?? node.left, node.right));
  const source = reader.expression(node.right);
  const element = node.type === "ForInStatement" ? STRING : source.element();
  if (target) bindPattern(reader, target, isAsync ? awaited(element) : element, { place: node.right });
  reader.nested(statement, "children", node.body);
}

function readTry(reader: ScriptReader, node: TryStatement): void {
  const { facts, text } = reader;
  const { handler } = node;
  const statement = reader.add("Try", node);
  reader.nested(statement, "children", node.block);
  if (handler) {
    const { param } = handler;
    const name = param?.type === "Identifier" ? param.name : text.excerpt(param);
    const index = reader.addHandler(statement, handler, undefined, name);
    facts.block(() => {
      if (param) bindPattern(reader, param, UNKNOWN, { place: param });
      reader.nested(index, "children", handler.body);
    });
  }
  reader.nested(statement, "finalbody", node.finalizer);
}
