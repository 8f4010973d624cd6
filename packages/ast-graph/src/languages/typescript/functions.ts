import type { Node, ParamPattern, TSTypeAnnotation, TSTypeParameterDeclaration } from "oxc-parser";
import type { Draft } from "../../facts/draft.js";
import type { Parameter, SymbolDetails } from "../../facts/outline.js";
import { ELEMENT } from "../../facts/semantics.js";
import type { Span } from "../../facts/source-text.js";
import { builtin, call, instance, member, parameterOf, type Term, UNKNOWN, union } from "../../facts/terms.js";
import { readDecorators } from "./classes.js";
import { readExpression } from "./expressions.js";
import type { FunctionState, ScriptReader } from "./reader.js";
import { readReturn, readStatements } from "./statements.js";
import { awaited, readType, readTypeParameters } from "./types.js";
import { bindPattern } from "./variables.js";

/** Any node with parameters: a function, a method's value, a signature or a function type. */
export interface FunctionNode extends Span {
  type: string;
  params: ParamPattern[];
  body?: Node | null;
  async?: boolean;
  generator?: boolean;
  returnType?: TSTypeAnnotation | null;
  typeParameters?: TSTypeParameterDeclaration | null;
}

export interface FunctionOptions extends SymbolDetails {
  /** The function type that the place where it is written asks for. */
  expected?: Term;
  /** What `this` is inside it. Arrow functions keep the one around them. */
  receiver?: Term;
  parent?: Draft | undefined;
}

export function isFunction(node: Node | null | undefined): node is Node & FunctionNode {
  return node?.type === "ArrowFunctionExpression" || node?.type === "FunctionExpression";
}

/** Adds the symbol for a function. `outer` is all of its declaration, such as `export const f = () => {}`. */
export function defineFunction(
  reader: ScriptReader,
  kind: "function" | "method" | "constructor",
  name: string,
  outer: Span,
  node: FunctionNode,
  { expected, receiver, parent, ...details }: FunctionOptions = {},
): Draft {
  const { facts, text } = reader;
  const bodyStart = node.body?.start;
  const draft = facts.define(
    kind,
    name,
    { start: outer.start, end: outer.end, bodyStart },
    {
      signature: text.signature(outer.start, bodyStart ?? outer.end).replace(/ ?=>$/, ""),
      docstring: reader.docs.above(outer.start),
      type: text.excerpt(node.returnType?.typeAnnotation),
      is_async: node.async || undefined,
      is_declaration: node.body ? undefined : true,
      ...details,
    },
    parent,
  );
  readFunction(reader, draft, node, { expected: expected ?? UNKNOWN, ...(receiver && { receiver }) });
  return draft;
}

/** Reads a function's parameters, result and body into its declaration. */
export function readFunction(
  reader: ScriptReader,
  draft: Draft,
  node: FunctionNode,
  options: FunctionOptions = {},
): void {
  const { facts } = reader;
  const { body } = node;
  const { function: outerFunction, receiver: outerReceiver, statement } = reader;
  const expected = options.expected ?? UNKNOWN;
  if (body && node.type !== "ArrowFunctionExpression") reader.receiver = UNKNOWN;
  reader.receiver = options.receiver ?? reader.receiver;
  facts.inside(draft, "function", () => {
    draft.typeParameters = readTypeParameters(reader, node.typeParameters);
    readParameters(reader, draft, node, expected);
    const declared = node.returnType ? readType(reader, node.returnType) : undefined;
    const state: FunctionState = { results: [], yields: [], expected: awaited(declared ?? call(expected)) };
    reader.function = state;
    if (body) facts.branch(body, () => readBody(reader, draft, body));
    else draft.signature = true;
    draft.value = declared ?? (body ? inferredResult(node, state) : UNKNOWN);
    if (declared) draft.typed = true;
  });
  Object.assign(reader, { function: outerFunction, receiver: outerReceiver, statement });
}

function inferredResult(node: FunctionNode, { results, yields }: FunctionState): Term {
  if (node.generator) return instance(builtin("Iterator"), union(yields));
  return node.async ? instance(builtin("Promise"), awaited(union(results))) : union(results);
}

function readBody(reader: ScriptReader, draft: Draft, body: Node): void {
  const { facts } = reader;
  const { statements } = facts;
  if (draft.symbol) {
    facts.body(draft, () =>
      body.type === "BlockStatement" ? readStatements(reader, body.body) : readReturn(reader, body, body),
    );
  } else if (body.type === "BlockStatement") {
    const add = (): number => statements.add("Lambda", body);
    const lambda = reader.statement === -1 ? add() : statements.inside(reader.statement, "children", add);
    statements.inside(lambda, "children", () => readStatements(reader, body.body));
  } else {
    reader.function?.results.push(readExpression(reader, body, reader.function.expected));
  }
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
    const type = readType(reader, annotation);
    const name = target.type === "Identifier" ? target.name : "";
    if (name === "this") {
      reader.receiver = type;
      continue;
    }
    const fallbackValue = readExpression(reader, fallback, type);
    const isRest = pattern.type === "RestElement";
    const inferred = isRest ? UNKNOWN : parameterOf(expected, draft.parameters.length);
    const value = annotation ? type : inferred === UNKNOWN ? fallbackValue : inferred;
    const optional = fallback || pattern.optional ? true : undefined;
    draft.parameters.push(
      isRest ? { name, value: member(type, ELEMENT), rest: true } : { name, value: type, optional },
    );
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
