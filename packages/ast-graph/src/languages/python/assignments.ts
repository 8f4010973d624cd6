import { builtin, firstKnown, type Term, UNKNOWN } from "../../facts/terms.js";
import type { Draft, Span, SymbolDetails, SyntaxNode } from "../tree-reader.js";
import { readAnnotation } from "./annotations.js";
import type { PythonReader } from "./reader.js";

const TYPE_VARIABLE = /^(\w+\.)?TypeVar\(/;

/** What a `for` loop over the value gives. */
export function elementOf(iterable: Term): Term {
  return firstKnown(
    iterable.callMethod("__iter__").callMethod("__next__"),
    iterable.callMethod("__aiter__").callMethod("__anext__"),
  );
}

/** Reads `a = b = value` or `a: T = value`. */
export function readAssignment(reader: PythonReader, statement: Span, node: SyntaxNode): void {
  const { facts, text } = reader;
  const targets: SyntaxNode[] = [];
  let source: SyntaxNode | undefined = node;
  for (; source?.type === "assignment"; source = source.get("right")) targets.push(source.children[0] as SyntaxNode);
  const annotation = node.get("type");
  const written = { start: node.start, end: targets.at(-1)?.end ?? node.end };
  reader.addAssignment(statement, written, source, annotation !== undefined);
  const isAlias = annotation !== undefined && text.of(annotation).endsWith("TypeAlias");
  const how: Assigned = { type: text.excerpt(annotation), value: text.excerpt(source) };

  const only = targets.length === 1 ? targets[0] : undefined;
  const variable = only?.type === "identifier" ? sharedVariable(reader, text.of(only), node, how) : undefined;
  const read = (): Term => {
    const value = reader.expression(source);
    const type = readAnnotation(reader, annotation);
    how.isTyped = type !== UNKNOWN && !isAlias;
    return how.isTyped ? type : value;
  };
  const value = variable ? facts.attributedTo(variable, read) : read();
  for (const target of targets) assignTo(reader, target, value, node, how);
  if (variable && source) readSpecialValue(reader, variable, source, isAlias);
}

/** Some values of a module's variables mean something to importers and annotations. */
function readSpecialValue(reader: PythonReader, variable: Draft, source: SyntaxNode, isAlias: boolean): void {
  const { facts, text } = reader;
  if (variable.name === "__all__") {
    facts.words.skip(source);
    const isLiteral = source.children.every((child) => child.type === "string");
    facts.module.publicNames = isLiteral ? source.children.map((name) => text.of(name).slice(1, -1)) : undefined;
  } else if (source.type === "call" && TYPE_VARIABLE.test(text.excerpt(source))) {
    const parameter = facts.declare("type-parameter");
    const bound = source.children[1]?.children.find((arg) => text.of(arg).startsWith("bound"));
    parameter.value = bound && readAnnotation(reader, bound.children[1]);
    variable.asType = parameter.term;
  } else if (isAlias || (/^(subscript|binary_operator)$/.test(source.type) && /^_*[A-Z]/.test(variable.name))) {
    variable.asType = readAnnotation(reader, source);
  }
}

interface Assigned extends SymbolDetails {
  isTyped?: boolean;
}

/** Gives `value` to the names in a target, from the end of `place` on. `how` is set by assignment statements. */
export function assignTo(reader: PythonReader, target: SyntaxNode, value: Term, place: Span, how?: Assigned): void {
  switch (target.type) {
    case "identifier":
      return assignName(reader, reader.text.of(target), value, place, how);
    case "attribute":
      return assignField(reader, target, value, place, how);
    case "as_pattern_target":
    case "parenthesized_expression":
      for (const child of target.children) assignTo(reader, child, value, place, how);
      break;
    case "list_splat_pattern":
    case "list_splat":
      for (const child of target.children) assignTo(reader, child, builtin("list", value), place, how);
      break;
    case "pattern_list":
    case "tuple_pattern":
    case "list_pattern":
    case "tuple":
    case "list": {
      const element = elementOf(value);
      const isFixed = !target.children.some((child) => child.type.startsWith("list_splat"));
      for (const [index, child] of target.children.entries()) {
        assignTo(reader, child, isFixed ? value.item(index, element) : element, place, how);
      }
      break;
    }
    default:
      reader.expression(target);
  }
}

function assignName(reader: PythonReader, name: string, value: Term, place: Span, how?: Assigned): void {
  const { facts } = reader;
  const shared = sharedVariable(reader, name, place, how);
  if (shared) {
    addValue(reader, shared, value, how);
    if (facts.scope.kind === "class-body") facts.bind(name, shared.term, place.end, { kind: "alias" });
  } else if (!reader.function?.outerNames.has(name)) {
    facts.bind(name, value, place.end, { typed: how?.isTyped });
  } else if (!facts.assign(name, value, place.end)) {
    addValue(reader, variableOf(reader, facts.module, name, place, how), value, how);
  }
}

function assignField(reader: PythonReader, target: SyntaxNode, value: Term, place: Span, how?: Assigned): void {
  const { facts, text } = reader;
  const [object, attribute] = target.children;
  const owner = facts.enclosingClass();
  if (owner && object && attribute && text.of(object) === reader.function?.receiver) {
    const isNew = !reader.variables.has(`${owner.index} ${text.of(attribute)}`);
    const field = variableOf(reader, owner, text.of(attribute), place, how ?? {});
    if (isNew) field.assigned = true;
    addValue(reader, field, value, how);
  }
  reader.expression(target);
}

/** The variable that a name is, where the code is directly in a module or a class. */
function sharedVariable(reader: PythonReader, name: string, place: Span, how?: Assigned): Draft | undefined {
  const { kind, owner } = reader.facts.scope;
  return kind === "members" || kind === "class-body" ? variableOf(reader, owner, name, place, how) : undefined;
}

function variableOf(reader: PythonReader, owner: Draft, name: string, place: Span, how?: Assigned): Draft {
  const id = `${owner.index} ${name}`;
  let variable = reader.variables.get(id);
  if (!variable || (how && !variable.symbol)) {
    const kind = owner.kind === "module" ? "variable" : "field";
    // A loop's or a handler's variable is no part of what a module offers.
    variable = how
      ? reader.facts.define(kind, name, place, { type: how.type, value: how.value }, owner)
      : reader.facts.declare(kind, name, owner);
    reader.variables.set(id, variable);
  }
  return variable;
}

function addValue({ facts }: PythonReader, variable: Draft, value: Term, how?: Assigned): void {
  if (how?.isTyped && !variable.typed) Object.assign(variable, { value, typed: true });
  else facts.widen(variable, value);
}
