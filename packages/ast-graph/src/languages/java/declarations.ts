import { NOTHING, type Term, UNKNOWN } from "../../facts/terms.js";
import { addRecordMembers } from "../../frameworks/generated-members/java-records.js";
import { addLombokMembers } from "../../frameworks/generated-members/lombok.js";
import type { Draft, ReadParameter, SymbolDetails, SymbolKind, SyntaxNode, TreeReader } from "../tree-reader.js";
import { annotationsOf, hasModifier } from "./modifiers.js";
import { arrayOf, erased, isInferredType, readType, readTypeParameters, withDimensions } from "./types.js";

const TYPE_KINDS: Record<string, SymbolKind> = {
  class_declaration: "class",
  record_declaration: "class",
  interface_declaration: "interface",
  annotation_type_declaration: "interface",
  enum_declaration: "enum",
};
// These tell the compiler something, and hand the method to nobody.
const INERT_ANNOTATIONS = /^(Override|Deprecated|SuppressWarnings|SafeVarargs|Nullable|NonNull|Nonnull|NotNull)\b/;

const METHODS = /^(method|(compact_)?constructor|annotation_type_element)_declaration$/;

export function readDeclaration(reader: TreeReader, node: SyntaxNode): void {
  const kind = TYPE_KINDS[node.type];
  if (kind) readClass(reader, kind, node);
  else if (METHODS.test(node.type)) readMethod(reader, node);
  else if (/^(field|constant|local_variable)_declaration$/.test(node.type)) readVariables(reader, node, true);
  else if (node.type === "enum_constant") readEnumConstant(reader, node);
}

function annotationDetails({ text }: TreeReader, node: SyntaxNode): SymbolDetails {
  const written = annotationsOf(node).map((annotation) => text.excerpt(annotation).slice(1));
  const decorators = written.filter((annotation) => !INERT_ANNOTATIONS.test(annotation));
  return {
    decorators: decorators.length > 0 ? decorators : undefined,
    is_test: written.some((annotation) => /^\w*Test\b/.test(annotation)) || undefined,
  };
}

/** Adds a class or a method. Its signature starts after the annotations that lead it. */
function define(reader: TreeReader, kind: SymbolKind, node: SyntaxNode, details: SymbolDetails): Draft {
  const { text } = reader;
  const body = node.get("body");
  const leading = annotationsOf(node).findLast(
    (each, index, all) => text.between(all[index - 1]?.end ?? node.start, each.start).trim() === "",
  );
  const signature = text.signature(leading?.end ?? node.start, body?.start ?? node.end).trim();
  return reader.define(kind, reader.nameOf(node), node, body, {
    signature,
    ...annotationDetails(reader, node),
    ...details,
  });
}

function readAnnotations(reader: TreeReader, node: SyntaxNode): void {
  for (const annotation of annotationsOf(node)) reader.parts(annotation);
}

function readClass(reader: TreeReader, kind: SymbolKind, node: SyntaxNode): void {
  const { facts, text } = reader;
  const interfaces = node.get("interfaces") ?? node.ofType("extends_interfaces");
  const bases = [...node.itemsOf("superclass"), ...(interfaces?.children[0]?.children ?? [])];
  const draft = define(reader, kind, node, { bases: text.excerpts(bases) });
  facts.bindLocalType(draft, node.start);
  facts.block(() => {
    facts.attributedTo(draft, () => {
      readAnnotations(reader, node);
      draft.typeParameters = readTypeParameters(reader, node.get("type_parameters"));
      draft.bases = bases.map((base) => readType(reader, base));
    });
    reader.members(draft, () => {
      if (node.type === "record_declaration") {
        const components = facts.block(() => readParameters(reader, node.get("parameters")));
        addRecordMembers(reader, draft, node, components);
      }
      reader.statements(node.itemsOf("body"));
      addLombokMembers(reader, draft, node);
      addImplicitMembers(reader, draft, node);
    });
  });
}

/** What the compiler adds: an enum's `values`, and a way to call a functional interface. */
function addImplicitMembers(reader: TreeReader, draft: Draft, node: SyntaxNode): void {
  const { facts } = reader;
  const addMethod = (name: string, value: Term): void =>
    void Object.assign(facts.declare("method", `${name}()`), { parameters: [], value });
  const methods = node.get("body")?.allOfType("method_declaration") ?? [];
  if (draft.kind === "enum") {
    addMethod("values", arrayOf(draft.term.instance()));
    addMethod("valueOf", draft.term.instance());
  } else if (draft.kind === "interface") {
    const [only, other] = methods.filter((method) => !method.get("body"));
    if (only && !other) facts.alias("()", facts.name(`${reader.nameOf(only)}()`, node.end), 0);
  }
}

export function readAnonymousClass(reader: TreeReader, body: SyntaxNode, base: Term): Term {
  const draft = reader.facts.define("class", "<anonymous>", body, { is_inline: true });
  Object.assign(draft, { bases: [base], local: true });
  reader.members(draft, () => reader.statements(body.children));
  return draft.term.instance();
}

function readEnumConstant(reader: TreeReader, node: SyntaxNode): void {
  const { facts } = reader;
  const name = node.get("name") ?? node;
  const args = node.get("arguments");
  const body = node.get("body");
  const type = facts.scope.owner.term.instance();
  const constant = reader.define("field", reader.text.of(name), node, body);
  Object.assign(constant, { value: type, typed: true, static: true });
  facts.inside(constant, "block", () => {
    if (args) reader.call(type.asClass(), args.children, name);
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
  const isConstructor = node.type.includes("constructor");
  const details = { type: text.excerpt(node.get("type")), is_declaration: !body || undefined };
  const methodKind = facts.scope.owner === facts.module ? "function" : "method";
  const draft = define(reader, isConstructor ? "constructor" : methodKind, node, details);
  draft.memberName = isConstructor ? "<init>" : `${draft.name}()`;
  if (hasModifier(reader, node, "static")) draft.static = true;
  facts.inside(draft, "function", () => {
    readAnnotations(reader, node);
    draft.typeParameters = readTypeParameters(reader, node.get("type_parameters"));
    const parameters = readParameters(reader, node.get("parameters"));
    reader.setParameters(draft, parameters);
    if (node.type.startsWith("compact")) {
      draft.parameters = [{ name: "", value: UNKNOWN, rest: true }];
      draft.uses = draft.parent?.uses;
    }
    draft.overloadKey = parameters.map(({ type = "" }) => erased(type)).join();
    for (const thrown of node.ofType("throws")?.children ?? []) readType(reader, thrown);
    draft.value = isConstructor ? NOTHING : readType(reader, node.get("type"));
    if (body) reader.body(draft, body, draft.value, () => reader.statements(body.children));
  });
}

/** A field or a local variable. In a loop's head it is no statement of its own. */
export function readVariables(reader: TreeReader, node: SyntaxNode, isStatement: boolean): void {
  const { facts, text } = reader;
  const written = node.get("type");
  const isInferred = isInferredType(reader, written);
  const declarators = node.all("declarator");
  for (const declarator of declarators) {
    const name = declarator.get("name") ?? declarator;
    const initial = declarator.get("value");
    const span = declarator === declarators[0] ? node : declarator;
    if (isStatement) reader.addAssignment(span, name, initial, !isInferred);
    const read = (): Term => {
      if (isInferred) return reader.expression(initial);
      const type = withDimensions(reader, readType(reader, written), declarator.get("dimensions"));
      reader.expression(initial, type);
      return type;
    };
    if (facts.scope.kind === "members") {
      const field = reader.defineValue("field", text.of(name), span, written, initial);
      Object.assign(field.symbol, annotationDetails(reader, node));
      Object.assign(field, { value: facts.inside(field, "block", read), typed: true });
    } else {
      reader.bindTyped(name, read(), name.end);
    }
  }
}
