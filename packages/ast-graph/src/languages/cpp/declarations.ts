import type { SyntaxNode } from "../../extraction/syntax-node.js";
import type { Draft } from "../../facts/draft.js";
import { isClassLike } from "../../facts/outline.js";
import { instance, member, NOTHING, type Term, UNKNOWN } from "../../facts/terms.js";
import type { TreeReader } from "../tree-reader.js";
import { extensionFor, type Outer, readClass, readEnum, readTemplateParameters } from "./classes.js";
import { argumentsOf, construct } from "./expressions.js";
import { functionParts, readFunction } from "./functions.js";
import {
  constant,
  functionType,
  hasWord,
  lastName,
  readDeclarator,
  readDeclaredType,
  readPath,
  readSpecifiers,
} from "./types.js";

/** Reads a declaration of any kind; false if the node is none. */
export function readDeclaration(reader: TreeReader, node: SyntaxNode, outer: Outer = node): boolean {
  const { facts, text } = reader;
  switch (node.type) {
    case "function_definition":
      readFunction(reader, node, node.get("declarator"), outer);
      break;
    case "declaration":
    case "field_declaration":
      readVariables(reader, node, outer);
      break;
    case "class_specifier":
    case "struct_specifier":
    case "union_specifier":
      if (node.get("body")) readClass(reader, node, outer);
      break;
    case "enum_specifier":
      if (node.get("body")) readEnum(reader, node, outer);
      break;
    case "template_declaration": {
      const list = node.get("parameters");
      const templates = [...(outer.templates ?? []), ...(list ? [list] : [])];
      readDeclaration(reader, node.children.at(-1) ?? node, { start: outer.start, end: outer.end, templates });
      break;
    }
    case "friend_declaration":
      readFriend(reader, node, outer);
      break;
    case "namespace_definition":
      readNamespace(reader, node);
      break;
    case "type_definition":
      readTypedef(reader, node);
      break;
    case "alias_declaration": {
      const alias = defineAlias(reader, node.get("name") ?? node, outer, node.get("type"));
      facts.block(() => {
        alias.typeParameters = readTemplateParameters(reader, outer);
        alias.value = facts.attributedTo(alias, () => readDeclaredType(reader, node.get("type")));
      });
      break;
    }
    case "using_declaration": {
      const { term, name } = readPath(reader, node.children.at(-1) ?? node);
      const [scope] = term.operands;
      if (/^using\s+(namespace|enum)\b/.test(text.of(node))) facts.wildcard(term);
      // `using Base::Base` takes over the constructors.
      else if (scope?.label === term.label) facts.alias("<init>", member(scope, "<init>"), node.end);
      else facts.alias(text.of(name), term, node.end);
      break;
    }
    case "namespace_alias_definition": {
      const [first = "", ...rest] = text
        .of(node.children.at(-1) ?? node)
        .split("::")
        .filter(Boolean);
      facts.alias(text.of(node.get("name") ?? node), rest.reduce(member, facts.name(first, node.start)), node.end);
      break;
    }
    default:
      return false;
  }
  return true;
}

/** A friend that is defined in place is a function of the namespace around the class. */
function readFriend(reader: TreeReader, node: SyntaxNode, outer: Outer): void {
  const definition = node.ofType("function_definition");
  if (definition) readFunction(reader, definition, definition.get("declarator"), outer);
}

function readNamespace(reader: TreeReader, node: SyntaxNode): void {
  const { facts, text } = reader;
  const written = node.get("name");
  const body = node.get("body");
  // The members of an unnamed or inline namespace are those of the one around it.
  const names = written && !text.content.startsWith("inline", node.start) ? text.of(written).split("::") : [];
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
  reader.add("TypeAlias", outer, { name: text.of(name), value: text.excerpt(type) });
  const alias = reader.define("type", text.of(name), outer, undefined);
  if (alias.local) facts.bind(alias.name, alias.term, outer.end, { kind: "alias" });
  return alias;
}

function readTypedef(reader: TreeReader, node: SyntaxNode): void {
  const { text } = reader;
  const specifier = node.get("type");
  const declarators = node.all("declarator");
  const typedefName = text.excerpt(declarators.find(({ type }) => type === "type_identifier"));
  const tag = specifier?.type.endsWith("specifier") ? (text.excerpt(specifier.get("name")) ?? typedefName) : undefined;
  const read = specifier?.type === "enum_specifier" ? readEnum : readClass;
  const base = specifier?.get("body")
    ? instance(read(reader, specifier, { start: node.start, end: node.end, typedefName }).term)
    : readSpecifiers(reader, node);
  for (const declarator of declarators) {
    const { name, type, function: signature } = readDeclarator(reader, declarator, base ?? UNKNOWN);
    // `typedef struct T T` adds nothing to the struct.
    if (!name || text.of(name) === tag) continue;
    defineAlias(reader, name, node, specifier).value = signature ? functionType(reader, type) : type;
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
  base: Term | undefined,
  span: Outer | undefined,
): void {
  const { facts, text } = reader;
  const { name, type, function: vexing } = readDeclarator(reader, declarator, base ?? UNKNOWN);
  if (!name) return;
  const initial =
    declarator.get("value") ?? node.get("default_value") ?? node.get("value") ?? vexing?.get("parameters");
  const isArguments = initial !== undefined && /^(argument|initializer|parameter)_list$/.test(initial.type);
  if (span) reader.addVariable(span, name, initial, base !== undefined);
  const specifier = node.get("type");
  const read = (): Term => {
    const constructs =
      specifier && base && type === base && !/reference/.test((declarator.get("declarator") ?? declarator).type);
    if (constructs && (isArguments || (!initial && node.type === "declaration" && !hasWord(reader, node, "extern")))) {
      construct(reader, base, specifier, argumentsOf(initial), initial === undefined);
      return type;
    }
    const values = (isArguments ? argumentsOf(initial) : [initial]).map((value) => reader.expression(value, type));
    return base ? type : inferredType(reader, node, values[0] ?? UNKNOWN);
  };

  if (facts.scope.kind !== "members") {
    bindNames(reader, name, read());
    return;
  }
  const parent = extensionFor(reader, name);
  const kind = parent || isClassLike(facts.scope.owner.kind) ? "field" : "variable";
  const written = {
    start: node.get("type")?.start ?? node.start,
    end: declarator === node.get("declarator") ? name.start : (specifier?.end ?? name.start),
  };
  const details = { type: text.excerpt(written).trim(), value: text.excerpt(initial), signature: undefined };
  const variable = reader.define(kind, text.of(lastName(name)), span ?? node, undefined, details, parent);
  const value = facts.inside(variable, "block", read);
  Object.assign(variable, { value: value === NOTHING ? UNKNOWN : value, typed: true });
  if (kind === "variable" && hasWord(reader, node, "static")) variable.private = true;
}

/** The type of an `auto` variable. */
export function inferredType(reader: TreeReader, declaration: SyntaxNode, value: Term): Term {
  return hasWord(reader, declaration, "const") ? constant(value) : value;
}

export function bindNames({ facts, text }: TreeReader, name: SyntaxNode, value: Term): void {
  if (name.type !== "structured_binding_declarator") facts.bind(text.of(name), value, name.end, { typed: true });
  for (const [index, part] of name.children.entries())
    facts.bind(text.of(part), member(value, `__${index}`), name.end, { typed: true });
}
