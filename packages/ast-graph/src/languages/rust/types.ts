import type { SyntaxNode } from "../../extraction/syntax-node.js";
import type { Draft } from "../../facts/draft.js";
import {
  builtin,
  classOf,
  instance,
  library,
  member,
  moduleNamed,
  NOTHING,
  specialize,
  Term,
  tuple,
  UNKNOWN,
} from "../../facts/terms.js";
import type { TreeReader } from "../tree-reader.js";

/** Fields are apart from methods, and local types from variables. */
export const fieldKey = (name: string): string => `.${name}`;
export const typeKey = (name: string): string => `type ${name}`;

export function lastName(node: SyntaxNode): SyntaxNode {
  const inner = node.get("name") ?? node.get("field") ?? node.get("function") ?? node.get("type") ?? node.get("trait");
  return inner ? lastName(inner) : node;
}

function enclosingModule(draft: Draft): Draft {
  return draft.parent && draft.kind !== "namespace" ? enclosingModule(draft.parent) : draft;
}

/** What a path names. Its last name is not recorded as a reference. `prefix` is the path of a `use` list around it. */
export function readPath(reader: TreeReader, node: SyntaxNode, isType = false, prefix?: Term): Term {
  const { facts, text } = reader;
  const written = text.of(node.get("name") ?? node);
  switch (node.type) {
    case "scoped_identifier":
    case "scoped_type_identifier": {
      const path = node.get("path");
      if (!path) return moduleNamed(written);
      const scope = readPath(reader, path, true, prefix);
      return written === "super"
        ? moduleNamed("super")
        : member(/^(name|member)$/.test(scope.operator) ? facts.reference(scope, path.end - 1) : scope, written);
    }
    case "generic_type":
    case "generic_type_with_turbofish":
    case "generic_function":
      return specialize(readPath(reader, node.children[0] ?? node, isType), readTypeArguments(reader, node));
    case "bracketed_type":
      return classOf(readType(reader, node.children[0]?.get("type") ?? node.children[0]));
    case "crate":
      return moduleNamed("crate");
    case "self":
      return prefix ?? enclosingModule(facts.scope.owner).term;
    case "super": {
      const { parent } = enclosingModule(facts.scope.owner);
      return parent ? enclosingModule(parent).term : moduleNamed("super");
    }
    default:
      if (prefix) return member(prefix, written);
      return written === "Self"
        ? classOf(facts.receiver())
        : facts.name(written, node.start, isType ? typeKey(written) : written);
  }
}

export function readTypeArguments(reader: TreeReader, generic: SyntaxNode): Term[] {
  const written = generic.get("type_arguments")?.children.filter(({ type }) => type !== "lifetime") ?? [];
  // `Iterator<Item = T>` is read as `Iterator<T>`.
  return written.map((argument) =>
    readType(reader, argument.type === "type_binding" ? argument.get("type") : argument),
  );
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
      return instance(type, ...readTypeArguments(reader, node));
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
      return new Term("intersection", "", node.children.filter(({ type }) => !/lifetime|removed/.test(type)).map(read));
    case "array_type":
      return instance(builtin("Vec"), read(node.get("element")));
    case "tuple_type":
      return node.children.length === 1 ? read(node.children[0]) : tuple(node.children.map(read));
    case "unit_type":
    case "never_type":
      return NOTHING;
    case "function_type": {
      const parameters = node.get("parameters")?.children.map((type) => ({ name: "", value: read(type) })) ?? [];
      return Object.assign(reader.facts.declare("function"), { parameters, value: read(node.get("return_type")) }).term;
    }
    default:
      return UNKNOWN;
  }
}

/** Declares an item's type parameters in the current scope, with the bounds of its `where` clause too. */
export function readTypeParameters(reader: TreeReader, item: SyntaxNode): Term[] {
  const { facts, text } = reader;
  const written =
    item.get("type_parameters")?.children.filter(({ type }) => /^(type|const)_parameter$/.test(type)) ?? [];
  const names = written.map((node) => text.of(node.get("name") ?? node));
  const drafts = names.map((name) => facts.typeParameter(name, typeKey(name)));
  const predicates = item.ofType("where_clause")?.children ?? [];
  return drafts.map((draft, index) => {
    const own = [
      written[index],
      ...predicates.filter((predicate) => text.excerpt(predicate.get("left")) === names[index]),
    ];
    const bounds = own.flatMap((node) => node?.get("bounds") ?? []).map((bound) => readType(reader, bound));
    if (bounds.length > 0) draft.value = new Term("intersection", "", bounds);
    const fallback = written[index]?.get("default_type");
    if (fallback) draft.asType = readType(reader, fallback);
    return draft.term;
  });
}
