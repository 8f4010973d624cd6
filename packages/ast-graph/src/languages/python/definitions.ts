import type { Place } from "../../facts/facts-builder.js";
import { builtin, NOTHING, type Term, UNKNOWN, union } from "../../facts/terms.js";
import type { Draft, Parameter, SymbolDraft, SyntaxNode } from "../tree-reader.js";
import { readAnnotation } from "./annotations.js";
import { elementOf } from "./assignments.js";
import { recordCall } from "./expressions.js";
import type { PythonFunction, PythonReader } from "./reader.js";
import { endOf, readBody, readDocstring } from "./statements.js";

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
  const memberKind = name === "__init__" ? "constructor" : "method";
  const functionKind = facts.scope.kind === "class-body" ? memberKind : "function";
  const draft = facts.define(isClass ? "class" : functionKind, name, place, {
    signature: text.signature(node.start, headEnd),
    decorators: text.excerpts(decorators),
    docstring: readDocstring(reader, body),
  });
  if (facts.scope.kind !== "members") facts.bind(name, draft.term, place.end, { kind: "alias" });

  facts.attributedTo(draft, () => {
    for (const decorator of decorators) {
      if (decorator.type === "call") reader.expression(decorator);
      else recordCall(reader, decorator, []);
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
    const bound = constrained && readAnnotation(reader, constrained.children[1]);
    return reader.facts.typeParameter(reader.text.of(constrained?.children[0] ?? child), bound);
  });
}

function readClass(reader: PythonReader, draft: SymbolDraft, node: SyntaxNode, body: SyntaxNode): void {
  const { text } = reader;
  const args = node.itemsOf("superclasses");
  const bases = args.filter((arg) => arg.type !== "keyword_argument");
  for (const arg of args) if (!/^(identifier|attribute|subscript)$/.test(arg.type)) reader.expression(arg);
  const types = bases.map((base) => readAnnotation(reader, base));
  const isMarker = bases.map((base) => /^(\w+\.)?(Generic|Protocol|ABC|object)\b(?!\.)/.test(text.of(base)));
  draft.bases = types.filter((_, index) => !isMarker[index]);
  // Generic[...] fixes the order of the type variables; without it, their first mention does.
  const ordering = types.find((type, index) => isMarker[index] && type.operands.length > 1);
  draft.typeParameters ??= (ordering ? [ordering] : types).flatMap((type) => type.operands.slice(1));
  draft.symbol.bases = text.excerpts(bases);
  reader.members(draft, () => readBody(reader, body), "class-body");
}

function readFunction(reader: PythonReader, draft: SymbolDraft, node: SyntaxNode, body: SyntaxNode): void {
  const { facts, text } = reader;
  const { symbol } = draft;
  const isDecorated = (pattern: RegExp): boolean => symbol.decorators?.some((name) => pattern.test(name)) ?? false;
  const hasReceiver = draft.kind !== "function" && !isDecorated(/^staticmethod$/);
  const takesClass = isDecorated(/^classmethod$/) || IMPLICIT_CLASS_METHODS.has(draft.name);
  const instance = hasReceiver ? facts.receiver() : undefined;
  const receiver = takesClass ? instance?.asClass() : instance;
  const { written, bind } = readParameters(reader, draft, node.get("parameters"), receiver);
  const returns = node.get("return_type");
  const type = text.excerpt(returns);
  // `def copy(self: T) -> T` is the older way to write Self.
  const returnsSelf = hasReceiver && type !== undefined && /\bT|T\b|Self/.test(type) && written[0]?.type === type;
  const declared = returnsSelf ? facts.receiver() : returns && readAnnotation(reader, returns);

  const outer = reader.function;
  const self = receiver && written[0]?.name;
  const state: PythonFunction = { results: [], yields: [], expected: UNKNOWN, receiver: self, outerNames: new Set() };
  reader.function = state;
  facts.inside(draft, "function", () => {
    bind();
    facts.body(draft, () => readBody(reader, body));
  });
  reader.function = outer;

  const inferred = state.yields.length > 0 ? builtin("Generator", union(state.yields)) : union(state.results);
  const result = declared ?? (symbol.is_stub ? UNKNOWN : inferred);
  draft.value = isDecorated(/contextmanager$/) ? builtin("ContextManager", elementOf(result)) : result;
  if (declared) draft.typed = true;
  if (isDecorated(/property$|^reify$/i)) draft.getter = true;
  if (isDecorated(/\.(setter|deleter)$/)) draft.setter = true;
  if (isDecorated(/(^|\.)overload$/)) draft.signature = true;
  symbol.parameters = written;
  symbol.type = type;
  if (text.startsWith(node, "async")) symbol.is_async = true;
  if (draft.signature || reader.isTypeCheckingOnly) symbol.is_declaration = true;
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
    const fallbackValue = reader.expression(fallback);
    const value = readAnnotation(reader, annotation);
    const isReceiver = receiver !== undefined && written.length === 0 && starred === name;
    written.push({ name: starred, type: text.excerpt(annotation), default: text.excerpt(fallback) });
    if (isReceiver) {
      locals.push([name, receiver, true]);
    } else if (starred.startsWith("**")) {
      locals.push([name, builtin("dict", UNKNOWN, value), true]);
    } else if (starred !== name) {
      locals.push([name, builtin("tuple", value), true]);
      draft.parameters.push({ name, value, rest: true });
    } else {
      const parameter = { ...(written.at(-1) as Parameter), start: nameNode.start, end: nameNode.end };
      const provided = draft.symbol && reader.frameworks.parameter(draft as SymbolDraft, parameter);
      // A default shows one thing that the parameter can be, and callers may pass any other.
      const guessed =
        provided ?? union([fallback ? fallbackValue : NOTHING, facts.passed(draft, draft.parameters.length)]);
      locals.push([name, annotation ? value : guessed, annotation !== undefined]);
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
