import { typeKey } from "../../facts/lexical-scope.js";
import { holdsMembers, type SymbolDetails, type SymbolKind } from "../../facts/outline.js";
import { moduleNamed, NOTHING, type Term, UNKNOWN } from "../../facts/terms.js";
import type { Draft, ReadParameter, SymbolDraft, SyntaxNode, TreeReader } from "../tree-reader.js";
import { bindPattern } from "./patterns.js";
import { readBlock, readItems } from "./statements.js";
import { fieldKey, lastName, readPath, readType, readTypeParameters } from "./types.js";

// These tell the compiler something, and hand the item to nobody.
const INERT_ATTRIBUTES = /^(inline|cfg|cfg_attr|allow|deny|warn|expect|doc|must_use|deprecated|cold|track_caller)\b/;

const TYPE_KINDS = { struct_item: "struct", union_item: "struct", enum_item: "enum", trait_item: "interface" } as const;

/** Reads an item, with the attributes written above it; false if the node is none. */
export function readItem(reader: TreeReader, node: SyntaxNode, attributes: SyntaxNode[]): boolean {
  const { facts, text } = reader;
  const name = text.excerpt(node.get("name")) ?? "";
  const body = node.get("body");
  const written = attributes.map((attribute) => text.excerpt(attribute.children[0] ?? attribute));
  const define = (kind: SymbolKind, details: SymbolDetails = {}): SymbolDraft => {
    const decorators = written.filter((attribute) => !INERT_ATTRIBUTES.test(attribute));
    if (decorators.length > 0) details.decorators = decorators;
    // The signature leaves out the attributes.
    if (kind !== "field" && kind !== "variable")
      details.signature ??= text.signature(node.start, body?.start ?? node.end);
    const start = attributes[0]?.start ?? node.start;
    const draft = reader.define(kind, name, { start, end: node.end }, body, details);
    // An item is visible in all of its block.
    facts.bindLocalType(draft, 0);
    return draft;
  };
  const isMember = holdsMembers(facts.scope.owner.kind);

  switch (node.type) {
    case "function_item":
    case "function_signature_item": {
      const is_test = written.some((attribute) => /^(\w+::)?(rs)?test\b/.test(attribute)) || undefined;
      const details = { is_test, type: text.excerpt(node.get("return_type")), is_declaration: !body || undefined };
      readFunction(reader, define(isMember ? "method" : "function", details), node);
      break;
    }
    case "struct_item":
    case "union_item":
    case "enum_item":
    case "trait_item":
      readTypeItem(reader, define(TYPE_KINDS[node.type]), node);
      break;
    case "impl_item":
      readImpl(reader, node);
      break;
    case "type_item":
    case "associated_type": {
      if (node.type === "type_item") reader.addTypeAlias(node, name, node.get("type"));
      const alias = define("type");
      facts.inside(alias, "block", () => {
        alias.typeParameters = readTypeParameters(reader, node);
        alias.value = readType(reader, node.get("type") ?? node.get("bounds"));
      });
      break;
    }
    case "const_item":
    case "static_item": {
      reader.addAssignment(node, node.get("name") ?? node, node.get("value"), true);
      const details = { type: text.excerpt(node.get("type")), value: text.excerpt(node.get("value")) };
      const variable = define(isMember ? "field" : "variable", details);
      facts.inside(variable, "block", () => {
        Object.assign(variable, { value: readType(reader, node.get("type")), typed: true });
        reader.expression(node.get("value"), variable.value);
      });
      break;
    }
    case "mod_item":
      if (body) facts.inside(define("namespace"), "members", () => readItems(reader, body.children));
      else readModuleFile(reader, node, name, written);
      break;
    case "foreign_mod_item":
      readItems(reader, body?.children ?? []);
      break;
    case "macro_definition":
      readMacroDefinition(reader, define("macro", { signature: `macro_rules! ${name}` }), node);
      break;
    case "use_declaration":
      readUse(reader, node.get("argument") ?? node);
      break;
    case "extern_crate_declaration":
      facts.alias(text.excerpt(node.get("alias")) ?? name, facts.import(name, [], node.start), 0);
      break;
    default:
      return false;
  }
  return true;
}

function readModuleFile({ facts }: TreeReader, node: SyntaxNode, name: string, attributes: string[]): void {
  const path = attributes.map((attribute) => /^path\s*=\s*"(.*)"/.exec(attribute)?.[1]).find(Boolean);
  const inline = facts.scope.owner.localName.split("::").filter(Boolean);
  const module = moduleNamed(path ? `path ${path}` : `mod ${[...inline, name].join("/")}`);
  facts.alias(name, facts.import(name, [], node.start, module), 0);
}

function readUse(reader: TreeReader, node: SyntaxNode, prefix?: Term): void {
  const { facts, text } = reader;
  if (node.type === "use_list" || node.type === "scoped_use_list") {
    const path = node.get("path");
    const scope = path ? readPath(reader, path, true, prefix) : prefix;
    for (const entry of (node.get("list") ?? node).children) readUse(reader, entry, scope);
  } else if (node.type === "use_wildcard") {
    const scope = node.children[0] ? readPath(reader, node.children[0], true, prefix) : prefix;
    if (scope) facts.wildcard(facts.import(text.of(node), ["*"], node.start, scope));
  } else {
    const path = node.type === "use_as_clause" ? (node.get("path") ?? node) : node;
    const name = text.of(node.get("alias") ?? lastName(path));
    const bound = name === "self" ? String(prefix?.label) : name;
    // `use serde;` names the crate, not itself.
    const isCrate = !prefix && node.type === "identifier";
    const value = isCrate ? moduleNamed(name) : readPath(reader, path, true, prefix);
    const alias = facts.alias(bound, facts.import(text.of(path), [bound], node.start, value), 0);
    facts.bindLocal(alias, 0, typeKey(bound));
  }
}

/** What a name in a macro's rules means is settled where it is used, so a call there is only a possible one. */
function readMacroDefinition({ facts, text }: TreeReader, macro: Draft, node: SyntaxNode): void {
  Object.assign(macro, { memberName: `${macro.name}!`, parameters: [] });
  facts.attributedTo(macro, () => {
    for (const { 1: name = "", index } of text.of(node).matchAll(/(?<![$\w])([A-Za-z_]\w*)\(/g))
      facts.recordCall(UNKNOWN, name, node.start + index);
  });
}

function readFunction(reader: TreeReader, draft: SymbolDraft, node: SyntaxNode): void {
  const { facts, text } = reader;
  const body = node.get("body");
  facts.inside(draft, "function", () => {
    draft.typeParameters = readTypeParameters(reader, node);
    const parameters: ReadParameter[] = [];
    for (const parameter of node.itemsOf("parameters")) {
      const pattern = parameter.get("pattern");
      if (!pattern || pattern.type === "self") continue;
      const value = readType(reader, parameter.get("type"));
      bindPattern(reader, pattern, value, parameter.end);
      parameters.push({ name: text.excerpt(pattern), value, type: text.excerpt(parameter.get("type")) });
    }
    reader.setParameters(draft, parameters);
    draft.overloadKey = parameters.map(({ type }) => type).join();
    if (/\basync\b/.test(text.excerpt(node.ofType("function_modifiers")) ?? "")) draft.symbol.is_async = true;
    draft.value = node.get("return_type") ? readType(reader, node.get("return_type")) : NOTHING;
    if (body) reader.body(draft, body, draft.value, () => readBlock(reader, body, draft.value !== NOTHING));
  });
}

function readTypeItem(reader: TreeReader, draft: SymbolDraft, node: SyntaxNode): void {
  const { facts, text } = reader;
  const body = node.get("body");
  const bounds = node.get("bounds");
  facts.inside(draft, "block", () => {
    draft.typeParameters = readTypeParameters(reader, node);
    if (bounds) {
      draft.bases = [readType(reader, bounds)];
      draft.symbol.bases = text.excerpts(bounds.children);
    }
    facts.inside(draft, "members", () => {
      if (draft.kind === "interface") readItems(reader, body?.children ?? []);
      else if (draft.kind === "struct") readFields(reader, body);
      else for (const variant of body?.allOfType("enum_variant") ?? []) readVariant(reader, draft, variant);
    });
  });
}

function readFields(reader: TreeReader, list: SyntaxNode | undefined): void {
  const { facts } = reader;
  if (list?.type === "ordered_field_declaration_list") {
    const parameters = list.all("type").map((type, index) => ({ name: String(index), value: readType(reader, type) }));
    for (const { name, value } of parameters) facts.declare("field", fieldKey(name)).value = value;
    facts.declare("constructor", "<init>").parameters = parameters;
    return;
  }
  for (const entry of list?.allOfType("field_declaration") ?? []) {
    const field = reader.defineValue("field", reader.nameOf(entry), entry, entry.get("type"));
    const value = facts.attributedTo(field, () => readType(reader, entry.get("type")));
    Object.assign(field, { memberName: fieldKey(field.name), value, typed: true });
  }
}

function readVariant(reader: TreeReader, owner: Draft, node: SyntaxNode): void {
  const { facts, text } = reader;
  const fields = node.get("body");
  if (fields?.type === "field_declaration_list") {
    const record = reader.define("struct", reader.nameOf(node), node, fields);
    return facts.inside(record, "members", () => readFields(reader, fields));
  }
  const signature = text.signature(node.start, node.end);
  const variant = reader.define("field", reader.nameOf(node), node, undefined, { signature });
  facts.inside(variant, "members", () => {
    variant.value = owner.term.instance(...(owner.typeParameters?.map((parameter) => parameter.instance()) ?? []));
    variant.parameters = fields?.all("type").map((type) => ({ name: "", value: readType(reader, type) }));
  });
}

function readImpl(reader: TreeReader, node: SyntaxNode): void {
  const { facts, text } = reader;
  const subject = node.get("type") ?? node;
  const trait = node.get("trait");
  const items = node.itemsOf("body");
  const extension = facts.declare("extension", text.excerpt(lastName(subject)));
  facts.inside(extension, "block", () => {
    extension.typeParameters = readTypeParameters(reader, node);
    extension.value = readType(reader, subject);
    if (trait) extension.bases = [readTrait(reader, trait, items)];
    facts.inside(extension, "members", () => readItems(reader, items));
  });
}

/** `impl Iterator` with `type Item = T` is read as `Iterator<T>`. */
function readTrait(reader: TreeReader, trait: SyntaxNode, items: readonly SyntaxNode[]): Term {
  const base = readType(reader, trait);
  const [generic, argument] = base.operands;
  const element = items.find((item) => item.type === "type_item" && reader.nameOf(item) === "Item");
  return element && generic && !argument ? generic.instance(readType(reader, element.get("type"))) : base;
}
