import type { SyntaxNode } from "../../extraction/syntax-node.js";
import { ELEMENT } from "../../facts/semantics.js";
import {
  call,
  classOf,
  firstKnown,
  instance,
  library,
  member,
  NOTHING,
  specialize,
  type Term,
  tuple,
  UNKNOWN,
} from "../../facts/terms.js";
import type { TreeReader } from "../tree-reader.js";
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
        reader.call(classOf(type), [], typeName(first));
      reader.expression(second, type);
      return type;
    }
    case "literal_value":
      for (const element of node.children) {
        const [key, value] = element.type === "keyed_element" ? element.children : [undefined, element];
        const field = key?.children[0]?.type === "identifier" ? member(expected, text.of(key)) : undefined;
        if (key && field)
          facts.reference(firstKnown(field, facts.name(text.of(key), key.start)), key.start, text.of(key));
        else reader.expression(key);
        reader.expression(value, firstKnown(field ?? UNKNOWN, member(expected, ELEMENT)));
      }
      return expected;
    case "func_literal":
      return reader.lambda(node.get("body"), expected, (draft) => readSignature(reader, draft, node));
    case "literal_element":
    case "parenthesized_expression":
    case "variadic_argument":
      return reader.expression(first, expected);
    case "unary_expression": {
      const operand = reader.expression(first);
      return text.content.startsWith("<-", node.start) ? member(operand, ELEMENT) : operand;
    }
    case "binary_expression":
    case "slice_expression":
      return node.children.map((child) => reader.expression(child))[0] ?? UNKNOWN;
    case "index_expression": {
      const [whole, key] = [reader.expression(first), reader.expression(second)];
      // `f[T]` looks the same.
      return firstKnown(member(whole, ELEMENT), specialize(whole, [instance(key)]));
    }
    case "type_conversion_expression":
    case "type_assertion_expression":
      // `f[T](x)` looks like a conversion to a generic type.
      if (first?.type === "generic_type" && second) {
        const [generic = UNKNOWN, ...typeArguments] = readType(reader, first).operands;
        return reader.call(specialize(generic, typeArguments), [second], typeName(first));
      }
      reader.expression(node.get("operand"));
      return readType(reader, node.get("type"));
    case "expression_list":
      return node.children.length === 1
        ? reader.expression(first, expected)
        : tuple(node.children.map((child) => reader.expression(child)));
    case "nil":
      return NOTHING;
    case "interpreted_string_literal":
    case "raw_string_literal":
      return library("string");
    default:
      return reader.parts(node);
  }
}

function readCallee(reader: TreeReader, node: SyntaxNode): Term {
  const [operand, field] = node.children;
  if (node.type === "identifier") return reader.facts.name(reader.text.of(node), node.start);
  return node.type === "selector_expression" && field
    ? member(reader.expression(operand), reader.text.of(field))
    : reader.expression(node);
}

function readCall(reader: TreeReader, node: SyntaxNode): Term {
  const written = node.get("function") ?? node;
  const args = node.get("arguments")?.children ?? [];
  if (written.type === "identifier" && /^(new|make)$/.test(reader.text.of(written))) {
    for (const size of args.slice(1)) reader.expression(size);
    return readType(reader, args[0]);
  }
  const name = written.type === "identifier" ? written : written.get("field");
  if (written.type === "index_expression") {
    // Either `f[T](x, y)` or a call of an element; the edge ends at what is indexed in both.
    const [generic = written, key] = written.children;
    const callee = readCallee(reader, generic);
    const result = reader.call(
      specialize(callee, [instance(reader.expression(key))]),
      args,
      generic.type === "identifier" ? generic : generic.get("field"),
    );
    return firstKnown(call(member(callee, ELEMENT)), result);
  }
  const typeArguments = node.get("type_arguments")?.children.map((type) => readType(reader, type)) ?? [];
  return reader.call(specialize(readCallee(reader, written), typeArguments), args, name);
}
