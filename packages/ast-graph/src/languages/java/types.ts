import { typeKey } from "../../facts/lexical-scope.js";
import { builtin, intersection, library, NOTHING, type Term, UNKNOWN } from "../../facts/terms.js";
import type { SyntaxNode, TreeReader } from "../tree-reader.js";

export const arrayOf = (element: Term): Term => builtin("__Array", element);

export function withDimensions({ text }: TreeReader, type: Term, dimensions: SyntaxNode | undefined): Term {
  return dimensions ? [...text.of(dimensions).matchAll(/\[/g)].reduce(arrayOf, type) : type;
}

/** `var`, or Lombok's `val`. */
export function isInferredType({ text }: TreeReader, node: SyntaxNode | undefined): boolean {
  return /^va[rl]$/.test(text.excerpt(node) ?? "");
}

export function typeName(node: SyntaxNode): SyntaxNode {
  if (node.type !== "generic_type" && node.type !== "scoped_type_identifier") return node;
  const inner = node.children.at(node.type === "generic_type" ? 0 : -1);
  return inner ? typeName(inner) : node;
}

/** A value of the type that a node names. */
export function readType(reader: TreeReader, node: SyntaxNode | undefined): Term {
  switch (node?.type) {
    case "void_type":
      return NOTHING;
    case "integral_type":
    case "floating_point_type":
    case "boolean_type":
      return library(reader.text.of(node));
    case "array_type":
      return withDimensions(reader, readType(reader, node.get("element")), node.get("dimensions"));
    case "generic_type":
      return readName(reader, node.children[0] ?? node).instance(
        ...(node.children[1]?.children.map((argument) => readType(reader, argument)) ?? []),
      );
    case "type_identifier":
    case "scoped_type_identifier":
      return readName(reader, node).instance();
    case "wildcard":
    case "annotated_type":
      return readType(reader, node.children.at(-1));
    default:
      return UNKNOWN;
  }
}

function readName(reader: TreeReader, node: SyntaxNode): Term {
  const [scope] = node.children;
  if (!scope) return reader.reference(node, typeKey(reader.text.of(node)));
  if (node.type === "generic_type") return readName(reader, scope);
  const name = typeName(node);
  return reader.facts.reference(readName(reader, scope).member(reader.text.of(name)), name.start);
}

/** Declares the type parameters in the current scope. */
export function readTypeParameters(reader: TreeReader, list: SyntaxNode | undefined): Term[] | undefined {
  return list?.children.map((node) => {
    const name = reader.text.of(node.ofType("type_identifier") ?? node);
    const bounds = node.ofType("type_bound")?.children.map((bound) => readType(reader, bound));
    return reader.facts.typeParameter(typeKey(name), bounds && intersection(bounds));
  });
}

/** A type without its package and type arguments. A type variable's erasure is not written, so all count as one. */
export function erased(type: string): string {
  return type.replace(/<.*>|\w+\.(?=\w)/g, "").replace(/^[A-Z]\d?\b/, "?");
}
