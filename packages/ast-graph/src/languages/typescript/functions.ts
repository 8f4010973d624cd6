import type { Node, ParamPattern, TSTypeAnnotation, TSTypeParameterDeclaration } from "oxc-parser";
import { builtin, NOTHING, type Term, UNKNOWN, union } from "../../facts/terms.js";
import type { Draft, Parameter, Span, SymbolDraft, SymbolKind } from "../reader.js";
import { readDecorators } from "./classes.js";
import type { ScriptReader } from "./reader.js";
import { awaited, readTypeParameters } from "./types.js";
import { bindPattern } from "./variables.js";

/** Any node with parameters: a function, a method's value, a signature or a function type. */
interface FunctionNode extends Span {
  type: string;
  params: ParamPattern[];
  body?: Node | null;
  async?: boolean;
  generator?: boolean;
  returnType?: TSTypeAnnotation | null;
  typeParameters?: TSTypeParameterDeclaration | null;
}

interface FunctionOptions {
  /** The function type that the place where it is written asks for. */
  expected?: Term;
  /** What `this` is inside it. Arrow functions keep the one around them. */
  receiver?: Term;
  parent?: Draft;
  is_inline?: true;
}

export function isFunction(node: Node | null | undefined): node is Node & FunctionNode {
  return node?.type === "ArrowFunctionExpression" || node?.type === "FunctionExpression";
}

/** Adds the symbol for a function. `outer` is all of its declaration, such as `export const f = () => {}`. */
export function defineFunction(
  reader: ScriptReader,
  kind: SymbolKind,
  name: string,
  outer: Span,
  node: FunctionNode,
  options: FunctionOptions = {},
): SymbolDraft {
  const { text } = reader;
  const details = {
    signature: text.signature(outer.start, node.body?.start ?? outer.end).replace(/ ?=>$/, ""),
    type: text.excerpt(node.returnType?.typeAnnotation),
    is_async: node.async || undefined,
    is_declaration: !node.body || undefined,
    is_inline: options.is_inline,
  };
  const draft = reader.define(kind, name, outer, node.body, details, options.parent);
  readFunction(reader, draft, node, options);
  return draft;
}

/** A method, constructor or accessor of a class, an interface or an object. */
export function defineMethod(
  reader: ScriptReader,
  name: string,
  member: Span & { kind: string },
  node: FunctionNode,
  options: FunctionOptions,
): SymbolDraft {
  const draft = defineFunction(
    reader,
    member.kind === "constructor" ? "constructor" : "method",
    name,
    member,
    node,
    options,
  );
  if (member.kind === "get") draft.getter = true;
  if (member.kind === "set") draft.setter = true;
  return draft;
}

/** Callers of a function that a typed variable or field holds see that type, not the function's own. */
export function showAs(draft: Draft, type: Term): void {
  if (type !== UNKNOWN) Object.assign(draft, { parameters: undefined, value: type, typed: true });
}

/** Reads a function's parameters, result and body into its declaration, and returns the term for it. */
export function readFunction(reader: ScriptReader, draft: Draft, node: FunctionNode, options?: FunctionOptions): Term {
  const { facts, receiver } = reader;
  const { body } = node;
  const expected = options?.expected ?? UNKNOWN;
  const hasOwnReceiver = body && node.type !== "ArrowFunctionExpression";
  reader.receiver = options?.receiver ?? (hasOwnReceiver ? UNKNOWN : receiver);
  facts.inside(draft, "function", () => {
    draft.typeParameters = readTypeParameters(reader, node.typeParameters);
    readParameters(reader, draft, node, expected);
    const declared = node.returnType && reader.type(node.returnType);
    const inferred = body ? readBody(reader, draft, node, body, awaited(declared ?? expected.call())) : UNKNOWN;
    draft.value = declared ?? inferred;
    if (declared) draft.typed = true;
    if (!body) draft.signature = true;
  });
  reader.receiver = receiver;
  return draft.term;
}

/** Returns the result that the body shows the function to have. */
function readBody(reader: ScriptReader, draft: Draft, node: FunctionNode, body: Node, expected: Term): Term {
  let result: Term;
  if (body.type === "BlockStatement" || draft.symbol) {
    const read = () => (body.type === "BlockStatement" ? reader.statements(body.body) : reader.return(body, body));
    const { results, yields } = reader.body(draft, body, expected, read);
    if (node.generator) return builtin("Iterator", union(yields));
    result = union(results);
  } else {
    // An unnamed function of one expression has no statements.
    result = reader.facts.branch(body, () => reader.expression(body, expected));
  }
  return node.async ? builtin("Promise", awaited(result)) : result;
}

function readParameters(reader: ScriptReader, draft: Draft, node: FunctionNode, expected: Term): void {
  const { facts, text } = reader;
  const written: Parameter[] = [];
  draft.parameters = [];
  for (const outer of node.params) {
    readDecorators(reader, outer.decorators);
    const whole = outer.type === "TSParameterProperty" ? outer.parameter : outer;
    const fallback = whole.type === "AssignmentPattern" ? whole.right : undefined;
    const pattern = whole.type === "AssignmentPattern" ? whole.left : whole;
    const target = pattern.type === "RestElement" ? pattern.argument : pattern;
    const annotation = pattern.typeAnnotation ?? undefined;
    const type = reader.type(annotation);
    const name = target.type === "Identifier" ? target.name : "";
    if (name === "this") {
      reader.receiver = type;
      continue;
    }
    const fallbackValue = reader.expression(fallback, type);
    const isRest = pattern.type === "RestElement";
    const inferred = isRest ? UNKNOWN : expected.parameter(draft.parameters.length);
    const isPassed = reader.isJavaScript && !isRest && draft.symbol !== undefined;
    const untyped = isPassed
      ? union([fallback ? fallbackValue : NOTHING, facts.passed(draft, draft.parameters.length)])
      : fallbackValue;
    const guessed = inferred === UNKNOWN ? untyped : inferred;
    const value = annotation ? type : guessed;
    const optional = fallback || pattern.optional ? true : undefined;
    if (isRest) draft.parameters.push({ name, value: type.element(), rest: true });
    else draft.parameters.push({ name, value: type, optional });
    if (node.body) bindPattern(reader, target, value, { place: whole, typed: annotation !== undefined });
    else if (name) facts.bind(name, value, 0);

    const typeText = text.excerpt(annotation?.typeAnnotation);
    if (draft.symbol) {
      const label = name || text.excerpt({ start: target.start, end: annotation?.start ?? target.end });
      written.push({ name: isRest ? `...${label}` : label, type: typeText, default: text.excerpt(fallback) });
    }
    if (outer.type === "TSParameterProperty") {
      Object.assign(facts.define("field", name, outer, { type: typeText }, draft.parent), { value, typed: true });
    }
  }
  if (draft.symbol) draft.symbol.parameters = written;
}
