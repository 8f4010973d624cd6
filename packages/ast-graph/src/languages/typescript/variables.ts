import type { AssignmentExpression, Node, VariableDeclaration, VariableDeclarator } from "oxc-parser";
import type { LexicalScope } from "../../facts/lexical-scope.js";
import { NOTHING, type Term, UNKNOWN, union } from "../../facts/terms.js";
import type { Draft, Maybe, Span } from "../reader.js";
import { defineClass } from "./classes.js";
import { defineFunction, isFunction, showAs } from "./functions.js";
import { isImported, readCommonJsExport } from "./modules.js";
import { keyName, type ScriptReader } from "./reader.js";

interface BindingOptions {
  place: Span;
  typed?: boolean;
  /** The names stand for what was imported, as after `require`. */
  isAlias?: boolean;
  scope?: LexicalScope;
  /** Collects the names that are declared. */
  names?: string[];
}

/** Reads a `const`, `let` or `var`, and returns the names that it declares. `outer` takes in an `export`. */
export function readVariables(reader: ScriptReader, node: VariableDeclaration, outer: Span): string[] {
  const names: string[] = [];
  let scope = reader.facts.scope;
  if (node.kind === "var") while (scope.kind === "block" && scope.parent) scope = scope.parent;
  for (const declarator of node.declarations) {
    const start = declarator === node.declarations[0] ? outer.start : declarator.start;
    const end = declarator === node.declarations.at(-1) ? outer.end : declarator.end;
    readDeclarator(reader, declarator, { place: { start, end }, scope, names });
  }
  return names;
}

function readDeclarator(reader: ScriptReader, { id, init }: VariableDeclarator, options: BindingOptions): void {
  const { facts } = reader;
  const { place } = options;
  const annotation = id.typeAnnotation?.typeAnnotation;
  if (id.type === "Identifier" && (isFunction(init) || init?.type === "ClassExpression")) {
    const expected = reader.type(annotation);
    const draft = isFunction(init)
      ? defineFunction(reader, "function", id.name, place, init, { expected })
      : defineClass(reader, id.name, place, init);
    if (isFunction(init)) showAs(draft, expected);
    facts.bindLocalType(draft, 0);
    options.names?.push(id.name);
    return;
  }

  const typed = annotation !== undefined;
  reader.addAssignment(place, { start: id.start, end: id.typeAnnotation?.start ?? id.end }, init, typed);
  const read = (): Term => readInitial(reader, annotation, init);
  const isAlias = !annotation && isImported(init);
  if (id.type === "Identifier" && options.scope?.kind === "members" && !isAlias) {
    const variable = defineVariable(reader, id.name, options, annotation, init);
    variable.value = facts.inside(variable, "block", read);
    if (typed) variable.typed = true;
  } else {
    bindPattern(reader, id, read(), { ...options, typed, isAlias });
  }
}

/** The value of a variable or field: its type if that is written, else what it starts as. */
export function readInitial(reader: ScriptReader, annotation: Maybe<Node>, initial: Maybe<Node>): Term {
  const type = reader.type(annotation);
  const value = initial ? reader.expression(initial, type) : NOTHING;
  return annotation ? type : value;
}

function defineVariable(
  reader: ScriptReader,
  name: string,
  options: BindingOptions,
  type?: Span,
  value?: Maybe<Span>,
): Draft {
  const { owner } = options.scope ?? reader.facts.scope;
  const variable = reader.defineValue("variable", name, options.place, type, value, owner);
  reader.variables.set(`${owner.index} ${name}`, variable);
  options.names?.push(name);
  return variable;
}

/** Declares the names in a pattern, each with its part of `value`. */
export function bindPattern(reader: ScriptReader, pattern: Node, value: Term, options: BindingOptions): void {
  const { facts } = reader;
  const scope = options.scope ?? facts.scope;
  destructure(reader, pattern, value, (target, part) => {
    if (target.type !== "Identifier") return;
    if (options.isAlias) facts.words.use(target.name, target.start);
    if (scope.kind !== "members") {
      const kind = options.isAlias ? "alias" : "variable";
      facts.bind(target.name, part, options.place.end, { kind, typed: options.typed }, scope);
    } else if (options.isAlias) {
      facts.declare("alias", target.name, scope.owner).value = part;
      options.names?.push(target.name);
    } else {
      defineVariable(reader, target.name, options).value = part;
    }
  });
}

function destructure(reader: ScriptReader, pattern: Node, value: Term, take: (target: Node, part: Term) => void): void {
  switch (pattern.type) {
    case "ObjectPattern":
      for (const property of pattern.properties) {
        if (property.type === "RestElement") {
          destructure(reader, property.argument, value, take);
          continue;
        }
        if (property.computed) reader.expression(property.key);
        const name = keyName(property.key, property.computed);
        const part = name === undefined ? UNKNOWN : reader.facts.reference(value.member(name), property.start, name);
        destructure(reader, property.value, part, take);
      }
      break;
    case "ArrayPattern":
      for (const [index, element] of pattern.elements.entries()) {
        if (element?.type === "RestElement") destructure(reader, element.argument, value, take);
        else if (element) destructure(reader, element, value.item(index, value.element()), take);
      }
      break;
    case "AssignmentPattern": {
      const fallback = reader.expression(pattern.right, value);
      destructure(reader, pattern.left, value === UNKNOWN ? union([fallback, UNKNOWN]) : value, take);
      break;
    }
    default:
      take(pattern, value);
  }
}

export function readAssignment(reader: ScriptReader, node: AssignmentExpression): Term {
  const { left, right } = node;
  const defined = node.operator === "=" && (readCommonJsExport(reader, node) ?? readPrototypeMethod(reader, node));
  if (defined) return defined;
  const isPattern = left.type === "ObjectPattern" || left.type === "ArrayPattern";
  const current = isPattern ? UNKNOWN : reader.expression(left);
  // An untyped variable takes its type from this very value, so it cannot lend one.
  const value = reader.expression(right, left.type === "Identifier" && !isFunction(right) ? UNKNOWN : current);
  if (/^(\?\?|\|\||&&)?=$/.test(node.operator)) {
    destructure(reader, left, value, (target, part) => assignTo(reader, target, part, node));
  }
  return node.operator === "=" ? value : union([current, value]);
}

function assignTo(reader: ScriptReader, target: Node, value: Term, place: Span): void {
  const { facts } = reader;
  let variable: Draft | undefined;
  if (target.type === "Identifier") {
    if (!facts.assign(target.name, value, place.end)) variable = reader.variables.get(`0 ${target.name}`);
  } else if (target.type === "MemberExpression" && target.object.type === "ThisExpression") {
    const owner = facts.enclosingClass();
    const name = keyName(target.property, target.computed);
    if (!owner || name === undefined || reader.receiver.operands[0] !== owner.term) return;
    variable = reader.variables.get(`${owner.index} ${name}`);
    if (!variable && reader.isJavaScript) {
      variable = facts.define("field", name, place, {}, owner);
      variable.assigned = true;
      reader.variables.set(`${owner.index} ${name}`, variable);
    }
  }
  if (variable && !variable.parameters) facts.widen(variable, value);
}

/** `Type.prototype.name = function () {}` */
function readPrototypeMethod(reader: ScriptReader, node: AssignmentExpression): Term | undefined {
  const { left, right } = node;
  if (!isFunction(right) || left.type !== "MemberExpression" || left.object.type !== "MemberExpression")
    return undefined;
  const { object: type, property } = left.object;
  const name = keyName(left.property, left.computed);
  if (type.type !== "Identifier" || keyName(property) !== "prototype" || name === undefined) return undefined;
  const parent = reader.facts.declare("extension", type.name, reader.facts.module);
  parent.value = reader.facts.name(type.name, type.start).instance();
  return defineFunction(reader, "method", name, node, right, { parent, receiver: parent.value }).term;
}
