import { builtin, library, NOTHING, Term, UNKNOWN } from "../../facts/terms.js";
import type { SyntaxNode, TreeReader } from "../tree-reader.js";
import { readTypeDefinition } from "./classes.js";
import { readDeclaredType } from "./declarators.js";

export const pointerTo = (type: Term): Term => builtin("__pointer", type);
export const constant = (value: Term): Term => (value === UNKNOWN ? value : new Term("const", "", [value]));

/** A possibly qualified name, taken apart. */
interface Path {
  term: Term;
  /** Its last identifier. */
  name: SyntaxNode;
  typeArguments: Term[];
}

export function nameText({ text }: TreeReader, name: SyntaxNode): string {
  const written = text.of(name);
  if (name.type === "operator_cast") return written.slice(0, written.indexOf("(")).trim();
  const maySpace = name.type === "operator_name" || name.type === "destructor_name";
  return maySpace ? written.replace(/\s+(?=\W)|(?<=\W)\s+/g, "") : written;
}

export function lastName(node: SyntaxNode): SyntaxNode {
  const inner = /^(qualified_identifier|template_\w+)$/.test(node.type) ? node.get("name") : undefined;
  return inner ? lastName(inner) : node;
}

/** Reads `a::B<T>::c`. Its scopes are recorded as references; its last name is left to the caller. */
export function readPath(reader: TreeReader, node: SyntaxNode, scope?: Term): Path {
  const { facts } = reader;
  const inner = node.get("name") ?? node.children[0];
  if (node.type === "qualified_identifier" && inner) {
    const written = node.get("scope");
    if (!written) return readPath(reader, inner, scope ?? new Term("namespace"));
    const outer = readPath(reader, written, scope);
    return readPath(reader, inner, facts.reference(outer.term, outer.name.start).specialize(outer.typeArguments));
  }
  if (node.type.startsWith("template_") && inner) {
    const typeArguments = node.itemsOf("arguments").map((argument) => readTypeOrValue(reader, argument));
    return { ...readPath(reader, inner, scope), typeArguments };
  }
  if (node.type === "dependent_name" && inner) return readPath(reader, inner, scope);
  const name = nameText(reader, node);
  return { term: scope ? scope.member(name) : facts.name(name, node.start), name: node, typeArguments: [] };
}

function readTypeOrValue(reader: TreeReader, node: SyntaxNode): Term {
  if (node.type === "type_descriptor") return readDeclaredType(reader, node);
  reader.expression(node);
  return UNKNOWN;
}

/** A value of the type that a specifier names; undefined for `auto`. */
export function readType(reader: TreeReader, node: SyntaxNode | undefined): Term | undefined {
  switch (node?.type) {
    case undefined:
    case "placeholder_type_specifier":
      return undefined;
    case "primitive_type":
    case "sized_type_specifier":
      return reader.text.of(node) === "void" ? NOTHING : library(reader.text.of(node));
    case "class_specifier":
    case "struct_specifier":
    case "union_specifier":
    case "enum_specifier":
      return node.get("body")
        ? readTypeDefinition(reader, node, node)
        : (readType(reader, node.get("name")) ?? UNKNOWN);
    case "decltype":
      return reader.expression(node.children[0]);
    case "dependent_type":
      return readType(reader, node.children[0]);
    case "type_identifier":
    case "identifier":
    case "qualified_identifier":
    case "template_type": {
      const { term, name, typeArguments } = readPath(reader, node);
      return reader.facts.reference(term, name.start).instance(...typeArguments);
    }
    default:
      return UNKNOWN;
  }
}

export function hasWord({ text }: TreeReader, node: SyntaxNode, word: string): boolean {
  return node.children.some(
    (child) => /^(type_qualifier|storage_class_specifier)$/.test(child.type) && text.of(child) === word,
  );
}

/** The type that a declaration's specifiers give, before its declarators add to it. */
export function readSpecifiers(reader: TreeReader, node: SyntaxNode): Term | undefined {
  const type = readType(reader, node.get("type"));
  return type?.operator === "instance" && hasWord(reader, node, "const") ? constant(type) : type;
}
