import { type Term, UNKNOWN } from "../../facts/terms.js";
import { nameOf } from "../paths.js";
import { type Draft, type Span, type SymbolKind, type SyntaxNode, soleItem, type TreeReader } from "../tree-reader.js";
import { readMembers, readSignature, readType, readTypeParameters, typeName } from "./types.js";

const TYPE_KINDS: Record<string, SymbolKind> = { struct_type: "struct", interface_type: "interface" };

/** Reads an `import`, `type`, `var` or `const`, which may hold several specs. */
export function readSpecs(reader: TreeReader, node: SyntaxNode): void {
  const specs = node.children.flatMap((child) => (child.type.endsWith("_list") ? child.children : [child]));
  let lastValues: Term[] = [];
  for (const spec of specs) {
    const span = specs.length === 1 ? node : spec;
    if (spec.type === "import_spec") readImport(reader, spec);
    else if (node.type === "type_declaration") readTypeSpec(reader, spec, span);
    else lastValues = readValueSpec(reader, spec, span, lastValues);
  }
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
  const name = reader.nameOf(spec);
  const written = spec.get("type");
  const hasMembers = written !== undefined && written.type in TYPE_KINDS;
  const kind = spec.type === "type_alias" ? "type" : (TYPE_KINDS[written?.type ?? ""] ?? "class");
  const body = hasMembers ? { start: text.content.indexOf("{", written.start), end: written.end } : undefined;
  if (kind === "type") reader.addTypeAlias(span, name, written);
  const draft = reader.define(kind, name, span, body);
  facts.bindLocal(draft, span.start);
  facts.inside(draft, "block", () => {
    draft.typeParameters = readTypeParameters(reader, spec.get("type_parameters"));
    if (kind === "type") draft.value = readType(reader, written);
    else if (hasMembers) readMembers(reader, draft, written);
    else if (written?.type === "function_type") facts.declare("alias", "()", draft).value = readType(reader, written);
    else if (!/^[a-z]+\d*$/.test(text.excerpt(written) ?? "")) draft.bases = [readType(reader, written)];
  });
}

/** The value of each name on the left of an assignment. */
export function readValues(reader: TreeReader, count: number, list: SyntaxNode, expected?: Term): Term[] {
  const values = reader.expressions(list.type === "expression_list" ? list.children : [list], expected);
  const [only] = values;
  if (!only || values.length === count) return values;
  // The second value of a lookup or an assertion is only whether it worked.
  return Array.from({ length: count }, (_, index) => only.item(index, index === 0 ? only : UNKNOWN));
}

/** A constant with no value repeats the one before it. */
function readValueSpec(reader: TreeReader, spec: SyntaxNode, span: Span, repeated: Term[]): Term[] {
  const { facts, text } = reader;
  const names = spec.all("name");
  const written = spec.get("type");
  const initial = spec.get("value");
  const target = { start: spec.start, end: names.at(-1)?.end ?? spec.end };
  reader.addAssignment(span, target, soleItem(initial), written !== undefined);
  const shared = facts.scope.kind === "members" ? names : [];
  const variables = shared.map((name) => reader.defineValue("variable", text.of(name), span, written, initial));
  const read = (): Term[] => {
    const type = readType(reader, written);
    const values = initial ? readValues(reader, names.length, initial, type) : repeated;
    return written ? names.map(() => type) : values;
  };
  const values = variables[0] ? facts.inside(variables[0], "block", read) : read();
  for (const [index, name] of names.entries()) {
    const variable = variables[index];
    const value = values[index] ?? UNKNOWN;
    if (variable) Object.assign(variable, { value, typed: true });
    else reader.bindTyped(name, value, spec.end);
  }
  return values;
}

export function readFunction(reader: TreeReader, node: SyntaxNode): void {
  const { facts, text } = reader;
  const body = node.get("body");
  const receiver = node.get("receiver")?.children[0];
  const name = reader.nameOf(node);
  facts.block(() => {
    const parent = receiver && readReceiver(reader, receiver, body?.start ?? node.end);
    const takesTesting = (): boolean => /\*testing\./.test(text.excerpt(node.get("parameters")) ?? "");
    const isTest = /^(Test|Benchmark|Fuzz)/.test(name) && takesTesting();
    const details = { is_test: isTest || undefined, is_declaration: !body || undefined };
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
    generic?.itemsOf("type_arguments").map((name) => facts.typeParameter(text.of(name)).instance()) ?? [];
  const name = text.of(typeName(written));
  const extension = facts.declare("extension", name, facts.module);
  extension.value = facts.name(name, written.start).instance(...parameters);
  reader.bindTyped(receiver.get("name"), extension.value, from);
  return extension;
}
