import type { SyntaxNode } from "../../extraction/syntax-node.js";
import { builtin, instance, library, member, NOTHING, Term, UNKNOWN } from "../../facts/terms.js";
import type { TreeReader } from "../tree-reader.js";

export const arrayOf = (element: Term): Term => instance(builtin("__Array"), element);

/** Local types and variables may share a name. */
export const typeKey = (name: string): string => `type ${name}`;

export function withDimensions({ text }: TreeReader, type: Term, dimensions: SyntaxNode | undefined): Term {
  return dimensions ? [...text.of(dimensions).matchAll(/\[/g)].reduce(arrayOf, type) : type;
}

export function typeName(node: SyntaxNode): SyntaxNode {
  const inner =
    node.type === "generic_type"
      ? node.children[0]
      : node.type === "scoped_type_identifier"
        ? node.children.at(-1)
        : undefined;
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
      return instance(
        readName(reader, node.children[0] ?? node),
        ...(node.children[1]?.children.map((argument) => readType(reader, argument)) ?? []),
      );
    case "type_identifier":
    case "scoped_type_identifier":
      return instance(readName(reader, node));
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
  return reader.facts.reference(member(readName(reader, scope), reader.text.of(name)), name.start);
}

/** Declares the type parameters in the current scope. */
export function readTypeParameters(reader: TreeReader, list: SyntaxNode | undefined): Term[] | undefined {
  const declared = list?.children.map((node) => {
    const name = reader.text.of(node.ofType("type_identifier") ?? node);
    return { node, draft: reader.facts.typeParameter(name, typeKey(name)) };
  });
  return declared?.map(({ node, draft }) => {
    const bounds = node.ofType("type_bound")?.children.map((bound) => readType(reader, bound));
    if (bounds) draft.value = new Term("intersection", "", bounds);
    return draft.term;
  });
}
