import { builtin, library, NOTHING, type Term, tuple, UNKNOWN } from "../../facts/terms.js";
import type { Draft, ReadParameter, SyntaxNode, TreeReader } from "../tree-reader.js";

/** A slice, map or channel. `first` is what a `range` with one variable gives. */
const container = (first: Term, element: Term): Term => builtin("__container", first, element);
const sliceOf = (element: Term): Term => container(library("int"), element);

export function typeName(node: SyntaxNode): SyntaxNode {
  const isWrapped = node.type === "pointer_type" || node.type === "parenthesized_type";
  const inner = isWrapped ? node.children[0] : (node.get("name") ?? node.get("type"));
  return inner ? typeName(inner) : node;
}

/** A value of the type that a node names. A pointer counts as what it points to. */
export function readType(reader: TreeReader, node: SyntaxNode | undefined): Term {
  const { facts, text } = reader;
  const read = (child: SyntaxNode | undefined): Term => readType(reader, child);
  switch (node?.type) {
    case "type_identifier":
    case "identifier":
      return text.of(node) === "any" ? UNKNOWN : reader.reference(node).instance();
    case "qualified_type":
    case "selector_expression": {
      const [scope = node, name = node] = node.children;
      return facts.reference(reader.name(scope).member(text.of(name)), name.start).instance();
    }
    case "generic_type": {
      const [generic = UNKNOWN] = read(node.get("type")).operands;
      return generic.instance(...node.itemsOf("type_arguments").map(read));
    }
    case "pointer_type":
    case "parenthesized_type":
    case "type_elem":
    case "type_constraint":
      return node.children.length === 1 ? read(node.children[0]) : UNKNOWN;
    case "slice_type":
    case "array_type":
    case "implicit_length_array_type":
      return sliceOf(read(node.get("element")));
    case "map_type":
      return container(read(node.get("key")), read(node.get("value")));
    case "channel_type": {
      const element = read(node.get("value"));
      return container(element, element);
    }
    case "function_type": {
      const signature = facts.declare("function");
      facts.inside(signature, "function", () => readSignature(reader, signature, node));
      return signature.term;
    }
    case "struct_type":
    case "interface_type": {
      if (node.type === "interface_type" && node.children.length === 0) return UNKNOWN;
      const object = facts.declare("object");
      readMembers(reader, object, node);
      return object.term;
    }
    default:
      return UNKNOWN;
  }
}

/** The fields of a struct or the methods of an interface. What is embedded becomes a base. */
export function readMembers(reader: TreeReader, owner: Draft, node: SyntaxNode): void {
  const { facts, text } = reader;
  const is_inline = !owner.symbol || undefined;
  const embed = (type: Term, written: SyntaxNode): void => {
    owner.bases = [...(owner.bases ?? []), type];
    if (owner.symbol) owner.symbol.bases = [...(owner.symbol.bases ?? []), text.excerpt(written)];
  };
  facts.inside(owner, "members", () => {
    for (const entry of (node.ofType("field_declaration_list") ?? node).children) {
      const written = entry.get("type");
      if (entry.type === "method_elem") {
        const details = { is_declaration: true, is_inline } as const;
        const method = reader.define("method", reader.nameOf(entry), entry, undefined, details);
        facts.inside(method, "function", () => readSignature(reader, method, entry));
      } else if (entry.type === "type_elem") {
        if (entry.children.length === 1) embed(readType(reader, entry), entry);
      } else if (written) {
        const value = readType(reader, written);
        const names = entry.all("name");
        if (names.length === 0) embed(value, written);
        for (const name of names.length > 0 ? names : [typeName(written)]) {
          const details = { type: text.excerpt(written), is_inline };
          Object.assign(reader.define("field", text.of(name), entry, undefined, details), { value, typed: true });
        }
      }
    }
  });
}

export function readTypeParameters(reader: TreeReader, list: SyntaxNode | undefined): Term[] | undefined {
  const { facts, text } = reader;
  return list?.children.flatMap((node) =>
    node.all("name").map((name) => facts.typeParameter(text.of(name), readType(reader, node.get("type")))),
  );
}

/** Reads parameters and results into a declaration, binds their names in the current scope and returns the result. */
export function readSignature(reader: TreeReader, draft: Draft, node: SyntaxNode): Term {
  const result = node.get("result");
  // A parameter is not in scope in the types of the others.
  const from = (result ?? node.get("parameters") ?? node).end;
  reader.setParameters(draft, readList(reader, node.get("parameters"), from));
  if (result?.type === "parameter_list") {
    const results = readList(reader, result, from).map(({ value }) => value);
    draft.value = results.length > 1 ? tuple(results) : (results[0] ?? NOTHING);
  } else {
    draft.value = result ? readType(reader, result) : NOTHING;
  }
  if (draft.symbol) draft.symbol.type = reader.text.excerpt(result);
  return draft.value;
}

function readList(reader: TreeReader, list: SyntaxNode | undefined, from: number): ReadParameter[] {
  return (list?.children ?? []).flatMap((node) => {
    const rest = node.type.startsWith("variadic") || undefined;
    const value = readType(reader, node.get("type"));
    const names = node.all("name").map((name) => reader.text.of(name));
    for (const name of names) reader.facts.bind(name, rest ? sliceOf(value) : value, from, { typed: true });
    const type = `${rest ? "..." : ""}${reader.text.excerpt(node.get("type"))}`;
    return (names.length > 0 ? names : [""]).map((name) => ({ name, value, type, rest }));
  });
}
