import type { SyntaxNode } from "../../extraction/syntax-node.js";
import type { Draft } from "../../facts/draft.js";
import type { Span } from "../../facts/source-text.js";
import { instance, type Term, UNKNOWN } from "../../facts/terms.js";
import type { TreeReader } from "../tree-reader.js";
import { lastName, readDeclaredType, readPath, readType } from "./types.js";

/** A `template <...>` header, which belongs to the declaration after it. */
export interface Outer extends Span {
  templates?: SyntaxNode[];
  /** The name that a typedef gives to an unnamed type. */
  typedefName?: string | undefined;
}

export function readTemplateParameters(reader: TreeReader, { templates = [] }: Outer): Term[] | undefined {
  const lists = templates.map((list) =>
    list.children.map((node) => {
      const name = node.get("name") ?? node.get("declarator") ?? node.children.at(-1) ?? node;
      const parameter = reader.facts.typeParameter(reader.text.of(name));
      if (node.get("default_type")) parameter.asType = readType(reader, node.get("default_type"));
      if (node.get("type")) readDeclaredType(reader, node);
      return parameter.term;
    }),
  );
  return lists.at(-1);
}

/** For a definition under a qualified name, the declaration that adds it to that scope. */
export function extensionFor(reader: TreeReader, name: SyntaxNode | undefined): Draft | undefined {
  if (name?.type !== "qualified_identifier" || !name.get("scope")) return undefined;
  const scopes: SyntaxNode[] = [];
  for (let part: SyntaxNode | undefined = name; part?.type === "qualified_identifier"; part = part.get("name")) {
    const scope = part.get("scope");
    if (scope) scopes.push(scope);
  }
  let parent = reader.facts.scope.owner;
  let type: Term | undefined;
  let typeArguments: Term[] = [];
  for (const scope of scopes) {
    const path = readPath(reader, scope, type);
    ({ term: type, typeArguments } = path);
    // The outer scopes are there only for the qualified name.
    parent = reader.facts.declare(scope === scopes.at(-1) ? "extension" : "object", reader.text.of(path.name), parent);
    parent.local = true;
  }
  parent.value = instance(type ?? UNKNOWN, ...typeArguments);
  return parent;
}

function defineType(reader: TreeReader, kind: "class" | "struct" | "enum", node: SyntaxNode, outer: Outer): Draft {
  const { facts, text } = reader;
  const written = node.get("name");
  const name = written ? text.of(lastName(written)) : (outer.typedefName ?? "<anonymous>");
  const draft = reader.define(kind, name, outer, node.get("body"), {}, extensionFor(reader, written));
  // A specialization is not what the template's name means.
  if (written && /<[^:]*$/.test(text.of(written))) draft.memberName = text.of(written);
  if (draft.local) facts.bind(name, draft.term, node.start, { kind: "alias" });
  return draft;
}

export function readClass(reader: TreeReader, node: SyntaxNode, outer: Outer): Draft {
  const { facts, text } = reader;
  const draft = defineType(reader, node.type === "class_specifier" ? "class" : "struct", node, outer);
  const bases =
    node.ofType("base_class_clause")?.children.filter(({ type }) => !/^(access_specifier|attribute)/.test(type)) ?? [];
  if (draft.symbol && bases.length > 0) draft.symbol.bases = bases.map((base) => text.excerpt(base));
  const { function: outerFunction, current } = reader;
  facts.block(() => {
    draft.typeParameters = readTemplateParameters(reader, outer);
    draft.bases = facts.attributedTo(draft, () => bases.map((base) => readType(reader, base) ?? UNKNOWN));
    reader.function = undefined;
    facts.inside(draft, "members", () => facts.body(draft, () => reader.statements(node.get("body")?.children ?? [])));
  });
  Object.assign(reader, { function: outerFunction, current });
  return draft;
}

export function readEnum(reader: TreeReader, node: SyntaxNode, outer: Outer): Draft {
  const { facts, text } = reader;
  const draft = defineType(reader, "enum", node, outer);
  const isScoped = /^enum\s+(class|struct)\b/.test(text.excerpt(node));
  for (const entry of node.get("body")?.children ?? []) {
    const name = entry.get("name");
    if (entry.type !== "enumerator" || !name) continue;
    const details = { value: text.excerpt(entry.get("value")), docstring: reader.docs.above(entry.start) };
    const constant = facts.define("field", text.of(name), entry, details, draft);
    constant.value = instance(draft.term);
    if (!isScoped) facts.alias(constant.name, constant.term, entry.end);
    facts.attributedTo(constant, () => reader.expression(entry.get("value")));
  }
  return draft;
}
