import type { SyntaxNode } from "../../extraction/syntax-node.js";
import type { Draft } from "../../facts/draft.js";
import { isClassLike, type SymbolDetails, type SymbolKind } from "../../facts/outline.js";
import { instance, moduleNamed, NOTHING, Term, UNKNOWN } from "../../facts/terms.js";
import type { ReadParameter, TreeReader } from "../tree-reader.js";
import { bindPattern } from "./patterns.js";
import { readBlock, readItems } from "./statements.js";
import { fieldKey, lastName, readPath, readType, readTypeParameters, typeKey } from "./types.js";

// These tell the compiler something, and hand the item to nobody.
const INERT_ATTRIBUTES = /^(inline|cfg|cfg_attr|allow|deny|warn|expect|doc|must_use|deprecated|cold|track_caller)\b/;

/** Reads an item, with the attributes written above it; false if the node is none. */
export function readItem(reader: TreeReader, node: SyntaxNode, attributes: SyntaxNode[] = []): boolean {
  const { facts, text } = reader;
  const name = text.excerpt(node.get("name")) ?? "";
  const body = node.get("body");
  const written = attributes.map((attribute) => text.excerpt(attribute.children[0] ?? attribute));
  const define = (kind: SymbolKind, details: SymbolDetails = {}): Draft => {
    const decorators = written.filter((attribute) => !INERT_ATTRIBUTES.test(attribute));
    const span = { start: attributes[0]?.start ?? node.start, end: node.end };
    const signature = text.signature(node.start, body?.start ?? node.end);
    const draft = reader.define(kind, name, span, body, {
      signature,
      decorators: decorators.length > 0 ? decorators : undefined,
      ...details,
    });
    // An item is visible in all of its block.
    if (draft.local) for (const key of [name, typeKey(name)]) facts.bind(key, draft.term, 0, { kind: "alias" });
    return draft;
  };
  const { kind: ownerKind } = facts.scope.owner;
  const isMember = isClassLike(ownerKind) || ownerKind === "extension";

  switch (node.type) {
    case "function_item":
    case "function_signature_item": {
      const is_test = written.some((attribute) => /^(\w+::)?(rs)?test\b/.test(attribute)) || undefined;
      const details = {
        is_test,
        type: text.excerpt(node.get("return_type")),
        is_declaration: body ? undefined : (true as const),
      };
      readFunction(reader, define(isMember ? "method" : "function", details), node);
      break;
    }
    case "struct_item":
    case "union_item":
    case "enum_item":
    case "trait_item":
      readTypeItem(
        reader,
        define(node.type === "trait_item" ? "interface" : node.type === "enum_item" ? "enum" : "struct"),
        node,
      );
      break;
    case "impl_item":
      readImpl(reader, node);
      break;
    case "type_item":
    case "associated_type": {
      if (node.type === "type_item") reader.add("TypeAlias", node, { name, value: text.excerpt(node.get("type")) });
      const alias = define("type");
      facts.inside(alias, "block", () => {
        alias.typeParameters = readTypeParameters(reader, node);
        alias.value = readType(reader, node.get("type") ?? node.get("bounds"));
      });
      break;
    }
    case "const_item":
    case "static_item": {
      reader.addVariable(node, node.get("name") ?? node, node.get("value"), true);
      const variable = define(isMember ? "field" : "variable", {
        signature: undefined,
        type: text.excerpt(node.get("type")),
        value: text.excerpt(node.get("value")),
      });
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
      readMacroDefinition(
        reader,
        Object.assign(define("macro", { signature: `macro_rules! ${name}` }), {
          memberName: `${name}!`,
          parameters: [],
        }),
        node,
      );
      break;
    case "use_declaration":
      readUse(reader, node.get("argument") ?? node, undefined);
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

function readUse(reader: TreeReader, node: SyntaxNode, prefix: Term | undefined): void {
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
    const value =
      !prefix && path === node && path.type === "identifier" ? moduleNamed(name) : readPath(reader, path, true, prefix);
    const alias = facts.alias(bound, facts.import(text.of(path), [bound], node.start, value), 0);
    if (alias.local) facts.bind(typeKey(bound), alias.term, 0, { kind: "alias" });
  }
}

/** What a name in a macro's rules means is settled where it is used, so a call there is only a possible one. */
function readMacroDefinition({ facts, text }: TreeReader, macro: Draft, node: SyntaxNode): void {
  facts.attributedTo(macro, () => {
    for (const { 1: name = "", index } of text.of(node).matchAll(/(?<![$\w])([A-Za-z_]\w*)\(/g))
      facts.call(UNKNOWN, [], name, node.start + index);
  });
}

function readFunction(reader: TreeReader, draft: Draft, node: SyntaxNode): void {
  const { facts, text } = reader;
  const body = node.get("body");
  facts.inside(draft, "function", () => {
    draft.typeParameters = readTypeParameters(reader, node);
    const parameters: ReadParameter[] = [];
    for (const parameter of node.get("parameters")?.children ?? []) {
      const pattern = parameter.get("pattern");
      if (!pattern || pattern.type === "self") continue;
      const value = readType(reader, parameter.get("type"));
      bindPattern(reader, pattern, value, parameter.end);
      parameters.push({ name: text.excerpt(pattern), value, type: text.excerpt(parameter.get("type")) });
    }
    reader.setParameters(draft, parameters);
    draft.overloadKey = parameters.map(({ type }) => type).join();
    if (/\basync\b/.test(text.excerpt(node.ofType("function_modifiers")) ?? "") && draft.symbol)
      draft.symbol.is_async = true;
    draft.value = node.get("return_type") ? readType(reader, node.get("return_type")) : NOTHING;
    if (body) reader.body(draft, body, draft.value, () => readBlock(reader, body, draft.value !== NOTHING));
  });
}

function readTypeItem(reader: TreeReader, draft: Draft, node: SyntaxNode): void {
  const { facts, text } = reader;
  const [body, bounds] = [node.get("body"), node.get("bounds")];
  facts.inside(draft, "block", () => {
    draft.typeParameters = readTypeParameters(reader, node);
    if (bounds && draft.symbol) {
      draft.bases = [readType(reader, bounds)];
      draft.symbol.bases = bounds.children.map((bound) => text.excerpt(bound));
    }
    facts.inside(draft, "members", () => {
      if (draft.kind === "interface") readItems(reader, body?.children ?? []);
      else if (draft.kind === "struct") readFields(reader, body);
      else
        for (const variant of body?.children ?? [])
          if (variant.type === "enum_variant") readVariant(reader, draft, variant);
    });
  });
}

function readFields(reader: TreeReader, list: SyntaxNode | undefined): void {
  const { facts, text } = reader;
  if (list?.type === "ordered_field_declaration_list") {
    const parameters = list.all("type").map((type, index) => ({ name: String(index), value: readType(reader, type) }));
    for (const { name, value } of parameters) facts.declare("field", fieldKey(name)).value = value;
    facts.declare("constructor", "<init>").parameters = parameters;
    return;
  }
  for (const entry of list?.children.filter(({ type }) => type === "field_declaration") ?? []) {
    const name = text.of(entry.get("name") ?? entry);
    const field = reader.define("field", name, entry, undefined, {
      signature: undefined,
      type: text.excerpt(entry.get("type")),
    });
    Object.assign(field, {
      memberName: fieldKey(name),
      typed: true,
      value: facts.attributedTo(field, () => readType(reader, entry.get("type"))),
    });
  }
}

function readVariant(reader: TreeReader, owner: Draft, node: SyntaxNode): void {
  const { facts, text } = reader;
  const fields = node.get("body");
  const isRecord = fields?.type === "field_declaration_list";
  const variant = reader.define(
    isRecord ? "struct" : "field",
    text.of(node.get("name") ?? node),
    node,
    isRecord ? fields : undefined,
  );
  facts.inside(variant, "members", () => {
    if (isRecord) return readFields(reader, fields);
    variant.value = instance(owner.term, ...(owner.typeParameters?.map((parameter) => instance(parameter)) ?? []));
    variant.parameters = fields?.all("type").map((type) => ({ name: "", value: readType(reader, type) }));
  });
}

function readImpl(reader: TreeReader, node: SyntaxNode): void {
  const { facts, text } = reader;
  const [subject = node, trait, items = []] = [node.get("type"), node.get("trait"), node.get("body")?.children];
  const extension = facts.declare("extension", text.excerpt(lastName(subject)));
  facts.inside(extension, "block", () => {
    extension.typeParameters = readTypeParameters(reader, node);
    extension.value = readType(reader, subject);
    if (trait) {
      const base = readType(reader, trait);
      const element = items.find((item) => item.type === "type_item" && text.excerpt(item.get("name")) === "Item");
      extension.bases = [
        element && base.operands.length === 1
          ? new Term("instance", "", [...base.operands, readType(reader, element.get("type"))])
          : base,
      ];
    }
    facts.inside(extension, "members", () => readItems(reader, items));
  });
}
