import type { SyntaxNode } from "../../extraction/syntax-node.js";
import type { Draft } from "../../facts/draft.js";
import type { SymbolDetails, SymbolKind } from "../../facts/outline.js";
import { classOf, instance, NOTHING, type Term, UNKNOWN } from "../../facts/terms.js";
import type { ReadParameter, TreeReader } from "../tree-reader.js";
import { arrayOf, readType, readTypeParameters, typeKey, withDimensions } from "./types.js";

const TYPE_KINDS: Record<string, SymbolKind> = {
  class_declaration: "class",
  record_declaration: "class",
  interface_declaration: "interface",
  annotation_type_declaration: "interface",
  enum_declaration: "enum",
};
// These tell the compiler something, and hand the method to nobody.
const INERT_ANNOTATIONS = /^(Override|Deprecated|SuppressWarnings|SafeVarargs|Nullable|NonNull|Nonnull|NotNull)\b/;

/** Reads a declaration of any kind; false if the node is none. */
export function readDeclaration(reader: TreeReader, node: SyntaxNode): boolean {
  const kind = TYPE_KINDS[node.type];
  if (kind) readClass(reader, kind, node);
  else if (/^(method|(compact_)?constructor|annotation_type_element)_declaration$/.test(node.type))
    readMethod(reader, node);
  else if (/^(field|constant|local_variable)_declaration$/.test(node.type)) readVariables(reader, node, true);
  else if (node.type === "enum_constant") readEnumConstant(reader, node);
  else return false;
  return true;
}

function annotationsOf(node: SyntaxNode): SyntaxNode[] {
  return node.ofType("modifiers")?.children.filter(({ type }) => type.endsWith("annotation")) ?? [];
}

function headerOf({ text }: TreeReader, node: SyntaxNode, body: SyntaxNode | undefined): SymbolDetails {
  const annotations = annotationsOf(node);
  const written = annotations.map((annotation) => text.excerpt(annotation).slice(1));
  const leading = annotations.findLast(
    (each, index) => text.between(annotations[index - 1]?.end ?? node.start, each.start).trim() === "",
  );
  const decorators = written.filter((annotation) => !INERT_ANNOTATIONS.test(annotation));
  return {
    signature: text.signature(leading?.end ?? node.start, body?.start ?? node.end).trim(),
    decorators: decorators.length > 0 ? decorators : undefined,
    is_test: written.some((annotation) => /^\w*Test\b/.test(annotation)) || undefined,
  };
}

function readAnnotations(reader: TreeReader, node: SyntaxNode): void {
  for (const annotation of annotationsOf(node)) reader.parts(annotation);
}

function readClass(reader: TreeReader, kind: SymbolKind, node: SyntaxNode): void {
  const { facts, text } = reader;
  const body = node.get("body");
  const name = text.of(node.get("name") ?? node);
  const heritage = [
    node.get("superclass"),
    node.get("interfaces")?.children[0],
    node.ofType("extends_interfaces")?.children[0],
  ];
  const bases = heritage.flatMap((list) => list?.children ?? []);
  const details = {
    ...headerOf(reader, node, body),
    bases: bases.length > 0 ? bases.map((base) => text.excerpt(base)) : undefined,
  };
  const draft = reader.define(kind, name, node, body, details);
  if (draft.local) for (const key of [name, typeKey(name)]) facts.bind(key, draft.term, node.start, { kind: "alias" });
  facts.block(() => {
    facts.attributedTo(draft, () => {
      readAnnotations(reader, node);
      draft.typeParameters = readTypeParameters(reader, node.get("type_parameters"));
      draft.bases = bases.map((base) => readType(reader, base));
    });
    readMembers(reader, draft, body, () => addImplicitMembers(reader, draft, node));
  });
}

function readMembers(reader: TreeReader, draft: Draft, body: SyntaxNode | undefined, addMore?: () => void): void {
  const { facts, function: outerFunction, current } = reader;
  reader.function = undefined;
  facts.inside(draft, "members", () => {
    facts.body(draft, () => reader.statements(body?.children ?? []));
    addMore?.();
  });
  Object.assign(reader, { function: outerFunction, current });
}

/** What the compiler adds: an enum's `values`, a record's accessors, and a way to call a functional interface. */
function addImplicitMembers(reader: TreeReader, draft: Draft, node: SyntaxNode): void {
  const { facts, text } = reader;
  const addMethod = (name: string, value: Term): void =>
    void Object.assign(facts.declare("method", `${name}()`), { parameters: [], value });
  const methods = node.get("body")?.children.filter(({ type }) => type === "method_declaration") ?? [];
  if (draft.kind === "enum") {
    addMethod("values", arrayOf(instance(draft.term)));
    addMethod("valueOf", instance(draft.term));
  } else if (draft.kind === "interface") {
    const [only, other] = methods.filter((method) => !method.get("body"));
    if (only && !other) facts.alias("()", facts.name(`${text.of(only.get("name") ?? only)}()`, node.end), 0);
  }
  for (const component of node.get("parameters")?.children ?? []) {
    const name = text.of(component.get("name") ?? component);
    const field = facts.define("field", name, component, { type: text.excerpt(component.get("type")) });
    Object.assign(field, { value: readType(reader, component.get("type")), typed: true });
    if (!methods.some((method) => text.excerpt(method.get("name")) === name)) {
      Object.assign(facts.define("method", name, component, { is_inline: true }), {
        memberName: `${name}()`,
        parameters: [],
        value: field.value,
      });
    }
  }
}

export function readAnonymousClass(reader: TreeReader, body: SyntaxNode, base: Term): Term {
  const draft = reader.facts.define("class", "<anonymous>", body, { is_inline: true });
  Object.assign(draft, { bases: [base], local: true });
  readMembers(reader, draft, body);
  return instance(draft.term);
}

function readEnumConstant(reader: TreeReader, node: SyntaxNode): void {
  const { facts } = reader;
  const [name = node, args, body] = [node.get("name"), node.get("arguments"), node.get("body")];
  const type = instance(facts.scope.owner.term);
  const constant = reader.define("field", reader.text.of(name), node, body, { signature: undefined });
  Object.assign(constant, { value: type, typed: true, static: true });
  facts.inside(constant, "block", () => {
    if (args) reader.call(classOf(type), args.children, name);
    if (body) readAnonymousClass(reader, body, type);
  });
}

/** Reads a parameter list and binds its names in the current scope. */
export function readParameters(reader: TreeReader, list: SyntaxNode | undefined): ReadParameter[] {
  const { facts, text } = reader;
  return (list?.children ?? []).flatMap((node) => {
    if (node.type === "receiver_parameter") return [];
    const isRest = node.type === "spread_parameter";
    const written = isRest ? node.children.find(({ type }) => type !== "modifiers") : node.get("type");
    const name = text.of((isRest ? node.ofType("variable_declarator") : node.get("name")) ?? node);
    const value = withDimensions(reader, readType(reader, written), node.get("dimensions"));
    facts.bind(name, isRest ? arrayOf(value) : value, node.start, { typed: true });
    return [{ name, value, type: `${text.excerpt(written)}${isRest ? "..." : ""}`, rest: isRest || undefined }];
  });
}

function readMethod(reader: TreeReader, node: SyntaxNode): void {
  const { facts, text } = reader;
  const body = node.get("body");
  const name = text.of(node.get("name") ?? node);
  const isConstructor = node.type.includes("constructor");
  const details = {
    ...headerOf(reader, node, body),
    type: text.excerpt(node.get("type")),
    is_declaration: body ? undefined : (true as const),
  };
  const draft = reader.define(isConstructor ? "constructor" : "method", name, node, body, details);
  draft.memberName = isConstructor ? "<init>" : `${name}()`;
  if (/\bstatic\b/.test(text.excerpt(node.ofType("modifiers")) ?? "")) draft.static = true;
  facts.inside(draft, "function", () => {
    readAnnotations(reader, node);
    draft.typeParameters = readTypeParameters(reader, node.get("type_parameters"));
    const parameters = readParameters(reader, node.get("parameters"));
    reader.setParameters(draft, parameters);
    if (node.type.startsWith("compact")) draft.parameters = [{ name: "", value: UNKNOWN, rest: true }];
    // A type variable's erasure is not written, so all of them count as one.
    draft.overloadKey = parameters
      .map(({ type = "" }) => type.replace(/<.*>|\w+\.(?=\w)/g, "").replace(/^[A-Z]\d?\b/, "?"))
      .join();
    for (const thrown of node.ofType("throws")?.children ?? []) readType(reader, thrown);
    draft.value = isConstructor ? NOTHING : readType(reader, node.get("type"));
    if (body) reader.body(draft, body, draft.value, () => reader.statements(body.children));
  });
}

/** A field or a local variable. In a loop's head it is no statement of its own. */
export function readVariables(reader: TreeReader, node: SyntaxNode, isStatement: boolean): void {
  const { facts, text } = reader;
  const written = node.get("type");
  const isInferred = text.excerpt(written) === "var";
  const declarators = node.all("declarator");
  for (const declarator of declarators) {
    const [name = declarator, initial] = [declarator.get("name"), declarator.get("value")];
    const span = declarator === declarators[0] ? node : declarator;
    if (isStatement) reader.addVariable(span, name, initial, !isInferred);
    const read = (): Term => {
      const type = isInferred
        ? UNKNOWN
        : withDimensions(reader, readType(reader, written), declarator.get("dimensions"));
      const value = reader.expression(initial, type);
      return isInferred ? value : type;
    };
    if (facts.scope.kind === "members") {
      const details = {
        ...headerOf(reader, node, undefined),
        signature: undefined,
        type: text.excerpt(written),
        value: text.excerpt(initial),
      };
      const field = reader.define("field", text.of(name), span, undefined, details);
      Object.assign(field, { value: facts.inside(field, "block", read), typed: true });
    } else {
      facts.bind(text.of(name), read(), name.end, { typed: true });
    }
  }
}
