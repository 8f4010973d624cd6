import { isClassLike } from "../../facts/outline.js";
import { NOTHING, UNKNOWN, union } from "../../facts/terms.js";
import type { Draft, Maybe, Span, SyntaxNode, TreeReader } from "../tree-reader.js";
import { extensionFor, type Outer, readTemplateParameters } from "./classes.js";
import { functionParts, overloadKey, readDeclarator, readDeclaredType, readParameters } from "./declarators.js";
import { construct } from "./expressions.js";
import { hasWord, lastName, nameText, readSpecifiers, readType } from "./types.js";

const TEST_MACRO = /^(TYPED_)?TEST(_[FP])?$|TEST_CASE|^SCENARIO/;

/** Reads a function's definition or prototype. */
export function readFunction(reader: TreeReader, node: SyntaxNode, declarator: Maybe<SyntaxNode>, outer: Outer): void {
  const { facts, text } = reader;
  const parts = functionParts(declarator);
  const body = node.get("body") ?? node.ofType("try_statement");
  if (!parts) return facts.block(() => reader.statements([body]));
  const name = nameText(reader, lastName(parts.name));
  const type = node.get("type");
  const { owner: scope, kind: scopeKind } = facts.scope;
  const isMacro = !type && /^[A-Z][A-Z0-9_]+$/.test(text.of(parts.name)) && name !== scope.name;
  if (isMacro) return body && readMacroBlock(reader, name, parts.signature, body, outer);
  facts.block(() => {
    const typeParameters = readTemplateParameters(reader, outer);
    const extension = extensionFor(reader, parts.name);
    const owner = extension ?? scope;
    const isMember = extension !== undefined || isClassLike(owner.kind);
    const memberKind = name === owner.name && !type ? "constructor" : "method";
    const kind = isMember ? memberKind : "function";
    const isDefined = body !== undefined || node.ofType("default_method_clause") !== undefined;
    const initializers = node.ofType("field_initializer_list");
    const details = { is_declaration: !isDefined || undefined };
    const draft = reader.define(kind, name, outer, initializers ?? body, details, owner);
    if (scopeKind !== "members") draft.local = true;
    const isConst = hasWord(reader, parts.signature, "const");
    Object.assign(draft, { typeParameters, signature: !isDefined || undefined, const: isConst || undefined });
    if (hasWord(reader, node, "static")) draft[isMember ? "static" : "private"] = true;
    // A result type that is written first is looked up outside the class.
    const leading = facts.attributedTo(draft, () => readSpecifiers(reader, node));

    facts.inside(draft, "function", () => {
      const parameters = readParameters(reader, parts.signature.get("parameters"));
      reader.setParameters(draft, parameters);
      draft.overloadKey = overloadKey(parameters, isConst);
      if (kind === "constructor") draft.memberName = "<init>";
      else if (name === "operator*" && parameters.length === 0) draft.memberName = "operator*()";
      const trailing = parts.signature.ofType("trailing_return_type")?.children[0];
      const declared = trailing
        ? readDeclaredType(reader, trailing)
        : leading && readDeclarator(reader, declarator, leading).type;
      if (type) draft.symbol.type = text.excerpt(trailing ?? { start: type.start, end: parts.signature.start }).trim();
      for (const initializer of initializers?.children ?? []) readInitializer(reader, initializer);
      const state = body && reader.body(draft, body, declared ?? UNKNOWN, () => reader.statements([body]));
      const inferred = state ? union(state.results) : UNKNOWN;
      draft.value = declared ?? (type ? inferred : NOTHING);
      if (initializers) draft.symbol.is_stub = undefined;
    });
  });
}

function readInitializer(reader: TreeReader, node: SyntaxNode): void {
  const [target] = node.children;
  const args = node.children.at(-1)?.children ?? [];
  // Fields and bases look alike here; by convention only a type starts with a capital.
  if (target && /^[A-Z]\w*[a-z\d]$|^[A-Z]+$/.test(reader.text.of(lastName(target)))) {
    const isPlain = target.type === "field_identifier";
    const type = isPlain ? reader.name(target).instance() : readType(reader, target);
    construct(reader, type ?? UNKNOWN, target, args);
  } else {
    reader.expressions(args);
  }
}

/** `TEST_F(Fixture, Name) { ... }`, `TEST_CASE("name") { ... }` and other macros that open a function. */
function readMacroBlock(reader: TreeReader, macro: string, signature: SyntaxNode, body: SyntaxNode, outer: Span): void {
  const { facts, text } = reader;
  const written = text.of(signature.get("parameters") ?? signature).slice(1, -1);
  const [first = "", second] = written.split(",").map((part) => part.trim());
  const title = /"((?:[^"\\]|\\.)*)"/.exec(written)?.[1];
  const is_test = TEST_MACRO.test(macro) || undefined;
  let name = is_test ? first : `${macro}(${first})`;
  let parent: Draft | undefined;
  if (is_test && second !== undefined && /^\w+$/.test(first)) {
    // With a fixture, the body is a method of a class that derives from it.
    const hasFixture = macro !== "TEST";
    parent = Object.assign(facts.declare(hasFixture ? "extension" : "object", first), { local: true });
    if (hasFixture) parent.value = facts.name(first, signature.start).instance();
    name = second;
  }
  const draft = reader.define("function", title ?? name, outer, body, { is_test }, parent);
  Object.assign(draft, { local: true, parameters: [] });
  facts.inside(draft, "function", () => reader.body(draft, body, UNKNOWN, () => reader.statements([body])));
}
