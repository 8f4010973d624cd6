import { type Term, UNKNOWN, union } from "../../facts/terms.js";
import type { Span, SyntaxNode } from "../tree-reader.js";
import { readAnnotation, readClasses } from "./annotations.js";
import { assignTo, elementOf, readAssignment } from "./assignments.js";
import { readDefinition, readTypeParameters } from "./definitions.js";
import { narrowBy } from "./expressions.js";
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
  if (indent === 0 || !Number.isFinite(indent)) return raw.trim();
  return raw.replace(new RegExp(`\\n[ \\t]{1,${indent}}`, "g"), "\n").trim();
}

/** Reads the statements of a module, class or function, the first of which may be its docstring. */
export function readBody(reader: PythonReader, block: SyntaxNode): void {
  const docstring = docstringNode(block) && block.children[0];
  if (docstring) {
    reader.add("Expr", docstring, { value: reader.text.excerpt(docstring), is_docstring: true });
    reader.facts.words.comment(docstring);
  }
  reader.statements(docstring ? block.children.slice(1) : block.children);
}

/** From the first of some nodes to the last; empty at the start of their parent if there are none. */
function spanning(nodes: SyntaxNode[], { start }: Span): Span {
  return { start: nodes[0]?.start ?? start, end: nodes.at(-1)?.end ?? start };
}

function spanOf(node: SyntaxNode): Span {
  return { start: node.start, end: endOf(node) };
}

export function readStatement(reader: PythonReader, node: SyntaxNode): void {
  const { facts, text } = reader;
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
    case "return_statement":
      return void reader.return(node, first);
    case "raise_statement":
      reader.add("Raise", node, { exception: text.excerpt(first) });
      break;
    case "assert_statement":
      reader.add("Assert", node, { test: text.excerpt(first) });
      narrowBy(reader, first, { start: node.end });
      break;
    case "delete_statement":
      reader.add("Delete", node, { target: text.excerpt(first) });
      break;
    case "global_statement":
    case "nonlocal_statement": {
      const names = node.children.map((name) => text.of(name));
      reader.add(node.type === "global_statement" ? "Global" : "Nonlocal", node, { names });
      for (const name of names) reader.function?.outerNames.add(name);
      return;
    }
    case "pass_statement":
      return void reader.add("Pass", node);
    case "type_alias_statement":
      return readTypeAlias(reader, node);
    case "print_statement":
    case "exec_statement":
      // `print >> f, x` is also an expression of Python 3.
      if (first?.type !== "chevron") facts.error(node.start, "Python 2 syntax");
      reader.add("Expr", node, { value: text.excerpt(node) });
      break;
    case "ERROR":
    case "block":
      return reader.statements(node.children);
    default:
      if (!reader.jump(node)) reader.expression(node);
      return;
  }
  reader.parts(node);
}

function readExpressionStatement(reader: PythonReader, node: SyntaxNode): void {
  const { facts, text } = reader;
  const inner = node.children.length === 1 ? (node.children[0] as SyntaxNode) : node;
  const left = inner.get("left");
  const right = inner.get("right");
  if (inner.type === "assignment" && left) return readAssignment(reader, node, inner);
  if (inner.type === "augmented_assignment" && left && right) {
    reader.addUpdate(node, left, reader.operator(left, right).replace(/[\s\\]/g, ""), right);
  } else {
    reader.add("Expr", node, reader.valueFields(inner));
  }
  // Once __all__ is changed by code, its literal no longer tells what the module exports.
  if (text.startsWith(node, "__all__")) facts.module.publicNames = undefined;
  reader.expression(inner);
}

function readIf(reader: PythonReader, node: SyntaxNode, alternatives: SyntaxNode[], end: number): void {
  const { facts, text } = reader;
  const test = node.get("condition");
  const block = node.get("consequence");
  const statement = reader.add("If", { start: node.start, end }, { test: text.excerpt(test) });
  reader.expression(test);
  if (block) {
    narrowBy(reader, test, block);
    const exits = EXITS.test(block.children.at(-1)?.type ?? "") && node.type === "if_statement";
    narrowBy(reader, test, exits ? { start: block.end } : { start: block.end, end }, false);
  }
  const { isTypeCheckingOnly } = reader;
  reader.isTypeCheckingOnly ||= /^(\w+\.)?TYPE_CHECKING$/.test(text.excerpt(test) ?? "");
  reader.nested(statement, "children", block);
  reader.isTypeCheckingOnly = isTypeCheckingOnly;
  const [next, ...rest] = alternatives;
  if (next?.type === "elif_clause") facts.statements.inside(statement, "orelse", () => readIf(reader, next, rest, end));
  else reader.nested(statement, "orelse", next?.get("body"));
}

function readLoop(reader: PythonReader, node: SyntaxNode): void {
  const target = node.get("left");
  const source = node.get("right");
  const test = node.get("condition");
  const forType = reader.text.startsWith(node, "async") ? "AsyncFor" : "For";
  const statement = reader.add(test ? "While" : forType, spanOf(node), reader.loopFields(target, source, test));
  const value = reader.expression(source ?? test);
  if (target && source) assignTo(reader, target, elementOf(value), source);
  reader.nested(statement, "children", node.get("body"));
  reader.nested(statement, "orelse", node.get("alternative")?.get("body"));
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
  const handlers = node.allOfType("except_clause");
  const isStar = handlers[0] !== undefined && /^except\s*\*/.test(text.excerpt(handlers[0]));
  const statement = reader.add(isStar ? "TryStar" : "Try", spanOf(node));
  reader.nested(statement, "children", node.get("body"));
  for (const handler of handlers) {
    const [type, target] = splitAs(handler.children.length > 1 ? handler.children[0] : undefined);
    const index = reader.addHandler(statement, spanOf(handler), text.excerpt(type), text.excerpt(target));
    reader.expression(type);
    if (type && target) facts.branch(handler, () => assignTo(reader, target, readClasses(reader, type), target));
    reader.nested(index, "children", handler.ofType("block"));
  }
  reader.nested(statement, "orelse", node.ofType("else_clause")?.get("body"));
  reader.nested(statement, "finalbody", node.ofType("finally_clause")?.ofType("block"));
}

function readWith(reader: PythonReader, node: SyntaxNode): void {
  const { facts, text } = reader;
  const isAsync = text.startsWith(node, "async");
  const items = node.ofType("with_clause")?.children ?? [];
  const fields = { items: items.map((item) => text.excerpt(item)) };
  const statement = reader.add(isAsync ? "AsyncWith" : "With", spanOf(node), fields);
  for (const item of items) {
    const [source, target] = splitAs(item.children[0]);
    const entered = reader.expression(source).callMethod(isAsync ? "__aenter__" : "__enter__");
    if (target) assignTo(reader, target, entered.unwrap("__awaited__"), item);
  }
  facts.statements.inside(statement, "children", () => reader.statements(node.itemsOf("body")));
}

function readMatch(reader: PythonReader, node: SyntaxNode): void {
  const { facts, text } = reader;
  const subjects = node.all("subject");
  const subject = spanning(subjects, node);
  const statement = reader.add("Match", spanOf(node), { subject: text.excerpt(subject) });
  reader.expressions(subjects);
  for (const clause of node.itemsOf("body")) {
    const block = clause.get("consequence");
    const head = clause.children.filter((child) => child !== block);
    const test = spanning(head, clause);
    const index = reader.addCase(statement, { start: test.start, end: endOf(clause) }, text.excerpt(test));
    facts.branch(clause, () => {
      const read = (part: SyntaxNode): Term =>
        part.field === "guard" ? reader.expression(part) : readPattern(reader, part);
      const [type = UNKNOWN] = head.map(read);
      if (type !== UNKNOWN) facts.narrow(text.of(subject), type, { start: test.end });
    });
    reader.nested(index, "children", block);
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
  const left = node.children[0]?.children[0];
  const right = node.children[1];
  const name = left?.type === "generic_type" ? left.children[0] : left;
  if (name?.type !== "identifier") {
    // The grammar takes `type(x).y = z` for an alias.
    const target = text.excerpt({ start: node.start, end: node.children[0]?.end ?? node.start });
    reader.add("Assign", node, { target, ...reader.valueFields(right?.children[0]) });
    return void reader.expression(right);
  }
  reader.addTypeAlias(node, text.of(name), right);
  const alias = reader.define("type", text.of(name), node);
  facts.bindLocal(alias, node.start);
  facts.block(() => {
    alias.typeParameters = readTypeParameters(reader, left?.ofType("type_parameter"));
    alias.value = facts.attributedTo(alias, () => readAnnotation(reader, right));
  });
}
