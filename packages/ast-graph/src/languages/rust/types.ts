import { enclosingNamespace } from "../../facts/facts-builder.js";
import { typeKey } from "../../facts/lexical-scope.js";
import { builtin, intersection, library, moduleNamed, NOTHING, type Term, tuple, UNKNOWN } from "../../facts/terms.js";
import type { SyntaxNode, TreeReader } from "../tree-reader.js";

/** Fields are apart from methods. */
export const fieldKey = (name: string): string => `.${name}`;

export function lastName(node: SyntaxNode): SyntaxNode {
  const inner = node.get("name") ?? node.get("field") ?? node.get("function") ?? node.get("type") ?? node.get("trait");
  return inner ? lastName(inner) : node;
}

/** What a path names. Its last name is not recorded as a reference. `prefix` is the path of a `use` list around it. */
export function readPath(reader: TreeReader, node: SyntaxNode, isType = false, prefix?: Term): Term {
  const { facts } = reader;
  const written = reader.nameOf(node);
  switch (node.type) {
    case "scoped_identifier":
    case "scoped_type_identifier": {
      const path = node.get("path");
      if (!path) return moduleNamed(written);
      const scope = readPath(reader, path, true, prefix);
      if (written === "super") return moduleNamed(scope.operator === "module" ? `${scope.label}::super` : "super");
      return (/^(name|member)$/.test(scope.operator) ? facts.reference(scope, path.end - 1) : scope).member(written);
    }
    case "generic_type":
    case "generic_type_with_turbofish":
    case "generic_function":
      return readPath(reader, node.children[0] ?? node, isType).specialize(readTypeArguments(reader, node));
    case "bracketed_type":
      return readType(reader, node.children[0]?.get("type") ?? node.children[0]).asClass();
    case "crate":
      return moduleNamed("crate");
    case "self":
      return prefix ?? enclosingNamespace(facts.scope.owner).term;
    case "super": {
      const { parent } = enclosingNamespace(facts.scope.owner);
      return parent ? enclosingNamespace(parent).term : moduleNamed("super");
    }
    default:
      if (prefix) return prefix.member(written);
      if (written === "Self") return facts.receiver().asClass();
      return facts.name(written, node.start, isType ? typeKey(written) : written);
  }
}

export function readTypeArguments(reader: TreeReader, generic: SyntaxNode): Term[] {
  const written = generic.itemsOf("type_arguments").filter(({ type }) => type !== "lifetime");
  // `Iterator<Item = T>` is read as `Iterator<T>`.
  return written.map((each) => readType(reader, each.type === "type_binding" ? each.get("type") : each));
}

/** A value of the type that a node names. A reference counts as what it refers to. */
export function readType(reader: TreeReader, node: SyntaxNode | undefined): Term {
  const read = (child: SyntaxNode | undefined): Term => readType(reader, child);
  switch (node?.type) {
    case "type_identifier":
    case "scoped_type_identifier":
    case "generic_type": {
      const name = node.type === "generic_type" ? (node.children[0] ?? node) : node;
      if (reader.text.of(name) === "_") return UNKNOWN;
      const type = readPath(reader, name, true);
      if (type.operator !== "class-of") reader.facts.reference(type, lastName(name).start);
      return type.instance(...readTypeArguments(reader, node));
    }
    case "primitive_type":
      return library(reader.text.of(node));
    case "reference_type":
    case "pointer_type":
    case "higher_ranked_trait_bound":
      return read(node.get("type"));
    case "dynamic_type":
    case "abstract_type":
      return read(node.get("trait"));
    case "bounded_type":
    case "trait_bounds":
      return intersection(node.children.filter(({ type }) => !/lifetime|removed/.test(type)).map(read));
    case "array_type":
      return builtin("Vec", read(node.get("element")));
    case "tuple_type":
      return node.children.length === 1 ? read(node.children[0]) : tuple(node.children.map(read));
    case "unit_type":
    case "never_type":
      return NOTHING;
    case "function_type":
      return reader.facts.functionType(node.itemsOf("parameters").map(read), read(node.get("return_type")));
    default:
      return UNKNOWN;
  }
}

/** Declares an item's type parameters in the current scope, with the bounds of its `where` clause too. */
export function readTypeParameters(reader: TreeReader, item: SyntaxNode): Term[] {
  const { facts, text } = reader;
  const written = item.itemsOf("type_parameters").filter(({ type }) => /^(type|const)_parameter$/.test(type));
  const predicates = item.ofType("where_clause")?.children ?? [];
  return written.map((node) => {
    const name = reader.nameOf(node);
    const own = [node, ...predicates.filter((predicate) => text.excerpt(predicate.get("left")) === name)];
    const bounds = own.flatMap((each) => each.get("bounds") ?? []).map((bound) => readType(reader, bound));
    const bound = bounds.length > 0 ? intersection(bounds) : undefined;
    const fallback = node.get("default_type");
    return facts.typeParameter(typeKey(name), bound, fallback && readType(reader, fallback));
  });
}
