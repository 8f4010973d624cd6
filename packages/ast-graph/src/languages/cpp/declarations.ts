import { isClassLike } from "../../facts/outline.js";
import { NOTHING, type Term, UNKNOWN } from "../../facts/terms.js";
import type { Draft, SyntaxNode, TreeReader } from "../tree-reader.js";
import { extensionFor, type Outer, readTemplateParameters, readTypeDefinition } from "./classes.js";
import { functionParts, readDeclarator, readDeclaredType } from "./declarators.js";
import { construct } from "./expressions.js";
import { readFunction } from "./functions.js";
import { constant, hasWord, lastName, readPath, readSpecifiers } from "./types.js";

export function readDeclaration(reader: TreeReader, node: SyntaxNode, outer: Outer = node): void {
  const { facts, text } = reader;
  switch (node.type) {
    case "function_definition":
      return readFunction(reader, node, node.get("declarator"), outer);
    case "declaration":
    case "field_declaration":
      return readVariables(reader, node, outer);
    case "class_specifier":
    case "struct_specifier":
    case "union_specifier":
    case "enum_specifier":
      if (node.get("body")) readTypeDefinition(reader, node, outer);
      return;
    case "template_declaration": {
      const templates = [...(outer.templates ?? []), ...node.all("parameters")];
      return readDeclaration(reader, node.children.at(-1) ?? node, { start: outer.start, end: outer.end, templates });
    }
    case "friend_declaration": {
      // A friend that is defined in place is a function of the namespace around the class.
      const definition = node.ofType("function_definition");
      return definition && readDeclaration(reader, definition, outer);
    }
    case "namespace_definition":
      return readNamespace(reader, node);
    case "type_definition":
      return readTypedef(reader, node);
    case "alias_declaration": {
      const alias = defineAlias(reader, node.get("name") ?? node, outer, node.get("type"));
      return facts.block(() => {
        alias.typeParameters = readTemplateParameters(reader, outer);
        alias.value = facts.attributedTo(alias, () => readDeclaredType(reader, node.get("type")));
      });
    }
    case "using_declaration": {
      const { term, name } = readPath(reader, node.children.at(-1) ?? node);
      const [scope] = term.operands;
      if (/^using\s+(namespace|enum)\b/.test(text.of(node))) facts.wildcard(term);
      // `using Base::Base` takes over the constructors.
      else if (scope?.label === term.label) facts.alias("<init>", scope.member("<init>"), node.end);
      else facts.alias(text.of(name), term, node.end);
      return;
    }
    case "namespace_alias_definition": {
      const target = text.of(node.children.at(-1) ?? node);
      const [first = "", ...rest] = target.split("::").filter(Boolean);
      facts.alias(reader.nameOf(node), facts.name(first, node.start).path(rest), node.end);
    }
  }
}

function readNamespace(reader: TreeReader, node: SyntaxNode): void {
  const { facts, text } = reader;
  const written = node.get("name");
  const body = node.get("body");
  // The members of an unnamed or inline namespace are those of the one around it.
  const names = written && !text.startsWith(node, "inline") ? text.of(written).split("::") : [];
  const read = ([name, ...inner]: string[]): void => {
    if (name !== undefined)
      facts.inside(reader.define("namespace", name.trim(), node, body), "members", () => read(inner));
    else if (written) reader.statements(body?.children ?? []);
    else facts.privately(() => reader.statements(body?.children ?? []));
  };
  read(names);
}

function defineAlias(reader: TreeReader, name: SyntaxNode, outer: Outer, type: SyntaxNode | undefined): Draft {
  const { facts, text } = reader;
  reader.addTypeAlias(outer, text.of(name), type);
  const alias = reader.define("type", text.of(name), outer);
  facts.bindLocal(alias, outer.end);
  return alias;
}

function readTypedef(reader: TreeReader, node: SyntaxNode): void {
  const { text } = reader;
  const specifier = node.get("type");
  const declarators = node.all("declarator");
  const typedefName = text.excerpt(declarators.find(({ type }) => type === "type_identifier"));
  const tag = specifier?.type.endsWith("specifier") ? (text.excerpt(specifier.get("name")) ?? typedefName) : undefined;
  const outer = { start: node.start, end: node.end, typedefName };
  const base = specifier?.get("body") ? readTypeDefinition(reader, specifier, outer) : readSpecifiers(reader, node);
  for (const declarator of declarators) {
    const { name, type, function: signature } = readDeclarator(reader, declarator, base ?? UNKNOWN);
    // `typedef struct T T` adds nothing to the struct.
    if (!name || text.of(name) === tag) continue;
    defineAlias(reader, name, node, specifier).value = signature ? reader.facts.functionType([], type) : type;
  }
}

function readVariables(reader: TreeReader, node: SyntaxNode, outer: Outer): void {
  const { facts } = reader;
  const isLocal = facts.scope.kind !== "members";
  const declarators = node.all("declarator");
  const functions = isLocal ? [] : declarators.filter((declarator) => functionParts(declarator));
  for (const declarator of functions) readFunction(reader, node, declarator, outer);
  if (functions.length > 0 && functions.length === declarators.length) return;

  const specifier = node.get("type");
  if (declarators.length === 0 && !specifier?.get("body")) return;
  const base = readSpecifiers(reader, node);
  if (declarators.length === 0 && base && !specifier?.get("name") && isClassLike(facts.scope.owner.kind)) {
    // The fields of an unnamed union or struct are those of the class around it.
    if (specifier?.type !== "enum_specifier") facts.scope.owner.bases?.push(base);
  }
  for (const declarator of declarators.filter((each) => !functions.includes(each))) {
    readVariable(reader, node, declarator, base, declarator === declarators[0] ? outer : declarator);
  }
}

/** Reads one declarator of a declaration. `base` is undefined for `auto`. */
export function readVariable(
  reader: TreeReader,
  node: SyntaxNode,
  declarator: SyntaxNode,
  base?: Term,
  span?: Outer,
): void {
  const { facts, text } = reader;
  const { name, type, function: vexing } = readDeclarator(reader, declarator, base ?? UNKNOWN);
  if (!name) return;
  const initial =
    declarator.get("value") ?? node.get("default_value") ?? node.get("value") ?? vexing?.get("parameters");
  const isArguments = initial !== undefined && /^(argument|initializer|parameter)_list$/.test(initial.type);
  if (span) reader.addAssignment(span, name, initial, base !== undefined);
  const specifier = node.get("type");
  const read = (): Term => {
    const isPlain = type === base && !/reference/.test((declarator.get("declarator") ?? declarator).type);
    const isImplicit = !initial && node.type === "declaration" && !hasWord(reader, node, "extern");
    const args = isArguments ? initial.children : [];
    if (specifier && isPlain && (isArguments || isImplicit))
      return construct(reader, type, specifier, args, isImplicit);
    const values = reader.expressions(isArguments ? args : [initial], type);
    return base ? type : inferredType(reader, node, values[0] ?? UNKNOWN);
  };

  if (facts.scope.kind !== "members") return bindNames(reader, name, read());
  const parent = extensionFor(reader, name);
  const kind = parent || isClassLike(facts.scope.owner.kind) ? "field" : "variable";
  const typeEnd = declarator === node.get("declarator") ? name.start : (specifier?.end ?? name.start);
  const written = text.excerpt({ start: (specifier ?? node).start, end: typeEnd }).trim();
  const details = { type: written, value: text.excerpt(initial) };
  const variable = reader.define(kind, text.of(lastName(name)), span ?? node, undefined, details, parent);
  const value = facts.inside(variable, "block", read);
  Object.assign(variable, { value: value === NOTHING ? UNKNOWN : value, typed: true });
  if (kind === "variable" && hasWord(reader, node, "static")) variable.private = true;
}

/** The type of an `auto` variable. */
export function inferredType(reader: TreeReader, declaration: SyntaxNode, value: Term): Term {
  return hasWord(reader, declaration, "const") ? constant(value) : value;
}

export function bindNames(reader: TreeReader, name: SyntaxNode, value: Term): void {
  if (name.type !== "structured_binding_declarator") reader.bindTyped(name, value, name.end);
  for (const [index, part] of name.children.entries()) reader.bindTyped(part, value.member(`__${index}`), name.end);
}
