import { firstKnown, library, NOTHING, type Term, tuple, UNKNOWN } from "../../facts/terms.js";
import type { SyntaxNode, TreeReader } from "../tree-reader.js";
import { readSignature, readType, typeName } from "./types.js";

export function readExpression(reader: TreeReader, node: SyntaxNode, expected: Term): Term {
  const { facts, text } = reader;
  const [first, second] = node.children;
  switch (node.type) {
    case "identifier":
      return reader.reference(node);
    case "selector_expression":
      return facts.reference(readCallee(reader, node), (second ?? node).start, text.of(second ?? node));
    case "call_expression":
      return readCall(reader, node);
    case "composite_literal": {
      const type = readType(reader, first);
      if (first && /^(type_identifier|qualified_type|generic_type)$/.test(first.type))
        reader.call(type.asClass(), [], typeName(first));
      reader.expression(second, type);
      return type;
    }
    case "literal_value":
      for (const element of node.children) {
        const [key, value] = element.type === "keyed_element" ? element.children : [undefined, element];
        const field = key?.children[0]?.type === "identifier" ? expected.member(text.of(key)) : undefined;
        if (key && field) facts.reference(firstKnown(field, reader.name(key)), key.start, text.of(key));
        else reader.expression(key);
        reader.expression(value, firstKnown(field ?? UNKNOWN, expected.element()));
      }
      return expected;
    case "func_literal":
      return reader.lambda(node, expected, (draft) => readSignature(reader, draft, node));
    case "literal_element":
    case "parenthesized_expression":
    case "variadic_argument":
      return reader.expression(first, expected);
    case "unary_expression": {
      const operand = reader.expression(first);
      return text.startsWith(node, "<-") ? operand.element() : operand;
    }
    case "binary_expression":
    case "slice_expression":
      return reader.expressions(node.children)[0] ?? UNKNOWN;
    case "index_expression": {
      const whole = reader.expression(first);
      const key = reader.expression(second);
      // `f[T]` looks the same.
      return firstKnown(whole.element(), whole.specialize([key.instance()]));
    }
    case "type_conversion_expression":
    case "type_assertion_expression":
      // `f[T](x)` looks like a conversion to a generic type.
      if (first?.type === "generic_type" && second) {
        const [generic = UNKNOWN, ...typeArguments] = readType(reader, first).operands;
        return reader.call(generic.specialize(typeArguments), [second], typeName(first));
      }
      reader.expression(node.get("operand"));
      return readType(reader, node.get("type"));
    case "expression_list":
      return second || !first ? tuple(reader.expressions(node.children)) : reader.expression(first, expected);
    case "nil":
      return NOTHING;
    case "interpreted_string_literal":
    case "raw_string_literal":
      return reader.string(node, library("string"));
    default:
      return reader.parts(node);
  }
}

function readCallee(reader: TreeReader, node: SyntaxNode): Term {
  const [operand, field] = node.children;
  if (node.type === "identifier") return reader.name(node);
  if (node.type !== "selector_expression" || !field) return reader.expression(node);
  return reader.expression(operand).member(reader.text.of(field));
}

function readCall(reader: TreeReader, node: SyntaxNode): Term {
  const written = node.get("function") ?? node;
  const args = node.itemsOf("arguments");
  if (written.type === "identifier" && /^(new|make)$/.test(reader.text.of(written))) {
    reader.expressions(args.slice(1));
    return readType(reader, args[0]);
  }
  if (written.type === "index_expression") {
    // Either `f[T](x, y)` or a call of an element; the edge ends at what is indexed in both.
    const [generic = written, key] = written.children;
    const callee = readCallee(reader, generic);
    const result = reader.call(callee.specialize([reader.expression(key).instance()]), args, calledName(generic));
    return firstKnown(callee.element().call(), result);
  }
  const typeArguments = node.itemsOf("type_arguments").map((type) => readType(reader, type));
  return reader.call(readCallee(reader, written).specialize(typeArguments), args, calledName(written));
}

function calledName(callee: SyntaxNode): SyntaxNode | undefined {
  return callee.type === "identifier" ? callee : callee.get("field");
}
