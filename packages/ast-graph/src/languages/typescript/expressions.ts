import type { CallExpression, NewExpression, Node, ObjectExpression } from "oxc-parser";
import type { Draft } from "../../facts/draft.js";
import type { Reach } from "../../facts/facts-builder.js";
import { builtin, firstKnown, library, NOTHING, Term, UNKNOWN, union } from "../../facts/terms.js";
import { defineClass } from "./classes.js";
import { defineFunction, defineMethod, isFunction, readFunction } from "./functions.js";
import { required } from "./modules.js";
import { keyName, type ScriptReader } from "./reader.js";
import { arrayOf, awaited, readName, readTypeArguments, STRING } from "./types.js";
import { readAssignment } from "./variables.js";

type Call = CallExpression | NewExpression;
const PRIMITIVES: Record<string, Term> = { number: library("number"), boolean: library("boolean") };

export function readExpression(reader: ScriptReader, node: Node, expected: Term): Term {
  const { facts } = reader;
  switch (node.type) {
    case "Identifier":
      return node.name === "undefined" ? NOTHING : facts.reference(facts.name(node.name, node.start), node.start);
    case "Literal":
      if (typeof node.value === "string") return reader.string(node, STRING);
      return node.raw === "null" ? NOTHING : (PRIMITIVES[typeof node.value] ?? library("object"));
    case "MemberExpression": {
      const value = readCallee(reader, node);
      const name = value.operator === "index" ? "" : (keyName(node.property, node.computed) ?? "");
      return facts.reference(value, node.property.start, name);
    }
    case "CallExpression":
    case "NewExpression":
      return readCall(reader, node);
    case "ThisExpression":
      return reader.receiver;
    case "Super":
      return facts.receiver("super");
    case "ArrowFunctionExpression":
    case "FunctionExpression": {
      const name = node.id?.name;
      if (name === undefined) return readFunction(reader, facts.declare("function"), node, { expected });
      return facts.block(() => {
        const named = defineFunction(reader, "function", name, node, node, { expected });
        facts.bindLocal(named, 0);
        return named.term;
      });
    }
    case "ClassExpression":
      return facts.block(() => defineClass(reader, node.id?.name ?? "<class>", node, node).term);
    case "ObjectExpression":
      return readObject(reader, node, expected);
    case "ArrayExpression":
      return arrayOf(union(reader.expressions(node.elements, expected.element())));
    case "SpreadElement":
      return reader.expression(node.argument).element();
    case "AwaitExpression":
      return awaited(reader.expression(node.argument, expected));
    case "YieldExpression": {
      const value = reader.expression(node.argument);
      reader.function?.yields.push(node.delegate ? value.element() : value);
      return UNKNOWN;
    }
    case "ChainExpression":
    case "TSNonNullExpression":
    case "JSXExpressionContainer":
    case "JSXSpreadChild":
      return reader.expression(node.expression, expected);
    case "TSAsExpression":
    case "TSTypeAssertion":
    case "TSSatisfiesExpression": {
      if (reader.text.excerpt(node.typeAnnotation) === "const") return reader.expression(node.expression, expected);
      const type = reader.type(node.typeAnnotation);
      const value = reader.expression(node.expression, type);
      return node.type === "TSSatisfiesExpression" ? value : type;
    }
    case "TSInstantiationExpression":
      return reader.expression(node.expression).specialize(readTypeArguments(reader, node.typeArguments));
    case "ConditionalExpression":
      reader.expression(node.test);
      narrowBy(reader, node.test, node.consequent);
      return union(reader.expressions([node.consequent, node.alternate], expected));
    case "LogicalExpression": {
      const left = reader.expression(node.left, expected);
      if (node.operator === "&&") narrowBy(reader, node.left, node.right);
      const right = facts.branch(node.right, () => reader.expression(node.right, expected));
      return node.operator === "&&" ? right : union([left, right]);
    }
    case "AssignmentExpression":
      return readAssignment(reader, node);
    case "SequenceExpression":
      return reader.expressions(node.expressions).at(-1) ?? UNKNOWN;
    case "BinaryExpression":
      reader.expression(node.left);
      reader.expression(node.right);
      return library("");
    case "UnaryExpression":
    case "UpdateExpression":
    case "JSXSpreadAttribute":
      reader.expression(node.argument);
      return library("");
    case "TemplateLiteral":
      for (const each of node.expressions) reader.expression(each);
      return reader.string(node, STRING);
    case "TaggedTemplateExpression":
      return recordCall(reader, node.tag, [node.quasi]);
    case "ImportExpression": {
      const specifier = node.source.type === "Literal" ? node.source.value : undefined;
      reader.expression(node.source);
      if (typeof specifier !== "string") return UNKNOWN;
      return builtin("Promise", facts.import(specifier, [], node.start));
    }
    case "JSXElement":
    case "JSXFragment":
      if (node.type === "JSXElement") readTag(reader, node.openingElement.name, node.openingElement.attributes);
      for (const child of node.children) reader.expression(child);
      return UNKNOWN;
    default:
      return UNKNOWN;
  }
}

/** Like `readExpression`, but the name or member itself is not recorded as a reference. */
function readCallee(reader: ScriptReader, node: Node): Term {
  switch (node.type) {
    case "Identifier":
    case "JSXIdentifier":
      return reader.facts.name(node.name, node.start);
    case "JSXMemberExpression":
      return readCallee(reader, node.object).member(node.property.name);
    case "MemberExpression": {
      const object = reader.expression(node.object);
      const name = keyName(node.property, node.computed);
      if (name !== undefined && !/^\d/.test(name)) return object.member(name);
      return object.indexed(name === undefined ? reader.expression(node.property) : new Term("text", name));
    }
    default:
      return reader.expression(node);
  }
}

function withoutAssertions(node: Node): Node {
  const isWrapped = node.type === "TSNonNullExpression" || node.type === "ChainExpression";
  return isWrapped ? withoutAssertions(node.expression) : node;
}

/** Records a call and reads its arguments, each against the type that the callee expects of it. */
export function recordCall(reader: ScriptReader, written: Node, args: Node[], node?: Call): Term {
  const callee = withoutAssertions(written);
  const isSuper = callee.type === "Super";
  const target = isSuper ? reader.facts.receiver("super").member("constructor") : readCallee(reader, callee);
  const operands = [target.specialize(readTypeArguments(reader, node?.typeArguments))];
  const call = new Term("call", node?.type === "NewExpression" ? "new" : "", operands);
  const isMember = callee.type === "MemberExpression" || callee.type === "JSXMemberExpression";
  const nameNode = isMember ? callee.property : callee;
  const name = isSuper ? "super" : keyName(nameNode, "computed" in callee && callee.computed);
  reader.frameworks.call({ name: name ?? "", start: nameNode.start, args, term: call }, () => {
    for (const [index, arg] of args.entries()) {
      operands.push(reader.expression(arg, target === UNKNOWN ? UNKNOWN : call.expected(index)));
    }
  });
  return name === undefined ? call : reader.facts.recordCall(call, name, nameNode.start);
}

function readCall(reader: ScriptReader, node: Call): Term {
  const { callee, arguments: args } = node;
  const first = args[0];
  if (callee.type === "Identifier" && callee.name === "require" && first?.type === "Literal") {
    return required(reader, String(first.value), node.start);
  }
  const call = recordCall(reader, callee, args, node);
  const bound = call.operands[0] as Term;
  return bound.operator === "member" && bound.label === "bind" ? firstKnown(call, ...bound.operands) : call;
}

/** A component's tag calls it with the attributes. */
function readTag(reader: ScriptReader, name: Node, attributes: Node[]): void {
  const isComponent =
    name.type === "JSXMemberExpression" || (name.type === "JSXIdentifier" && !/^[a-z]/.test(name.name));
  const props = isComponent ? recordCall(reader, name, []).expected(0) : UNKNOWN;
  for (const attribute of attributes) {
    if (attribute.type !== "JSXAttribute") reader.expression(attribute);
    else reader.expression(attribute.value, props.member(keyName(attribute.name) ?? ""));
  }
}

function readObject(reader: ScriptReader, node: ObjectExpression, expected: Term): Term {
  const { facts } = reader;
  // Most objects hold plain data, and get no declaration.
  let object: Draft | undefined;
  const declared = (): Draft => {
    object ??= facts.declare("object");
    return object;
  };
  for (const property of node.properties) {
    if (property.type === "SpreadElement") {
      const spread = reader.expression(property.argument);
      declared().bases = [spread, ...(declared().bases ?? [])];
      continue;
    }
    if (property.computed) reader.expression(property.key);
    const name = keyName(property.key, property.computed);
    const wanted = name === undefined ? UNKNOWN : expected.member(name);
    if (name !== undefined && isFunction(property.value)) {
      const parent = Object.assign(declared(), { asType: expected });
      const isArrow = property.value.type === "ArrowFunctionExpression";
      const is_inline = parent.parent?.kind === "variable" || parent.parent?.kind === "module" ? undefined : true;
      const receiver = isArrow ? undefined : parent.term;
      defineMethod(reader, name, property, property.value, { parent, expected: wanted, is_inline, receiver });
      continue;
    }
    const value = reader.expression(property.value, wanted);
    if (name === undefined || value === UNKNOWN || value === NOTHING || value.operator === "library") continue;
    facts.declare("alias", name, declared()).value = value;
  }
  return object?.term ?? library("object");
}

/** Applies what `instanceof` shows when `test` is `holds`. */
export function narrowBy(reader: ScriptReader, test: Node, within: Reach, holds = true): void {
  if (test.type === "UnaryExpression" && test.operator === "!") {
    narrowBy(reader, test.argument, within, !holds);
  } else if (test.type === "LogicalExpression" && test.operator === (holds ? "&&" : "||")) {
    narrowBy(reader, test.left, within, holds);
    narrowBy(reader, test.right, within, holds);
  } else if (holds && test.type === "BinaryExpression" && test.operator === "instanceof") {
    if (test.left.type !== "Identifier") return;
    reader.facts.narrow(test.left.name, readName(reader, test.right, false).instance(), within);
  }
}
