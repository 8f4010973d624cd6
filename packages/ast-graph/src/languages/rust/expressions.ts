import { builtin, firstKnown, library, NOTHING, type Term, tuple, UNKNOWN } from "../../facts/terms.js";
import type { SyntaxNode, TreeReader } from "../tree-reader.js";
import { bindPattern, withPlaces } from "./patterns.js";
import { CONTROL_FLOW, readBlock, readControlFlow } from "./statements.js";
import { fieldKey, lastName, readPath, readType, readTypeArguments } from "./types.js";

// Derived or blanket implementations, which give a value of the type that they are called on.
const KEEPS_TYPE = /^(clone|to_owned|default|borrow|borrow_mut|as_ref|as_mut|from|into_iter)$/;

export function readExpression(reader: TreeReader, node: SyntaxNode, expected: Term): Term {
  const { facts, text } = reader;
  const [first, second] = node.children;
  switch (node.type) {
    case "identifier":
      return text.of(node) === "None" ? NOTHING : reader.reference(node);
    case "self":
      return facts.receiver();
    case "scoped_identifier":
    case "generic_function":
      return facts.reference(readPath(reader, node), lastName(node).start, text.of(lastName(node)));
    case "field_expression": {
      const whole = reader.expression(first);
      const name = text.of(second ?? node);
      const field = whole.member(fieldKey(name));
      return /^\d/.test(name) ? whole.item(Number(name), field) : facts.reference(field, (second ?? node).start, name);
    }
    case "call_expression":
      return readCall(reader, node);
    case "struct_expression": {
      const written = node.get("name") ?? node;
      const type = readPath(reader, written, true).instance();
      reader.call(type.asClass(), [], lastName(written));
      for (const entry of node.itemsOf("body")) {
        const field = type.member(fieldKey(text.excerpt(entry.get("field")) ?? ""));
        reader.expression(entry.get("value") ?? entry.children.at(-1), field);
      }
      return type;
    }
    case "closure_expression":
      return readClosure(reader, node, expected);
    case "try_expression":
      return reader.expression(first).callMethod("unwrap");
    case "reference_expression":
    case "parenthesized_expression":
    case "await_expression":
    case "unary_expression":
      return reader.expression(node.children.at(-1), expected);
    case "index_expression": {
      const whole = reader.expression(first);
      const key = reader.expression(second);
      return second?.type === "range_expression" ? whole : whole.callMethod("index", key);
    }
    case "type_cast_expression":
      reader.expression(first);
      return readType(reader, node.get("type"));
    case "tuple_expression":
      return tuple(reader.expressions(node.children));
    case "array_expression":
      return builtin("Vec", reader.expressions(node.children)[0] ?? UNKNOWN);
    case "let_condition":
      bindPattern(reader, node.get("pattern"), reader.expression(node.get("value")), node.end);
      return UNKNOWN;
    case "string_literal":
    case "raw_string_literal":
      return reader.string(node, library("str"));
    case "integer_literal":
      return library("integer");
    case "boolean_literal":
      return library("bool");
    case "char_literal":
      return library("char");
    default: {
      if (!CONTROL_FLOW.test(node.type)) return reader.parts(node);
      // Statements inside an expression go under the statement that holds it.
      const { current } = reader;
      const read = (): Term => readControlFlow(reader, node, false);
      const value = current === -1 ? read() : facts.statements.inside(current, "children", read);
      reader.current = current;
      return value;
    }
  }
}

function readCall(reader: TreeReader, node: SyntaxNode): Term {
  const { text } = reader;
  const outer = node.get("function") ?? node;
  const written = outer.type === "generic_function" ? (outer.get("function") ?? outer) : outer;
  const args = node.itemsOf("arguments").filter(({ type }) => type !== "attribute_item");
  if (!/^((scoped_)?identifier|field_expression)$/.test(written.type))
    return reader.call(reader.expression(written), args);
  const name = lastName(written);
  const isMethod = written.type === "field_expression";
  const callee = isMethod ? reader.expression(written.get("value")).member(text.of(name)) : readPath(reader, written);
  const result = reader.call(callee.specialize(readTypeArguments(reader, outer)), args, name);
  const [subject] = callee.operands;
  if (!subject || callee.operator !== "member" || !KEEPS_TYPE.test(text.of(name))) return result;
  return firstKnown(result, isMethod ? subject : subject.instance());
}

function readClosure(reader: TreeReader, node: SyntaxNode, expected: Term): Term {
  const list = node.get("parameters") ?? node;
  const body = node.get("body");
  const result = node.get("return_type");
  const bindParameters = (): Term | undefined => {
    for (const [index, parameter] of withPlaces(reader, list, list.children)) {
      const isTyped = parameter.type === "parameter";
      const value = isTyped ? readType(reader, parameter.get("type")) : expected.parameter(index);
      bindPattern(reader, isTyped ? parameter.get("pattern") : parameter, value, list.end);
    }
    return result && readType(reader, result);
  };
  return reader.lambda(node, expected, bindParameters, () => body && readBlock(reader, body, true));
}
