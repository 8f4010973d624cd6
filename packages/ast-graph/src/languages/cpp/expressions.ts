import { firstKnown, library, NOTHING, type Term, UNKNOWN, union } from "../../facts/terms.js";
import { isComparison, type SyntaxNode, type TreeReader } from "../tree-reader.js";
import { readVariable } from "./declarations.js";
import { readDeclaredType, readParameters } from "./declarators.js";
import { constant, lastName, pointerTo, readPath, readSpecifiers, readType } from "./types.js";

const CASTS = /^(static|dynamic|reinterpret|const)_cast$/;
const MAKERS = /^make_(unique|shared)$/;
const BOOLEAN = library("bool");
const C_STRING = pointerTo(library("char"));

/** Records a construction of the type that `written` names. */
export function construct(
  reader: TreeReader,
  type: Term,
  written: SyntaxNode,
  args: readonly SyntaxNode[],
  isImplicit = false,
): Term {
  const isNamed = /identifier$|^template_/.test(written.type);
  // In C, `T x;` runs nothing.
  const isRecorded = isNamed && !(isImplicit && /^[a-z_]/.test(reader.text.of(lastName(written))));
  reader.call(type.asClass(), args, isRecorded ? lastName(written) : undefined);
  return type;
}

export function readExpression(reader: TreeReader, node: SyntaxNode): Term {
  const { facts, text } = reader;
  const [first, second] = node.children;
  switch (node.type) {
    case "identifier":
    case "type_identifier":
      return reader.reference(node);
    case "qualified_identifier":
    case "template_function":
    case "field_expression": {
      const { term, name } = readCallee(reader, node);
      return name ? facts.reference(term, name.start) : term;
    }
    case "call_expression":
      return readCall(reader, node);
    case "this":
      return pointerTo(isInConstMethod(reader) ? constant(facts.receiver()) : facts.receiver());
    case "number_literal":
      return library(numberType(text.of(node).toLowerCase()));
    case "string_literal":
    case "raw_string_literal":
    case "concatenated_string":
      return reader.string(node, C_STRING);
    case "char_literal":
      return library("char");
    case "true":
    case "false":
      return BOOLEAN;
    case "null":
      return NOTHING;
    case "parenthesized_expression":
    case "update_expression":
      return reader.expression(first);
    case "unary_expression": {
      const operand = reader.expression(first);
      return /^(!|not)/.test(text.between(node.start, node.start + 3)) ? BOOLEAN : operand;
    }
    case "pointer_expression": {
      const operand = reader.expression(first);
      return text.content[node.start] === "&" ? pointerTo(operand) : operand.unwrap("operator*()");
    }
    case "subscript_expression": {
      const key = second?.type === "subscript_argument_list" ? second.children[0] : second;
      return reader.expression(first).callMethod("operator[]", reader.expression(key));
    }
    case "binary_expression": {
      const left = reader.expression(first);
      const right = reader.expression(second);
      const operator = reader.operator(first, second);
      if (isComparison(operator)) return BOOLEAN;
      // A number times a vector is a vector.
      return firstKnown(left.callMethod(`operator${operator}`, right), left.operator === "library" ? right : left);
    }
    case "assignment_expression":
      reader.expression(second);
      return reader.expression(first);
    case "conditional_expression":
      return union(reader.expressions(node.children).slice(1));
    case "cast_expression":
      reader.expression(node.get("value"));
      return readDeclaredType(reader, node.get("type"));
    case "sizeof_expression":
      reader.parts(node);
      return library("size_t");
    case "type_descriptor":
      return readDeclaredType(reader, node);
    case "compound_literal_expression":
    case "new_expression": {
      const written = node.get("type");
      reader.expression(node.get("placement"));
      reader.expression(node.get("declarator"));
      if (!written) return reader.parts(node);
      const type =
        written.type === "type_descriptor" ? readDeclaredType(reader, written) : (readType(reader, written) ?? UNKNOWN);
      construct(reader, type, written, node.itemsOf(node.get("arguments") ? "arguments" : "value"));
      return node.type === "new_expression" ? pointerTo(type) : type;
    }
    case "lambda_expression":
      return readLambda(reader, node);
    case "declaration":
      // In the head of an `if` or a loop.
      for (const declarator of node.all("declarator"))
        readVariable(reader, node, declarator, readSpecifiers(reader, node));
      return UNKNOWN;
    case "parameter_declaration":
      return readVexingArgument(reader, node);
    case "compound_statement":
      reader.statements([node]);
      return UNKNOWN;
    default:
      return reader.parts(node);
  }
}

function readLambda(reader: TreeReader, node: SyntaxNode): Term {
  for (const capture of node.itemsOf("captures")) {
    const name = capture.get("left");
    if (name) reader.facts.bind(reader.text.of(name), reader.expression(capture.get("right")), capture.end);
  }
  const signature = node.get("declarator");
  return reader.lambda(node, UNKNOWN, (draft) => {
    reader.setParameters(draft, readParameters(reader, signature?.get("parameters")));
    const result = signature?.ofType("trailing_return_type")?.children[0];
    return result && readDeclaredType(reader, result);
  });
}

function numberType(literal: string): string {
  if (!literal.startsWith("0x") && /[.e]/.test(literal)) return literal.endsWith("f") ? "float" : "double";
  if (literal.includes("u")) return "unsigned";
  return literal.endsWith("l") ? "long" : "int";
}

function isInConstMethod({ facts }: TreeReader): boolean {
  let draft = facts.scope.owner;
  while (draft.parent && !draft.symbol) draft = draft.parent;
  return draft.const === true;
}

/** In `Slice s(key, size())` the parser cannot tell arguments from the parameters of a prototype. */
function readVexingArgument(reader: TreeReader, node: SyntaxNode): Term {
  const written = node.get("type");
  if (!written || !/identifier$/.test(written.type)) return UNKNOWN;
  const { term, name } = readPath(reader, written);
  const declarator = node.get("declarator");
  if (declarator?.type === "abstract_function_declarator")
    return reader.call(term, declarator.itemsOf("parameters"), name);
  const value = reader.facts.reference(term, name.start);
  return declarator?.type === "abstract_array_declarator" ? value.callMethod("operator[]") : value;
}

function readCallee(reader: TreeReader, node: SyntaxNode): { term: Term; name?: SyntaxNode; typeArguments: Term[] } {
  if (/^(identifier|qualified_identifier|template_function)$/.test(node.type)) return readPath(reader, node);
  const object = node.get("argument");
  const field = node.get("field");
  if (node.type !== "field_expression" || !object || !field)
    return { term: reader.expression(node), typeArguments: [] };
  const value = reader.expression(object);
  // `->` goes through a smart pointer's operator to a plain pointer, and through that.
  const isArrow = reader.operator(object, field).startsWith("->");
  const receiver = isArrow ? value.unwrap("operator->").unwrap("operator*()") : value;
  return readPath(reader, field, field.type === "qualified_identifier" ? undefined : receiver);
}

function readCall(reader: TreeReader, node: SyntaxNode): Term {
  const callee = node.get("function");
  const args = node.itemsOf("arguments");
  if (!callee) return reader.parts(node);
  if (callee.type === "primitive_type") {
    reader.expressions(args);
    return library(reader.text.of(callee));
  }
  const { term, name, typeArguments } = readCallee(reader, callee);
  const written = name && typeArguments.length > 0 ? reader.text.of(name) : "";
  const [type = UNKNOWN] = typeArguments;
  if (CASTS.test(written)) {
    reader.expression(args[0]);
    return type;
  }
  const result = reader.call(term.specialize(typeArguments), args, name);
  const made = MAKERS.test(written) ? madeTypeName(callee) : undefined;
  if (made) reader.facts.recordCall(type.asClass().call(...result.operands.slice(1)), reader.text.of(made), made.start);
  return result;
}

function madeTypeName(callee: SyntaxNode): SyntaxNode | undefined {
  const template = callee.type === "qualified_identifier" ? callee.get("name") : callee;
  const type = template?.get("arguments")?.children[0]?.get("type");
  return type && lastName(type);
}
