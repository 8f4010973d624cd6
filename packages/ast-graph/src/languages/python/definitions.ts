import type { SyntaxNode } from "../../extraction/syntax-node.js";
import type { Draft } from "../../facts/draft.js";
import type { Place } from "../../facts/facts-builder.js";
import type { Parameter } from "../../facts/outline.js";
import { builtin, classOf, instance, NOTHING, type Term, UNKNOWN, union } from "../../facts/terms.js";
import { readAnnotation } from "./annotations.js";
import { elementOf } from "./assignments.js";
import { readExpression, recordCall } from "./expressions.js";
import type { FunctionState, PythonReader } from "./reader.js";
import { endOf, readBlock, readDocstring } from "./statements.js";

const IMPLICIT_CLASS_METHODS = new Set(["__new__", "__init_subclass__", "__class_getitem__"]);

/** Reads a function or a class, decorated or not. */
export function readDefinition(reader: PythonReader, outer: SyntaxNode): void {
  const { facts, text } = reader;
  const node = outer.get("definition") ?? outer;
  const nameNode = node.get("name");
  const body = node.get("body");
  if (!nameNode || !body) return;
  const name = text.of(nameNode);
  const decorators = outer.children.flatMap((child) => (child.type === "decorator" ? child.children.slice(0, 1) : []));
  const place: Place = { start: outer.start, headStart: node.start, bodyStart: body.start, end: endOf(node) };
  const headEnd = node.children[node.children.indexOf(body) - 1]?.end ?? body.start;
  const isClass = node.type === "class_definition";
  const isMethod = facts.scope.kind === "class-body";
  const kind = isClass ? "class" : !isMethod ? "function" : name === "__init__" ? "constructor" : "method";
  const draft = facts.define(kind, name, place, {
    signature: text.signature(node.start, headEnd),
    decorators: decorators.length > 0 ? decorators.map((decorator) => text.excerpt(decorator)) : undefined,
    docstring: readDocstring(reader, body),
  });
  if (facts.scope.kind !== "members") facts.bind(name, draft.term, place.end, { kind: "alias" });

  facts.attributedTo(draft, () => {
    for (const decorator of decorators) {
      if (decorator.type === "call") readExpression(reader, decorator);
      else recordCall(reader, decorator, () => []);
    }
    facts.block(() => {
      draft.typeParameters = readTypeParameters(reader, node.get("type_parameters"));
      if (isClass) readClass(reader, draft, node, body);
      else readFunction(reader, draft, node, body);
    });
  });
}

export function readTypeParameters(reader: PythonReader, list: SyntaxNode | undefined): Term[] | undefined {
  return list?.children.map((child) => {
    const constrained = child.ofType("constrained_type");
    const parameter = reader.facts.typeParameter(reader.text.of(constrained?.children[0] ?? child));
    parameter.value = constrained && readAnnotation(reader, constrained.children[1]);
    return parameter.term;
  });
}

function readClass(reader: PythonReader, draft: Draft, node: SyntaxNode, body: SyntaxNode): void {
  const { text } = reader;
  const args = node.get("superclasses")?.children ?? [];
  const bases = args.filter((arg) => arg.type !== "keyword_argument");
  for (const arg of args) if (!/^(identifier|attribute|subscript)$/.test(arg.type)) readExpression(reader, arg);
  const types = bases.map((base) => readAnnotation(reader, base));
  const isMarker = bases.map((base) => /^(\w+\.)?(Generic|Protocol|ABC|object)\b(?!\.)/.test(text.of(base)));
  draft.bases = types.filter((_, index) => !isMarker[index]);
  // Generic[...] fixes the order of the type variables; without it, their first mention does.
  const ordering = types.find((type, index) => isMarker[index] && type.operands.length > 1);
  draft.typeParameters ??= (ordering ? [ordering] : types).flatMap((type) => type.operands.slice(1));
  if (draft.symbol && bases.length > 0) draft.symbol.bases = bases.map((base) => text.excerpt(base));
  readBody(reader, draft, "class-body", undefined, () => readBlock(reader, body, true));
}

function readFunction(reader: PythonReader, draft: Draft, node: SyntaxNode, body: SyntaxNode): void {
  const { facts, text } = reader;
  const isDecorated = (pattern: RegExp): boolean =>
    draft.symbol?.decorators?.some((name) => pattern.test(name)) ?? false;
  const hasReceiver = draft.kind !== "function" && !isDecorated(/^staticmethod$/);
  const takesClass = isDecorated(/^classmethod$/) || IMPLICIT_CLASS_METHODS.has(draft.name);
  const receiver = hasReceiver ? (takesClass ? classOf(facts.receiver()) : facts.receiver()) : undefined;
  const { written, bind } = readParameters(reader, draft, node.get("parameters"), receiver);
  const returns = node.get("return_type");
  const type = text.excerpt(returns);
  // `def copy(self: T) -> T` is the older way to write Self.
  const returnsSelf = hasReceiver && type !== undefined && /\bT|T\b|Self/.test(type) && written[0]?.type === type;
  const declared = returnsSelf ? facts.receiver() : returns && readAnnotation(reader, returns);

  const state: FunctionState = {
    receiver: receiver && written[0]?.name,
    results: [],
    yields: [],
    outerNames: new Set(),
  };
  readBody(reader, draft, "function", state, () => {
    bind();
    readBlock(reader, body, true);
  });

  const inferred = state.yields.length > 0 ? instance(builtin("Generator"), union(state.yields)) : union(state.results);
  const result = declared ?? (draft.symbol?.is_stub ? UNKNOWN : inferred);
  draft.value = isDecorated(/contextmanager$/) ? instance(builtin("ContextManager"), elementOf(result)) : result;
  if (declared) draft.typed = true;
  if (isDecorated(/property$|^reify$/i)) draft.getter = true;
  if (isDecorated(/\.(setter|deleter)$/)) draft.setter = true;
  if (isDecorated(/(^|\.)overload$/)) draft.signature = true;
  if (draft.symbol) {
    const is_async = text.content.startsWith("async", node.start) || undefined;
    Object.assign(draft.symbol, {
      parameters: written,
      type,
      is_async,
      is_declaration: draft.signature ?? (reader.isTypeCheckingOnly || undefined),
    });
  }
}

function readBody(
  reader: PythonReader,
  draft: Draft,
  scope: "function" | "class-body",
  state: FunctionState | undefined,
  read: () => void,
): void {
  const outer = reader.function;
  reader.function = state;
  reader.facts.inside(draft, scope, () => reader.facts.body(draft, read));
  reader.function = outer;
}

/** Reads defaults and annotations in the scope around the function; `bind` then declares the names inside it. */
export function readParameters(
  reader: PythonReader,
  draft: Draft,
  list: SyntaxNode | undefined,
  receiver?: Term,
): { written: Parameter[]; bind(): void } {
  const { facts, text } = reader;
  const written: Parameter[] = [];
  const locals: [name: string, value: Term, typed: boolean][] = [];
  draft.parameters = [];
  for (const node of list?.children ?? []) {
    if (node.type.endsWith("_separator")) continue;
    const nameNode = node.type.endsWith("_parameter") ? (node.children[0] ?? node) : node;
    const starred = text.of(nameNode);
    const name = starred.replace(/^\*+\s*/, "");
    const annotation = node.get("type");
    const fallback = node.get("value");
    const fallbackValue = readExpression(reader, fallback);
    const value = readAnnotation(reader, annotation);
    const isReceiver = receiver !== undefined && written.length === 0 && starred === name;
    written.push({ name: starred, type: text.excerpt(annotation), default: text.excerpt(fallback) });
    if (isReceiver) {
      locals.push([name, receiver, true]);
    } else if (starred.startsWith("**")) {
      locals.push([name, instance(builtin("dict"), UNKNOWN, value), true]);
    } else if (starred !== name) {
      locals.push([name, instance(builtin("tuple"), value), true]);
      draft.parameters.push({ name, value, rest: true });
    } else {
      // A default shows one thing that the parameter can be, and callers may pass any other.
      const guessed = annotation || !fallback || fallbackValue === NOTHING ? value : union([fallbackValue, UNKNOWN]);
      locals.push([name, guessed, annotation !== undefined]);
      draft.parameters.push({ name, value, optional: fallback && true });
    }
  }
  return {
    written,
    bind() {
      for (const [name, value, typed] of locals) facts.bind(name, value, list?.start ?? 0, { typed });
    },
  };
}
