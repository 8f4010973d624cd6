import type { SyntaxNode } from "../../extraction/syntax-node.js";
import type { Draft } from "../../facts/draft.js";
import { isClassLike } from "../../facts/outline.js";
import { instance, NOTHING, type Term, UNKNOWN } from "../../facts/terms.js";
import type { TreeReader } from "../tree-reader.js";
import { extensionFor, type Outer, readTemplateParameters } from "./classes.js";
import { argumentsOf, construct } from "./expressions.js";
import {
  hasWord,
  lastName,
  nameText,
  overloadKey,
  readDeclarator,
  readDeclaredType,
  readParameters,
  readSpecifiers,
  readType,
} from "./types.js";

const TEST_MACRO = /^(TYPED_)?TEST(_[FP])?$|TEST_CASE|^SCENARIO/;

/** The name that a declarator declares and its parameter list, found without reading any type. */
export function functionParts(
  declarator: SyntaxNode | undefined,
): { name: SyntaxNode; signature: SyntaxNode } | undefined {
  let signature: SyntaxNode | undefined;
  let node = declarator;
  while (node?.type.endsWith("declarator")) {
    if (node.type === "function_declarator") signature = node;
    else if (
      node.type !== "parenthesized_declarator" &&
      node.type !== "attributed_declarator" &&
      node.type !== "init_declarator"
    )
      signature = undefined;
    node =
      node.get("declarator") ?? node.children.find(({ type }) => /declarator$|identifier$|^operator_name$/.test(type));
  }
  const cast = node && lastName(node);
  if (cast?.type === "operator_cast") signature = cast.get("declarator");
  return node && signature ? { name: node, signature } : undefined;
}

/** Reads a function's definition or prototype. */
export function readFunction(
  reader: TreeReader,
  node: SyntaxNode,
  declarator: SyntaxNode | undefined,
  outer: Outer,
): void {
  const { facts, text } = reader;
  const parts = functionParts(declarator);
  const body = node.get("body") ?? node.ofType("try_statement");
  if (!parts) {
    facts.block(() => reader.statements([body]));
    return;
  }
  const name = nameText(reader, lastName(parts.name));
  const hasType = node.get("type") !== undefined;
  const scope = facts.scope.owner;
  if (!hasType && /^[A-Z][A-Z0-9_]+$/.test(text.of(parts.name)) && name !== scope.name) {
    readMacroBlock(reader, name, parts.signature, body, outer);
    return;
  }

  const outerScope = facts.scope;
  facts.block(() => {
    const typeParameters = readTemplateParameters(reader, outer);
    const extension = extensionFor(reader, parts.name);
    const owner = extension ?? scope;
    const isMember = extension !== undefined || isClassLike(owner.kind);
    const kind = !isMember ? "function" : name === owner.name && !hasType ? "constructor" : "method";
    const isDefined = body !== undefined || node.ofType("default_method_clause") !== undefined;
    const initializers = node.ofType("field_initializer_list");
    const draft = reader.define(
      kind,
      name,
      outer,
      initializers ?? body,
      { is_declaration: isDefined ? undefined : true },
      owner,
    );
    if (outerScope.kind !== "members") draft.local = true;
    const isConst = hasWord(reader, parts.signature, "const");
    const isStatic = hasWord(reader, node, "static");
    Object.assign(draft, { typeParameters, signature: !isDefined || undefined, const: isConst || undefined });
    if (isStatic) draft[isMember ? "static" : "private"] = true;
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
      if (draft.symbol && hasType)
        draft.symbol.type = text
          .excerpt(trailing ?? { start: node.get("type")?.start ?? 0, end: parts.signature.start })
          .trim();
      for (const initializer of initializers?.children ?? []) readInitializer(reader, initializer);
      const inferred = body ? reader.body(draft, body, declared ?? UNKNOWN, () => reader.statements([body])) : UNKNOWN;
      draft.value = declared ?? (hasType ? inferred : NOTHING);
      if (draft.symbol && initializers) draft.symbol.is_stub = undefined;
    });
  });
}

function readInitializer(reader: TreeReader, node: SyntaxNode): void {
  const [target] = node.children;
  const args = argumentsOf(node.children.at(-1));
  // Fields and bases look alike here; by convention only a type starts with a capital.
  if (target && /^[A-Z]\w*[a-z\d]$|^[A-Z]+$/.test(reader.text.of(lastName(target)))) {
    const isPlain = target.type === "field_identifier";
    const type = isPlain ? instance(reader.facts.name(reader.text.of(target), target.start)) : readType(reader, target);
    construct(reader, type ?? UNKNOWN, target, args);
  } else {
    for (const arg of args) reader.expression(arg);
  }
}

/** `TEST_F(Fixture, Name) { ... }`, `TEST_CASE("name") { ... }` and other macros that open a function. */
function readMacroBlock(
  reader: TreeReader,
  macro: string,
  signature: SyntaxNode,
  body: SyntaxNode | undefined,
  outer: Outer,
): void {
  const { facts, text } = reader;
  if (!body) return;
  const written = text.of(signature.get("parameters") ?? signature).slice(1, -1);
  const [first = "", second] = written.split(",").map((part) => part.trim());
  const title = /"((?:[^"\\]|\\.)*)"/.exec(written)?.[1];
  const is_test = TEST_MACRO.test(macro) || undefined;
  let parent: Draft | undefined;
  if (is_test && second !== undefined && /^\w+$/.test(first)) {
    // With a fixture, the body is a method of a class that derives from it.
    const hasFixture = macro !== "TEST";
    parent = Object.assign(facts.declare(hasFixture ? "extension" : "object", first), { local: true });
    if (hasFixture) parent.value = instance(facts.name(first, signature.start));
  }
  const name = title ?? (parent ? (second as string) : is_test ? first : `${macro}(${first})`);
  const draft = reader.define("function", name, outer, body, { is_test }, parent);
  Object.assign(draft, { local: true, parameters: [] });
  facts.inside(draft, "function", (): Term => reader.body(draft, body, UNKNOWN, () => reader.statements([body])));
}
