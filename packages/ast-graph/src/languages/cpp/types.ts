import { builtin, library, NOTHING, Term, UNKNOWN } from "../../facts/terms.js";
import type { Maybe, ReadParameter, SyntaxNode, TreeReader } from "../tree-reader.js";
import { readTypeDefinition } from "./classes.js";

export const pointerTo = (type: Term): Term => builtin("__pointer", type);
export const constant = (value: Term): Term => (value === UNKNOWN ? value : new Term("const", "", [value]));

/** A possibly qualified name, taken apart. */
export interface Path {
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

export interface Declarator {
  name: SyntaxNode | undefined;
  /** For a function, that of its result. */
  type: Term;
  /** Set if the name is declared as a function, and not as a pointer to one. */
  function: SyntaxNode | undefined;
}

export function readDeclarator(reader: TreeReader, outermost: Maybe<SyntaxNode>, base: Term): Declarator {
  let type = base;
  let pending: SyntaxNode | undefined;
  let node = outermost ?? undefined;
  while (node?.type.endsWith("declarator") && node.type !== "structured_binding_declarator") {
    if (node.type.endsWith("function_declarator")) {
      pending = node;
    } else if (/(pointer|array)_declarator$/.test(node.type)) {
      reader.expression(node.get("size"));
      type = pending ? reader.facts.functionType([], type) : pointerTo(type);
      pending = undefined;
    }
    node = innerDeclarator(node);
  }
  return { name: node, type, function: pending };
}

export function lastName(node: SyntaxNode): SyntaxNode {
  const inner = /^(qualified_identifier|template_\w+)$/.test(node.type) ? node.get("name") : undefined;
  return inner ? lastName(inner) : node;
}

export function innerDeclarator(node: SyntaxNode): SyntaxNode | undefined {
  const inner = node.get("declarator");
  if (inner || /(function|array)_declarator$/.test(node.type)) return inner;
  return node.children.find(({ type }) => /declarator$|identifier$|^operator_name$/.test(type));
}

/** The whole type of a type descriptor or of a declaration with one declarator. */
export function readDeclaredType(reader: TreeReader, node: SyntaxNode | undefined): Term {
  return node ? readDeclarator(reader, node.get("declarator"), readSpecifiers(reader, node) ?? UNKNOWN).type : UNKNOWN;
}

/** Reads a parameter list and binds its names in the current scope. */
export function readParameters(reader: TreeReader, list: SyntaxNode | undefined): ReadParameter[] {
  const { text } = reader;
  const parameters: ReadParameter[] = [];
  for (const node of list?.children ?? []) {
    if (!node.type.endsWith("parameter_declaration") || text.of(node) === "void") continue;
    const { name, type } = readDeclarator(reader, node.get("declarator"), readSpecifiers(reader, node) ?? UNKNOWN);
    const fallback = node.get("default_value");
    reader.expression(fallback);
    const end = (node.get("declarator") ?? node.get("type") ?? node).end;
    const around = text.between(node.start, name?.start ?? end) + text.between(name?.end ?? end, end);
    const written = around.replace(/\/\*.*?\*\//g, "").replace(/\s+/g, " ");
    reader.bindTyped(name, type, node.end);
    parameters.push({
      name: name ? text.of(name) : "",
      value: type,
      type: written.trim(),
      default: text.excerpt(fallback),
      optional: fallback && true,
      rest: node.type.startsWith("variadic") || undefined,
    });
  }
  const isVariadic = list && !parameters.at(-1)?.rest && /\.\.\.\s*\)$/.test(text.of(list));
  if (isVariadic) parameters.push({ name: "...", value: UNKNOWN, rest: true });
  return parameters;
}

/** The same for a prototype and its definition, however each spells the types. */
export function overloadKey(parameters: ReadParameter[], isConst: boolean): string {
  const types = parameters.map(({ type = "..." }) => {
    const plain = type
      .replace(/\[\[.*?\]\]|\w*::|\b(struct|enum|typename|restrict|register)\b/g, "")
      .replace(/\[[^\]]*\]/, "*")
      .replace(/\(.*/, "()");
    const isConstTarget = /\bconst\b.*[*&]/.test(plain);
    return (isConstTarget ? "const " : "") + plain.replace(/\bconst\b|\s/g, "");
  });
  return types.join() + (isConst ? " const" : "");
}
