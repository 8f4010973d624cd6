import type { SyntaxNode } from "../../extraction/syntax-node.js";
import { ELEMENT } from "../../facts/semantics.js";
import {
  builtin,
  classOf,
  firstKnown,
  instance,
  library,
  member,
  NOTHING,
  parameterOf,
  specialize,
  type Term,
  UNKNOWN,
  union,
} from "../../facts/terms.js";
import type { TreeReader } from "../tree-reader.js";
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
      const [object, field = node] = [reader.expression(first), node.get("field")];
      return field.type === "this" ? instance(object) : facts.reference(member(object, text.of(field)), field.start);
    }
    case "method_invocation":
      return readInvocation(reader, node);
    case "object_creation_expression": {
      const written = node.get("type");
      if (first !== written) reader.expression(first);
      const type = readType(reader, written);
      const made = reader.call(classOf(type), node.get("arguments")?.children ?? [], written && typeName(written));
      const body = node.ofType("class_body");
      return body ? readAnonymousClass(reader, body, type) : made;
    }
    case "explicit_constructor_invocation": {
      const keyword = node.get("constructor") ?? node;
      const type =
        keyword.type === "super" ? (facts.enclosingClass()?.bases?.[0] ?? library("Object")) : facts.receiver();
      return reader.call(classOf(type), node.get("arguments")?.children ?? [], keyword);
    }
    case "method_reference": {
      const scope = first && /type/.test(first.type) ? classOf(readType(reader, first)) : reader.expression(first);
      const name = node.children.length > 1 ? node.children.at(-1) : undefined;
      return facts.reference(
        member(scope, name ? `${text.of(name)}()` : "<init>"),
        (name ?? node).start,
        name ? text.of(name) : "new",
      );
    }
    case "lambda_expression":
      return reader.lambda(node.get("body"), expected, (draft) => {
        const list = node.get("parameters") ?? node;
        if (list.type === "formal_parameters") return void reader.setParameters(draft, readParameters(reader, list));
        const names = (list.type === "identifier" ? [list] : list.children).map((name) => text.of(name));
        for (const [index, name] of names.entries())
          facts.bind(name, parameterOf(expected, index), list.start, { typed: true });
        return void reader.setParameters(
          draft,
          names.map((name) => ({ name, value: UNKNOWN })),
        );
      });
    case "string_literal":
      return STRING;
    case "character_literal":
      return library("char");
    case "true":
    case "false":
      return BOOLEAN;
    case "null_literal":
      return NOTHING;
    case "class_literal":
      return instance(builtin("Class"), readType(reader, first));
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
      const [type, name] = [readType(reader, node.get("right")), node.get("name")];
      // The variable may be in scope after the `if` too, when that leaves early.
      if (name)
        facts.bind(
          text.of(name),
          type,
          name.end,
          { typed: true },
          facts.scope.kind === "block" ? facts.scope.parent : undefined,
        );
      return BOOLEAN;
    }
    case "binary_expression": {
      const [left, right] = [reader.expression(first), reader.expression(second)];
      const operator = first && second ? reader.operator(first, second) : "";
      if (/^([=!<>]=|[<>]|&&|\|\|)$/.test(operator)) return BOOLEAN;
      return left === STRING || right === STRING ? STRING : firstKnown(left, right);
    }
    case "ternary_expression":
      reader.expression(first);
      return union(
        [node.get("consequence"), node.get("alternative")].map((branch) => reader.expression(branch, expected)),
      );
    case "assignment_expression": {
      const target = reader.expression(first);
      reader.expression(second, target);
      return target;
    }
    case "array_access":
      reader.expression(second);
      return member(reader.expression(first), ELEMENT);
    case "array_creation_expression": {
      const sizes = node.children.filter(({ type }) => type === "dimensions_expr");
      for (const part of [...sizes, node.get("value")]) reader.expression(part);
      return withDimensions(
        reader,
        sizes.reduce(arrayOf, readType(reader, node.get("type"))),
        node.ofType("dimensions"),
      );
    }
    case "switch_expression":
      readSwitch(reader, node);
      return UNKNOWN;
    case "local_variable_declaration":
      readVariables(reader, node, false);
      return UNKNOWN;
    case "type_pattern":
      if (second) facts.bind(text.of(second), readType(reader, first), node.end, { typed: true });
      return UNKNOWN;
    case "element_value_pair":
      return reader.expression(node.get("value"));
    default:
      if (node.type.endsWith("integer_literal")) return library(/l$/i.test(text.of(node)) ? "long" : "int");
      if (node.type.endsWith("point_literal")) return library(/f$/i.test(text.of(node)) ? "float" : "double");
      return reader.parts(node);
  }
}

function readInvocation(reader: TreeReader, node: SyntaxNode): Term {
  const [object, name = node] = [node.get("object"), node.get("name")];
  const key = `${reader.text.of(name)}()`;
  const callee = object ? member(reader.expression(object), key) : reader.facts.name(key, name.start);
  const typeArguments = node.get("type_arguments")?.children.map((type) => readType(reader, type)) ?? [];
  const result = reader.call(specialize(callee, typeArguments), node.get("arguments")?.children ?? [], name);
  return key === "toString()" || (key === "format()" && callee.operands[0]?.label === "String") ? STRING : result;
}
