import type { SyntaxNode } from "../../extraction/syntax-node.js";
import type { Span } from "../../facts/source-text.js";
import type { Slot, StatementFields } from "../../facts/statements.js";
import { callMethod, NOTHING, type Term, UNKNOWN, union, unwrap } from "../../facts/terms.js";
import { readAnnotation } from "./annotations.js";
import { assignTo, elementOf, readAssignment } from "./assignments.js";
import { readDefinition, readTypeParameters } from "./definitions.js";
import { narrowBy, readExpression } from "./expressions.js";
import { readImport } from "./imports.js";
import type { PythonReader } from "./reader.js";

const EXITS = /^(return|raise|continue|break)_statement$/;

/** Where a node ends as CPython sees it: comments after a block's last statement are not part of the block. */
export function endOf(node: SyntaxNode): number {
  const last = node.children.at(-1);
  const endsInBlock =
    last && (node.type === "block" || last.type === "block" || /_(clause|definition)$/.test(last.type));
  return endsInBlock ? endOf(last) : node.end;
}

function docstringNode(block: SyntaxNode): SyntaxNode | undefined {
  const first = block.children[0];
  const isAlone = first?.type === "expression_statement" && first.children.length === 1;
  return isAlone && first.children[0]?.type.endsWith("string") ? first.children[0] : undefined;
}

/** The text of a body's docstring, with the common indentation taken off. */
export function readDocstring({ text }: PythonReader, block: SyntaxNode): string | undefined {
  const node = docstringNode(block);
  if (!node) return undefined;
  const parts = node.type === "string" ? [node] : node.children;
  const raw = parts.map(({ children }) => text.between(children[0]?.end ?? 0, children.at(-1)?.start ?? 0)).join("");
  let indent = Number.POSITIVE_INFINITY;
  for (const [spaces] of raw.matchAll(/\n[ \t]*(?=\S)/g)) indent = Math.min(indent, spaces.length - 1);
  return (
    Number.isFinite(indent) ? raw.replace(new RegExp(`\\n[ \\t]{1,${indent || 1}}`, "g"), indent ? "\n" : "$&") : raw
  ).trim();
}

export function readBlock(reader: PythonReader, block: SyntaxNode, isBody = false): void {
  const docstring = isBody ? docstringNode(block) : undefined;
  for (const node of block.children) {
    if (docstring && node === block.children[0]) {
      reader.facts.statements.add("Expr", node, { value: reader.text.excerpt(node), is_docstring: true });
    } else {
      readStatement(reader, node);
    }
  }
}

function readNested(reader: PythonReader, parent: number, slot: Slot, block: SyntaxNode | undefined): void {
  const { facts } = reader;
  if (block) facts.statements.inside(parent, slot, () => facts.branch(block, () => readBlock(reader, block)));
}

function spanOf(node: SyntaxNode): Span {
  return { start: node.start, end: endOf(node) };
}

function readStatement(reader: PythonReader, node: SyntaxNode): void {
  const { facts, text } = reader;
  const { statements } = facts;
  const first = node.children[0];
  switch (node.type) {
    case "expression_statement":
      return readExpressionStatement(reader, node);
    case "function_definition":
    case "class_definition":
    case "decorated_definition":
      return readDefinition(reader, node);
    case "import_statement":
    case "import_from_statement":
    case "future_import_statement":
      return readImport(reader, node);
    case "if_statement":
      return readIf(reader, node, node.all("alternative"), endOf(node));
    case "for_statement":
    case "while_statement":
      return readLoop(reader, node);
    case "try_statement":
      return readTry(reader, node);
    case "with_statement":
      return readWith(reader, node);
    case "match_statement":
      return readMatch(reader, node);
    case "return_statement": {
      statements.add("Return", node, { has_value: first !== undefined, ...valueFields(reader, first) });
      const value = first ? readExpression(reader, first) : NOTHING;
      reader.function?.results.push(value);
      return;
    }
    case "raise_statement":
      statements.add("Raise", node, { exception: text.excerpt(first) });
      break;
    case "assert_statement":
      statements.add("Assert", node, { test: text.excerpt(first) });
      if (first) narrowBy(reader, first, { start: node.end });
      break;
    case "delete_statement":
      statements.add("Delete", node, { target: text.excerpt(first) });
      break;
    case "global_statement":
    case "nonlocal_statement": {
      const names = node.children.map((name) => text.of(name));
      statements.add(node.type === "global_statement" ? "Global" : "Nonlocal", node, { names });
      for (const name of names) reader.function?.outerNames.add(name);
      return;
    }
    case "pass_statement":
      return void statements.add("Pass", node);
    case "break_statement":
      return void statements.add("Break", node);
    case "continue_statement":
      return void statements.add("Continue", node);
    case "type_alias_statement":
      return readTypeAlias(reader, node);
    case "print_statement":
    case "exec_statement":
      // `print >> f, x` is also an expression of Python 3.
      if (first?.type !== "chevron") facts.error(node.start, "Python 2 syntax");
      statements.add("Expr", node, { value: text.excerpt(node) });
      break;
    case "ERROR":
    case "block":
      return readBlock(reader, node);
    default:
      return void readExpression(reader, node);
  }
  for (const child of node.children) readExpression(reader, child);
}

function valueFields({ text }: PythonReader, value: SyntaxNode | undefined): StatementFields {
  const awaited = value?.type === "await" ? value.children[0] : value;
  if (awaited?.type !== "call") return { value: text.excerpt(value), is_yield: value?.type === "yield" || undefined };
  const [callee, args] = awaited.children;
  const args_count = args?.type === "argument_list" ? args.children.length : 1;
  return { value: text.excerpt(value), func: text.excerpt(callee), args_count };
}

function readExpressionStatement(reader: PythonReader, node: SyntaxNode): void {
  const { facts, text } = reader;
  const inner = node.children.length === 1 ? (node.children[0] as SyntaxNode) : node;
  const left = inner.get("left");
  let right = inner.get("right");
  if (inner.type === "assignment" && left) {
    let targetsEnd = left.end;
    for (; right?.type === "assignment"; right = right.get("right")) targetsEnd = right.children[0]?.end ?? targetsEnd;
    const fields = { target: text.excerpt({ start: left.start, end: targetsEnd }), ...valueFields(reader, right) };
    if (inner.get("type")) facts.statements.add("AnnAssign", node, { ...fields, has_value: right !== undefined });
    else facts.statements.add("Assign", node, fields);
    readAssignment(reader, inner);
    return;
  }
  if (inner.type === "augmented_assignment" && left && right) {
    const op = text.between(left.end, right.start).replace(/[\s\\]/g, "");
    facts.statements.add("AugAssign", node, { target: text.excerpt(left), op, ...valueFields(reader, right) });
  } else {
    facts.statements.add("Expr", node, valueFields(reader, inner));
  }
  // Once __all__ is changed by code, its literal no longer tells what the module exports.
  if (text.content.startsWith("__all__", node.start)) facts.module.publicNames = undefined;
  readExpression(reader, inner);
}

function readIf(reader: PythonReader, node: SyntaxNode, alternatives: SyntaxNode[], end: number): void {
  const { facts, text } = reader;
  const test = node.get("condition");
  const block = node.get("consequence");
  const statement = facts.statements.add("If", { start: node.start, end }, { test: text.excerpt(test) });
  readExpression(reader, test);
  if (test && block) {
    narrowBy(reader, test, block);
    const exits = EXITS.test(block.children.at(-1)?.type ?? "") && node.type === "if_statement";
    narrowBy(reader, test, exits ? { start: block.end } : { start: block.end, end }, false);
  }
  const { isTypeCheckingOnly } = reader;
  reader.isTypeCheckingOnly ||= /^(\w+\.)?TYPE_CHECKING$/.test(text.excerpt(test) ?? "");
  readNested(reader, statement, "children", block);
  reader.isTypeCheckingOnly = isTypeCheckingOnly;
  const [next, ...rest] = alternatives;
  if (next?.type === "elif_clause") facts.statements.inside(statement, "orelse", () => readIf(reader, next, rest, end));
  else readNested(reader, statement, "orelse", next?.get("body"));
}

function readLoop(reader: PythonReader, node: SyntaxNode): void {
  const { facts, text } = reader;
  const [target, source, test] = [node.get("left"), node.get("right"), node.get("condition")];
  const type = test ? "While" : text.content.startsWith("async", node.start) ? "AsyncFor" : "For";
  const fields = { test: text.excerpt(test), target: text.excerpt(target), value: text.excerpt(source) };
  const statement = facts.statements.add(type, spanOf(node), fields);
  const value = readExpression(reader, source ?? test);
  if (target && source) assignTo(reader, target, elementOf(value), source);
  readNested(reader, statement, "children", node.get("body"));
  readNested(reader, statement, "orelse", node.get("alternative")?.get("body"));
}

/** Splits `value as target`. */
function splitAs(node: SyntaxNode | undefined): [value: SyntaxNode | undefined, target: SyntaxNode | undefined] {
  if (node?.type === "parenthesized_expression" && node.children[0]?.type === "as_pattern") {
    return splitAs(node.children[0]);
  }
  return node?.type === "as_pattern" ? [node.children[0], node.get("alias")] : [node, undefined];
}

function readTry(reader: PythonReader, node: SyntaxNode): void {
  const { facts, text } = reader;
  const handlers = node.children.filter((child) => child.type === "except_clause");
  const isStar = handlers[0] !== undefined && /^except\s*\*/.test(text.excerpt(handlers[0]));
  const statement = facts.statements.add(isStar ? "TryStar" : "Try", spanOf(node));
  readNested(reader, statement, "children", node.get("body"));
  for (const handler of handlers) {
    const [type, target] = splitAs(handler.children.length > 1 ? handler.children[0] : undefined);
    const fields = { exception: text.excerpt(type), name: text.excerpt(target) };
    const index = facts.statements.inside(statement, "handlers", () =>
      facts.statements.add("ExceptHandler", spanOf(handler), fields),
    );
    readExpression(reader, type);
    if (type && target) {
      const caught = (type.type === "tuple" ? type.children : [type]).map((each) => readAnnotation(reader, each));
      facts.branch(handler, () => assignTo(reader, target, union(caught), target));
    }
    readNested(reader, index, "children", handler.ofType("block"));
  }
  readNested(reader, statement, "orelse", node.ofType("else_clause")?.get("body"));
  readNested(reader, statement, "finalbody", node.ofType("finally_clause")?.ofType("block"));
}

function readWith(reader: PythonReader, node: SyntaxNode): void {
  const { facts, text } = reader;
  const isAsync = text.content.startsWith("async", node.start);
  const items = node.ofType("with_clause")?.children ?? [];
  const fields = { items: items.map((item) => text.excerpt(item)) };
  const statement = facts.statements.add(isAsync ? "AsyncWith" : "With", spanOf(node), fields);
  for (const item of items) {
    const [source, target] = splitAs(item.children[0]);
    const entered = callMethod(readExpression(reader, source), isAsync ? "__aenter__" : "__enter__");
    if (target) assignTo(reader, target, unwrap(entered, "__awaited__"), item);
  }
  const body = node.get("body");
  if (body) facts.statements.inside(statement, "children", () => readBlock(reader, body));
}

function readMatch(reader: PythonReader, node: SyntaxNode): void {
  const { facts, text } = reader;
  const subjects = node.all("subject");
  const subject = { start: subjects[0]?.start ?? node.start, end: subjects.at(-1)?.end ?? node.start };
  const statement = facts.statements.add("Match", spanOf(node), { subject: text.excerpt(subject) });
  for (const each of subjects) readExpression(reader, each);
  for (const clause of node.get("body")?.children ?? []) {
    const block = clause.get("consequence");
    const head = clause.children.filter((child) => child !== block);
    const test = { start: head[0]?.start ?? clause.start, end: head.at(-1)?.end ?? clause.start };
    const index = facts.statements.inside(statement, "cases", () =>
      facts.statements.add("match_case", { start: test.start, end: endOf(clause) }, { test: text.excerpt(test) }),
    );
    facts.branch(clause, () => {
      const types = head.map((part) =>
        part.field === "guard" ? readExpression(reader, part) : readPattern(reader, part),
      );
      const type = types[0] ?? UNKNOWN;
      if (type !== UNKNOWN) facts.narrow(text.of(subject), type, test.end);
    });
    readNested(reader, index, "children", block);
  }
}

/** Binds the names that a pattern captures, and returns the type that it shows its subject to have. */
function readPattern(reader: PythonReader, node: SyntaxNode): Term {
  const [first, ...rest] = node.children;
  if (node.type === "identifier") assignTo(reader, node, UNKNOWN, node);
  if (!first) return UNKNOWN;
  if (node.type === "dotted_name" && rest.length > 0) return UNKNOWN;
  if (node.type === "as_pattern" && rest[0]) {
    const type = readPattern(reader, first);
    assignTo(reader, rest[0], type, node);
    return type;
  }
  const isNamed = node.type === "class_pattern" || node.type === "keyword_pattern";
  const inner = (isNamed ? rest : node.children).map((child) => readPattern(reader, child));
  if (node.type === "class_pattern") return readAnnotation(reader, first);
  return node.type === "case_pattern" || node.type === "union_pattern" ? union(inner) : UNKNOWN;
}

function readTypeAlias(reader: PythonReader, node: SyntaxNode): void {
  const { facts, text } = reader;
  const [left, right] = [node.children[0]?.children[0], node.children[1]];
  const name = left?.type === "generic_type" ? left.children[0] : left;
  if (name?.type !== "identifier") {
    // The grammar takes `type(x).y = z` for an alias.
    const target = text.excerpt({ start: node.start, end: node.children[0]?.end ?? node.start });
    facts.statements.add("Assign", node, { target, ...valueFields(reader, right?.children[0]) });
    readExpression(reader, right);
    return;
  }
  facts.statements.add("TypeAlias", node, { name: text.of(name), value: text.excerpt(right) });
  const alias = facts.define("type", text.of(name), node, { signature: text.signature(node.start, node.end) });
  if (alias.local) facts.bind(alias.name, alias.term, node.start, { kind: "alias" });
  facts.block(() => {
    alias.typeParameters = readTypeParameters(reader, left?.ofType("type_parameter"));
    alias.value = facts.attributedTo(alias, () => readAnnotation(reader, right));
  });
}
