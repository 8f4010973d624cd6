import { builtin, firstKnown, library, NOTHING, type Term, UNKNOWN, union } from "../../facts/terms.js";
import { isComparison, type ReadParameter, type SyntaxNode, type TreeReader } from "../tree-reader.js";
import { readAnonymousClass, readParameters, readVariables } from "./declarations.js";
import { readSwitch } from "./statements.js";
import { arrayOf, readType, typeName, withDimensions } from "./types.js";

const STRING = library("String");
const BOOLEAN = library("boolean");

export function readExpression(reader: TreeReader, node: SyntaxNode, expected: Term): Term {
  const { facts, text } = reader;
  const [first, second] = node.children;
  switch (node.type) {
    case "identifier":
      return reader.reference(node);
    case "this":
    case "super":
      return facts.receiver(node.type);
    case "field_access": {
      const object = reader.expression(first);
      const field = node.get("field") ?? node;
      return field.type === "this" ? object.instance() : facts.reference(object.member(text.of(field)), field.start);
    }
    case "method_invocation":
      return readInvocation(reader, node);
    case "object_creation_expression": {
      const written = node.get("type");
      if (first !== written) reader.expression(first);
      const type = readType(reader, written);
      const made = reader.call(type.asClass(), node.itemsOf("arguments"), written && typeName(written));
      const body = node.ofType("class_body");
      return body ? readAnonymousClass(reader, body, type) : made;
    }
    case "explicit_constructor_invocation": {
      const keyword = node.get("constructor") ?? node;
      const type =
        keyword.type === "super" ? (facts.enclosingClass()?.bases?.[0] ?? library("Object")) : facts.receiver();
      return reader.call(type.asClass(), node.itemsOf("arguments"), keyword);
    }
    case "method_reference": {
      const scope = first && /type/.test(first.type) ? readType(reader, first).asClass() : reader.expression(first);
      const name = second && node.children.at(-1);
      if (!name) return facts.reference(scope.member("<init>"), node.start, "new");
      return facts.reference(scope.member(`${text.of(name)}()`), name.start, text.of(name));
    }
    case "lambda_expression":
      return readLambda(reader, node, expected);
    case "string_literal":
      return reader.string(node, STRING);
    case "character_literal":
      return library("char");
    case "true":
    case "false":
      return BOOLEAN;
    case "null_literal":
      return NOTHING;
    case "class_literal":
      return builtin("Class", readType(reader, first));
    case "parenthesized_expression":
    case "update_expression":
    case "unary_expression":
      return reader.expression(first, expected);
    case "cast_expression": {
      const type = readType(reader, node.get("type"));
      reader.expression(node.get("value"), type);
      return type;
    }
    case "instanceof_expression": {
      reader.expression(first);
      const type = readType(reader, node.get("right"));
      const name = node.get("name");
      // The variable may be in scope after the `if` too, when that leaves early.
      const scope = facts.scope.kind === "block" ? facts.scope.parent : undefined;
      if (name) facts.bind(text.of(name), type, name.end, { typed: true }, scope);
      return BOOLEAN;
    }
    case "binary_expression": {
      const left = reader.expression(first);
      const right = reader.expression(second);
      if (isComparison(reader.operator(first, second))) return BOOLEAN;
      return left === STRING || right === STRING ? STRING : firstKnown(left, right);
    }
    case "ternary_expression":
      reader.expression(first);
      return union(reader.expressions([node.get("consequence"), node.get("alternative")], expected));
    case "assignment_expression": {
      const target = reader.expression(first);
      reader.expression(second, target);
      return target;
    }
    case "array_access":
      reader.expression(second);
      return reader.expression(first).element();
    case "array_creation_expression": {
      const sizes = node.allOfType("dimensions_expr");
      reader.expressions([...sizes, node.get("value")]);
      const sized = sizes.reduce(arrayOf, readType(reader, node.get("type")));
      return withDimensions(reader, sized, node.ofType("dimensions"));
    }
    case "switch_expression":
      readSwitch(reader, node);
      return UNKNOWN;
    case "local_variable_declaration":
      readVariables(reader, node, false);
      return UNKNOWN;
    case "type_pattern":
      if (second) reader.bindTyped(second, readType(reader, first), node.end);
      return UNKNOWN;
    case "element_value_pair":
      return reader.expression(node.get("value"));
    default:
      if (node.type.endsWith("integer_literal")) return library(/l$/i.test(text.of(node)) ? "long" : "int");
      if (node.type.endsWith("point_literal")) return library(/f$/i.test(text.of(node)) ? "float" : "double");
      return reader.parts(node);
  }
}

function readLambda(reader: TreeReader, node: SyntaxNode, expected: Term): Term {
  const list = node.get("parameters") ?? node;
  const inferParameter = (name: SyntaxNode, index: number): ReadParameter => {
    reader.bindTyped(name, expected.parameter(index), list.start);
    return { name: reader.text.of(name), value: UNKNOWN };
  };
  return reader.lambda(node, expected, (draft): undefined => {
    const names = list.type === "identifier" ? [list] : list.children;
    const isTyped = list.type === "formal_parameters";
    reader.setParameters(draft, isTyped ? readParameters(reader, list) : names.map(inferParameter));
  });
}

function readInvocation(reader: TreeReader, node: SyntaxNode): Term {
  const object = node.get("object");
  const name = node.get("name") ?? node;
  const key = `${reader.text.of(name)}()`;
  const callee = object ? reader.expression(object).member(key) : reader.facts.name(key, name.start);
  const typeArguments = node.itemsOf("type_arguments").map((type) => readType(reader, type));
  const result = reader.call(callee.specialize(typeArguments), node.itemsOf("arguments"), name);
  return key === "toString()" || (key === "format()" && callee.operands[0]?.label === "String") ? STRING : result;
}
