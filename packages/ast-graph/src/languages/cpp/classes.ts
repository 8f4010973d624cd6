import { type Term, UNKNOWN } from "../../facts/terms.js";
import type { Draft, Span, SymbolDraft, SymbolKind, SyntaxNode, TreeReader } from "../tree-reader.js";
import { readDeclaredType } from "./declarators.js";
import { lastName, readPath, readType } from "./types.js";

/** A `template <...>` header, which belongs to the declaration after it. */
export interface Outer extends Span {
  templates?: SyntaxNode[];
  /** The name that a typedef gives to an unnamed type. */
  typedefName?: string;
}

export function readTemplateParameters(reader: TreeReader, { templates = [] }: Outer): Term[] | undefined {
  const lists = templates.map((list) =>
    list.children.map((node) => {
      const name = node.get("name") ?? node.get("declarator") ?? node.children.at(-1) ?? node;
      const fallback = readType(reader, node.get("default_type"));
      if (node.get("type")) readDeclaredType(reader, node);
      return reader.facts.typeParameter(reader.text.of(name), undefined, fallback);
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
    type = path.term;
    typeArguments = path.typeArguments;
    // The outer scopes are there only for the qualified name.
    parent = reader.facts.declare(scope === scopes.at(-1) ? "extension" : "object", reader.text.of(path.name), parent);
    parent.local = true;
  }
  parent.value = (type ?? UNKNOWN).instance(...typeArguments);
  return parent;
}

function defineType(reader: TreeReader, kind: SymbolKind, node: SyntaxNode, outer: Outer): SymbolDraft {
  const { facts, text } = reader;
  const written = node.get("name");
  const name = written ? text.of(lastName(written)) : (outer.typedefName ?? "<anonymous>");
  const draft = reader.define(kind, name, outer, node.get("body"), {}, extensionFor(reader, written));
  // A specialization is not what the template's name means.
  if (written && /<[^:]*$/.test(text.of(written))) draft.memberName = text.of(written);
  facts.bindLocal(draft, node.start);
  return draft;
}

/** Reads the definition of a class, struct, union or enum, and returns a value of it. */
export function readTypeDefinition(reader: TreeReader, node: SyntaxNode, outer: Outer): Term {
  return (node.type === "enum_specifier" ? readEnum : readClass)(reader, node, outer).term.instance();
}

function readClass(reader: TreeReader, node: SyntaxNode, outer: Outer): Draft {
  const { facts, text } = reader;
  const draft = defineType(reader, node.type === "class_specifier" ? "class" : "struct", node, outer);
  const bases =
    node.ofType("base_class_clause")?.children.filter(({ type }) => !/^(access_specifier|attribute)/.test(type)) ?? [];
  draft.symbol.bases = text.excerpts(bases);
  facts.block(() => {
    draft.typeParameters = readTemplateParameters(reader, outer);
    draft.bases = facts.attributedTo(draft, () => bases.map((base) => readType(reader, base) ?? UNKNOWN));
    reader.members(draft, () => reader.statements(node.itemsOf("body")));
  });
  return draft;
}

function readEnum(reader: TreeReader, node: SyntaxNode, outer: Outer): Draft {
  const { facts, text } = reader;
  const draft = defineType(reader, "enum", node, outer);
  const isScoped = /^enum\s+(class|struct)\b/.test(text.excerpt(node));
  for (const entry of node.itemsOf("body")) {
    const name = entry.get("name");
    if (entry.type !== "enumerator" || !name) continue;
    const constant = reader.defineValue("field", text.of(name), entry, undefined, entry.get("value"), draft);
    constant.value = draft.term.instance();
    if (!isScoped) facts.alias(constant.name, constant.term, entry.end);
    facts.attributedTo(constant, () => reader.expression(entry.get("value")));
  }
  return draft;
}
