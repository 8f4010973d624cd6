import { type Term, UNKNOWN } from "../../facts/terms.js";
import type { Maybe, ReadParameter, SyntaxNode, TreeReader } from "../tree-reader.js";
import { lastName, pointerTo, readSpecifiers } from "./types.js";

interface Declarator {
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

/** Declarators that leave a function a function, where a pointer or an array would not. */
const TRANSPARENT = /^(parenthesized|attributed|init)_declarator$/;

/** The name that a declarator declares and its parameter list, found without reading any type. */
export function functionParts(declarator: Maybe<SyntaxNode>): { name: SyntaxNode; signature: SyntaxNode } | undefined {
  let signature: SyntaxNode | undefined;
  let node = declarator;
  for (; node?.type.endsWith("declarator"); node = innerDeclarator(node)) {
    if (node.type === "function_declarator") signature = node;
    else if (!TRANSPARENT.test(node.type)) signature = undefined;
  }
  const cast = node && lastName(node);
  if (cast?.type === "operator_cast") signature = cast.get("declarator");
  return node && signature ? { name: node, signature } : undefined;
}

function innerDeclarator(node: SyntaxNode): SyntaxNode | undefined {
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
