import type { SyntaxNode } from "../../extraction/syntax-node.js";
import type { Draft } from "../../facts/draft.js";
import type { Span } from "../../facts/source-text.js";
import { instance, item, type Term, UNKNOWN } from "../../facts/terms.js";
import { nameOf } from "../paths.js";
import type { TreeReader } from "../tree-reader.js";
import { readMembers, readSignature, readType, readTypeParameters, typeName } from "./types.js";

/** Reads a declaration of any kind; false if the node is none. */
export function readDeclaration(reader: TreeReader, node: SyntaxNode): boolean {
  if (node.type === "function_declaration" || node.type === "method_declaration") {
    readFunction(reader, node);
    return true;
  }
  if (!/^(import|type|var|const)_declaration$/.test(node.type)) return false;
  const specs = node.children.flatMap((child) => (child.type.endsWith("_list") ? child.children : [child]));
  let lastValues: Term[] = [];
  for (const spec of specs) {
    const span = specs.length === 1 ? node : spec;
    if (spec.type === "import_spec") readImport(reader, spec);
    else if (node.type === "type_declaration") readTypeSpec(reader, spec, span);
    else lastValues = readValueSpec(reader, spec, span, lastValues);
  }
  return true;
}

function readImport({ facts, text }: TreeReader, spec: SyntaxNode): void {
  const path = text.of(spec.get("path") ?? spec).slice(1, -1);
  const usual = nameOf(path.replace(/[/.]v\d+$/, ""))
    .replace(/^go-|[-.]go$/g, "")
    .replaceAll("-", "");
  const name = text.excerpt(spec.get("name")) ?? usual;
  const module = facts.import(path, [], spec.start);
  if (name === ".") facts.wildcard(module);
  else facts.alias(name, module, 0).private = true;
}

function readTypeSpec(reader: TreeReader, spec: SyntaxNode, span: Span): void {
  const { facts, text } = reader;
  const [name, written] = [text.of(spec.get("name") ?? spec), spec.get("type")];
  const hasMembers = written?.type === "struct_type" || written?.type === "interface_type";
  const kind =
    spec.type === "type_alias"
      ? "type"
      : !hasMembers
        ? "class"
        : written.type === "struct_type"
          ? "struct"
          : "interface";
  const body = hasMembers ? { start: text.content.indexOf("{", written.start), end: written.end } : undefined;
  if (kind === "type") reader.add("TypeAlias", span, { name, value: text.excerpt(written) });
  const draft = reader.define(kind, name, span, body);
  if (draft.local) facts.bind(name, draft.term, span.start, { kind: "alias" });
  facts.inside(draft, "block", () => {
    draft.typeParameters = readTypeParameters(reader, spec.get("type_parameters"));
    if (kind === "type") draft.value = readType(reader, written);
    else if (hasMembers) readMembers(reader, draft, written);
    else if (written?.type === "function_type") facts.declare("alias", "()", draft).value = readType(reader, written);
    else if (!/^[a-z]+\d*$/.test(text.excerpt(written) ?? "")) draft.bases = [readType(reader, written)];
  });
}

/** The value of each name on the left of an assignment. */
export function readValues(
  reader: TreeReader,
  count: number,
  list: SyntaxNode | undefined,
  expected: Term = UNKNOWN,
): Term[] {
  const values = (list?.type === "expression_list" ? list.children : list ? [list] : []).map((value) =>
    reader.expression(value, expected),
  );
  const [only] = values;
  if (!only || values.length === count) return values;
  // The second value of a lookup or an assertion is only whether it worked.
  return Array.from({ length: count }, (_, index) => item(only, index, index === 0 ? only : UNKNOWN));
}

/** A constant with no value repeats the one before it. */
function readValueSpec(reader: TreeReader, spec: SyntaxNode, span: Span, repeated: Term[]): Term[] {
  const { facts, text } = reader;
  const [names, written, initial] = [spec.all("name"), spec.get("type"), spec.get("value")];
  const target = { start: spec.start, end: names.at(-1)?.end ?? spec.end };
  reader.addVariable(
    span,
    target,
    initial?.children.length === 1 ? initial.children[0] : initial,
    written !== undefined,
  );
  const details = { type: text.excerpt(written), value: text.excerpt(initial), signature: undefined };
  const variables =
    facts.scope.kind === "members"
      ? names.map((name) => reader.define("variable", text.of(name), span, undefined, details))
      : [];
  const read = (): Term[] => {
    const type = readType(reader, written);
    const values = readValues(reader, names.length, initial, type);
    return written ? names.map(() => type) : initial ? values : repeated;
  };
  const values = variables[0] ? facts.inside(variables[0], "block", read) : read();
  for (const [index, name] of names.entries()) {
    const [variable, value = UNKNOWN] = [variables[index], values[index]];
    if (variable) Object.assign(variable, { value, typed: true });
    else facts.bind(text.of(name), value, spec.end, { typed: true });
  }
  return values;
}

function readFunction(reader: TreeReader, node: SyntaxNode): void {
  const { facts, text } = reader;
  const [body, receiver] = [node.get("body"), node.get("receiver")?.children[0]];
  const name = text.of(node.get("name") ?? node);
  facts.block(() => {
    const parent = receiver && readReceiver(reader, receiver, body?.start ?? node.end);
    const is_test =
      (/^(Test|Benchmark|Fuzz)/.test(name) && /\*testing\./.test(text.excerpt(node.get("parameters")) ?? "")) ||
      undefined;
    const details = { is_test, is_declaration: body ? undefined : (true as const) };
    const draft = reader.define(parent ? "method" : "function", name, node, body, details, parent ?? facts.module);
    facts.inside(draft, "function", () => {
      draft.typeParameters = readTypeParameters(reader, node.get("type_parameters"));
      const result = readSignature(reader, draft, node);
      if (body) reader.body(draft, body, result, () => reader.statements(body.children));
    });
  });
}

function readReceiver(reader: TreeReader, receiver: SyntaxNode, from: number): Draft {
  const { facts, text } = reader;
  const written = receiver.get("type") ?? receiver;
  const generic = written.type === "pointer_type" ? written.children[0] : written;
  const parameters =
    generic?.get("type_arguments")?.children.map((name) => instance(facts.typeParameter(text.of(name)).term)) ?? [];
  const name = text.of(typeName(written));
  const extension = facts.declare("extension", name, facts.module);
  extension.value = instance(facts.name(name, written.start), ...parameters);
  facts.bind(text.excerpt(receiver.get("name")) ?? "", extension.value, from, { typed: true });
  return extension;
}
