import type { ForInStatement, ForOfStatement, ForStatement, IfStatement, Node, TryStatement } from "oxc-parser";
import { ELEMENT } from "../../facts/semantics.js";
import type { Span } from "../../facts/source-text.js";
import type { Slot, StatementFields, StatementType } from "../../facts/statements.js";
import { library, member, NOTHING, UNKNOWN } from "../../facts/terms.js";
import { readDeclaration } from "./declarations.js";
import { narrowBy, readExpression } from "./expressions.js";
import { readModuleDeclaration } from "./modules.js";
import type { ScriptReader } from "./reader.js";
import { awaited } from "./types.js";
import { bindPattern } from "./variables.js";

const EXITS = /^(Return|Throw|Continue|Break)Statement$/;

export function addStatement(reader: ScriptReader, type: StatementType, span: Span, fields?: StatementFields): number {
  reader.statement = reader.facts.statements.add(type, span, fields);
  return reader.statement;
}

export function addAssignment(
  reader: ScriptReader,
  span: Span,
  target: Span,
  value: Node | null,
  annotation?: Node,
): void {
  const fields = { target: reader.text.excerpt(target), ...valueFields(reader, value) };
  if (annotation || !value) addStatement(reader, "AnnAssign", span, { ...fields, has_value: value !== null });
  else addStatement(reader, "Assign", span, fields);
}

function valueFields({ text }: ScriptReader, value: Node | null): StatementFields {
  const result = value?.type === "AwaitExpression" ? value.argument : value;
  const call = result?.type === "ChainExpression" ? result.expression : result;
  if (call?.type === "CallExpression" || call?.type === "NewExpression") {
    return { value: text.excerpt(value), func: text.excerpt(call.callee), args_count: call.arguments.length };
  }
  return { value: text.excerpt(value), is_yield: value?.type === "YieldExpression" || undefined };
}

export function readStatements(reader: ScriptReader, nodes: readonly Node[]): void {
  reader.descend();
  for (const node of nodes) readStatement(reader, node);
  reader.ascend();
}

export function readReturn(reader: ScriptReader, span: Span, value: Node | null): void {
  addStatement(reader, "Return", span, { has_value: value !== null, ...valueFields(reader, value) });
  const result = value ? readExpression(reader, value, reader.function?.expected) : NOTHING;
  reader.function?.results.push(result);
}

function readNested(reader: ScriptReader, parent: number, slot: Slot, node: Node | null): void {
  const { facts } = reader;
  if (node) facts.statements.inside(parent, slot, () => facts.branch(node, () => readStatements(reader, [node])));
}

function readStatement(reader: ScriptReader, node: Node): void {
  const { facts, text } = reader;
  reader.statement = -1;
  switch (node.type) {
    case "ExpressionStatement":
      return readExpressionStatement(reader, node, node.expression);
    case "BlockStatement":
      return facts.block(() => readStatements(reader, node.body));
    case "LabeledStatement":
      return readStatements(reader, [node.body]);
    case "ReturnStatement":
      return readReturn(reader, node, node.argument);
    case "IfStatement":
      return readIf(reader, node);
    case "ForStatement":
    case "ForInStatement":
    case "ForOfStatement":
      return facts.block(() => readFor(reader, node));
    case "WhileStatement":
    case "DoWhileStatement": {
      const type = node.type === "WhileStatement" ? "While" : "DoWhile";
      const statement = addStatement(reader, type, node, { test: text.excerpt(node.test) });
      readExpression(reader, node.test);
      return readNested(reader, statement, "children", node.body);
    }
    case "WithStatement": {
      const statement = addStatement(reader, "With", node, { items: [text.excerpt(node.object)] });
      readExpression(reader, node.object);
      return readNested(reader, statement, "children", node.body);
    }
    case "TryStatement":
      return readTry(reader, node);
    case "SwitchStatement": {
      const statement = addStatement(reader, "Match", node, { subject: text.excerpt(node.discriminant) });
      readExpression(reader, node.discriminant);
      return facts.block(() => {
        for (const clause of node.cases) {
          const fields = { test: text.excerpt(clause.test) ?? "default" };
          const index = facts.statements.inside(statement, "cases", () =>
            addStatement(reader, "match_case", clause, fields),
          );
          readExpression(reader, clause.test);
          for (const child of clause.consequent) readNested(reader, index, "children", child);
        }
      });
    }
    case "ThrowStatement":
      addStatement(reader, "Raise", node, { exception: text.excerpt(node.argument) });
      return void readExpression(reader, node.argument);
    case "BreakStatement":
    case "ContinueStatement":
      return void addStatement(reader, node.type === "BreakStatement" ? "Break" : "Continue", node, {
        name: node.label?.name,
      });
    case "DebuggerStatement":
      return void addStatement(reader, "Expr", node, { value: "debugger" });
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
    addAssignment(reader, span, node.left, node.right);
  } else if (node.type === "AssignmentExpression") {
    const fields = { target: text.excerpt(node.left), op: node.operator, ...valueFields(reader, node.right) };
    addStatement(reader, "AugAssign", span, fields);
  } else if (node.type === "UpdateExpression") {
    addStatement(reader, "AugAssign", span, { target: text.excerpt(node.argument), op: node.operator });
  } else if (node.type === "UnaryExpression" && node.operator === "delete") {
    addStatement(reader, "Delete", span, { target: text.excerpt(node.argument) });
  } else {
    addStatement(reader, "Expr", span, valueFields(reader, node));
  }
  readExpression(reader, node);
}

function readIf(reader: ScriptReader, node: IfStatement): void {
  const { test, consequent, alternate } = node;
  const statement = addStatement(reader, "If", node, { test: reader.text.excerpt(test) });
  readExpression(reader, test);
  narrowBy(reader, test, consequent);
  const last = consequent.type === "BlockStatement" ? consequent.body.at(-1) : consequent;
  if (EXITS.test(last?.type ?? "")) narrowBy(reader, test, { start: consequent.end }, false);
  readNested(reader, statement, "children", consequent);
  readNested(reader, statement, "orelse", alternate);
}

function readFor(reader: ScriptReader, node: ForStatement | ForInStatement | ForOfStatement): void {
  const { text } = reader;
  let statement: number;
  if (node.type === "ForStatement") {
    const { init, test, update } = node;
    statement = addStatement(reader, "For", node, {
      target: text.excerpt(init),
      test: text.excerpt(test),
      value: text.excerpt(update),
    });
    if (init?.type !== "VariableDeclaration") readExpression(reader, init);
    else
      for (const each of init.declarations)
        bindPattern(reader, each.id, readExpression(reader, each.init), { place: each });
    readExpression(reader, test);
    readExpression(reader, update);
  } else {
    const target = node.left.type === "VariableDeclaration" ? node.left.declarations[0]?.id : undefined;
    const isAsync = node.type === "ForOfStatement" && node.await;
    const fields = { target: text.excerpt(target ?? node.left), value: text.excerpt(node.right) };
    statement = addStatement(reader, isAsync ? "AsyncFor" : "For", node, fields);
    const element = member(readExpression(reader, node.right), ELEMENT);
    const value = node.type === "ForInStatement" ? library("string") : isAsync ? awaited(element) : element;
    if (target) bindPattern(reader, target, value, { place: node.right });
  }
  readNested(reader, statement, "children", node.body);
}

function readTry(reader: ScriptReader, node: TryStatement): void {
  const { facts, text } = reader;
  const { handler } = node;
  const statement = addStatement(reader, "Try", node);
  readNested(reader, statement, "children", node.block);
  if (handler) {
    const { param } = handler;
    const fields = { name: param?.type === "Identifier" ? param.name : text.excerpt(param) };
    const index = facts.statements.inside(statement, "handlers", () =>
      addStatement(reader, "ExceptHandler", handler, fields),
    );
    facts.block(() => {
      if (param) bindPattern(reader, param, UNKNOWN, { place: param });
      readNested(reader, index, "children", handler.body);
    });
  }
  readNested(reader, statement, "finalbody", node.finalizer);
}
