import type { SyntaxNode } from "../../extraction/syntax-node.js";
import type { Reach } from "../../facts/facts-builder.js";
import { builtin, firstKnown, library, NOTHING, Term, tuple, UNKNOWN, union } from "../../facts/terms.js";
import { readAnnotation, readClasses } from "./annotations.js";
import { assignTo, elementOf } from "./assignments.js";
import { readParameters } from "./definitions.js";
import type { PythonReader } from "./reader.js";

const OPERATOR_METHODS: Record<string, string> = {
  "+": "__add__",
  "-": "__sub__",
  "*": "__mul__",
  "/": "__truediv__",
  "//": "__floordiv__",
  "%": "__mod__",
  "**": "__pow__",
  "@": "__matmul__",
  "|": "__or__",
  "&": "__and__",
};
const MAX_TUPLE_ITEMS = 12;

export function readExpression(reader: PythonReader, node: SyntaxNode): Term {
  const { facts, text } = reader;
  const { children } = node;
  switch (node.type) {
    case "identifier":
      return reader.reference(node);
    case "attribute": {
      const name = children.at(-1) ?? node;
      return facts.reference(readCallee(reader, node), name.start, text.of(name));
    }
    case "call":
      return readCall(reader, node);
    case "integer":
      return library("int");
    case "float":
      return library("float");
    case "true":
    case "false":
      return library("bool");
    case "none":
      return NOTHING;
    case "string":
    case "concatenated_string":
      for (const child of children) if (child.children.length > 0) reader.expression(child);
      return reader.string(node, library("str"));
    case "parenthesized_expression":
    case "unary_operator":
      return reader.expression(children[0]);
    case "await":
      return reader.expression(children[0]).unwrap("__awaited__");
    case "keyword_argument":
      return new Term("keyword", text.of(children[0] ?? node), [reader.expression(children[1])]);
    case "binary_operator": {
      const method = OPERATOR_METHODS[reader.operator(children[0], children[1])];
      const [left = UNKNOWN] = reader.expressions(children);
      return method ? left.callMethod(method) : UNKNOWN;
    }
    case "boolean_operator":
      if (children[1]) narrowBy(reader, children[0], children[1], isAnd(reader, node));
      return union(reader.expressions(children));
    case "conditional_expression": {
      if (children[0]) narrowBy(reader, children[1], children[0]);
      const [value = UNKNOWN, , otherwise = UNKNOWN] = reader.expressions(children);
      return union([value, otherwise]);
    }
    case "named_expression": {
      const value = reader.expression(children[1]);
      if (children[0]) assignTo(reader, children[0], value, node);
      return value;
    }
    case "subscript":
      return readSubscript(reader, node);
    case "tuple":
    case "expression_list": {
      const items = reader.expressions(children);
      const isFixed = items.length <= MAX_TUPLE_ITEMS && !node.ofType("list_splat");
      return isFixed ? tuple(items) : container("tuple", items);
    }
    case "list":
    case "set":
      return container(node.type, reader.expressions(children));
    case "list_splat":
      return elementOf(reader.expression(children[0]));
    case "pair":
      return tuple(reader.expressions(children));
    case "dictionary":
      return dictionary(reader.expressions(children));
    case "list_comprehension":
      return container("list", [readComprehension(reader, node)]);
    case "set_comprehension":
      return container("set", [readComprehension(reader, node)]);
    case "generator_expression":
      return container("Generator", [readComprehension(reader, node)]);
    case "dictionary_comprehension":
      return dictionary([readComprehension(reader, node)]);
    case "lambda": {
      const lambda = facts.declare("function");
      const bindParameters = readParameters(reader, lambda, node.get("parameters")).bind;
      facts.inside(lambda, "function", () => {
        bindParameters();
        lambda.value = reader.expression(node.get("body"));
      });
      return lambda.term;
    }
    case "yield": {
      const value = reader.expression(children[0]);
      const isDelegated = /^yield\s+from\b/.test(text.between(node.start, children[0]?.start ?? node.start));
      reader.function?.yields.push(isDelegated ? elementOf(value) : value);
      return UNKNOWN;
    }
    default:
      return reader.parts(node);
  }
}

function isAnd(reader: PythonReader, { children }: SyntaxNode): boolean {
  return reader.operator(children[0], children[1]).includes("and");
}

function container(type: string, elements: Term[]): Term {
  return builtin(type, elements.length > 0 ? union(elements) : UNKNOWN);
}

function dictionary(pairs: Term[]): Term {
  const side = (index: number): Term =>
    union(pairs.map((pair) => (pair.operator === "tuple" && pair.operands[index]) || UNKNOWN));
  return pairs.length > 0 ? builtin("dict", side(0), side(1)) : builtin("dict", UNKNOWN, UNKNOWN);
}

/** Like `readExpression`, but the name or attribute itself is not recorded as a reference. */
function readCallee(reader: PythonReader, node: SyntaxNode): Term {
  if (node.type === "identifier") return reader.name(node);
  const name = node.children.at(-1);
  if (node.type !== "attribute" || !name) return reader.expression(node);
  return reader.expression(node.children[0]).member(reader.text.of(name));
}

/** Records a call of `callee`, which a decorator makes with no parentheses. */
export function recordCall(reader: PythonReader, callee: SyntaxNode, args: readonly SyntaxNode[]): Term {
  const operands = [readCallee(reader, callee)];
  const term = new Term("call", "", operands);
  const last = callee.type === "attribute" ? callee.children.at(-1) : callee;
  const name = last?.type === "identifier" ? reader.text.of(last) : "";
  const { start } = last ?? callee;
  reader.frameworks.call({ name, start, args, term }, () => {
    for (const arg of args) operands.push(reader.expression(arg));
  });
  // `Command(config)()` runs a `__call__` that no name stands for.
  if (callee.type === "call") reader.facts.implyCall(reader.facts.owner, operands[0] as Term, "__call__", start);
  return name ? reader.facts.recordCall(term, name, start) : term;
}

function readCall(reader: PythonReader, node: SyntaxNode): Term {
  const [callee, list] = node.children;
  if (!callee || !list) return UNKNOWN;
  const argNodes = list.type === "argument_list" ? list.children : [list];
  const written = callee.end - callee.start <= "typing.cast".length ? reader.text.of(callee) : "";
  if (argNodes.length === 2 && /^(t\.|typing\.)?cast$/.test(written)) {
    reader.expression(argNodes[1]);
    return readAnnotation(reader, argNodes[0]);
  }
  const result = recordCall(reader, callee, argNodes);
  if (written === "super") return reader.facts.receiver("super");
  return written === "type" && argNodes.length === 1 ? (result.operands[1] as Term).asClass() : result;
}

function readSubscript(reader: PythonReader, node: SyntaxNode): Term {
  const [of = UNKNOWN, ...keys] = reader.expressions(node.children);
  const key = node.children[1];
  if (key?.type === "slice") return of;
  const element = of.callMethod("__getitem__", ...keys);
  if (key?.type === "integer") return of.item(Number(reader.text.of(key)) || 0, element);
  // Subscripting a class gives it type arguments.
  return firstKnown(element, new Term("specialize", "", [of, ...keys.map((type) => type.instance())]));
}

function readComprehension(reader: PythonReader, node: SyntaxNode): Term {
  const { facts } = reader;
  const [body, ...clauses] = node.children;
  const sources = clauses.map((clause) => (clause.type === "for_in_clause" ? clause.get("right") : undefined));
  // The first iterable is evaluated outside the comprehension, where its variables do not exist.
  const first = reader.expression(sources[0]);
  return facts.block(() => {
    for (const [index, clause] of clauses.entries()) {
      const target = clause.get("left");
      if (target) {
        const source = index === 0 ? first : reader.expression(sources[index]);
        assignTo(reader, target, elementOf(source), { start: node.start, end: node.start });
      } else {
        reader.expression(clause);
        if (body) narrowBy(reader, clause.children[0], body);
      }
    }
    return reader.expression(body);
  });
}

/** Applies what `isinstance` shows when `test` is `holds`. */
export function narrowBy(reader: PythonReader, test: SyntaxNode | undefined, within: Reach, holds = true): void {
  const { text } = reader;
  const [left, right] = test?.children ?? [];
  if (!test || !left) return;
  if (test.type === "parenthesized_expression" || test.type === "not_operator") {
    narrowBy(reader, left, within, test.type === "not_operator" ? !holds : holds);
  } else if (test.type === "boolean_operator" && right && isAnd(reader, test) === holds) {
    narrowBy(reader, left, within, holds);
    narrowBy(reader, right, within, holds);
  } else if (test.type === "call" && holds && text.of(left) === "isinstance") {
    const [subject, type] = right?.children ?? [];
    if (subject?.type === "identifier" && type)
      reader.facts.narrow(text.of(subject), readClasses(reader, type), within);
  }
}
