import type { CallExpression, NewExpression, Node, ObjectExpression } from "oxc-parser";
import type { Draft } from "../../facts/draft.js";
import { ELEMENT } from "../../facts/semantics.js";
import type { Span } from "../../facts/source-text.js";
import {
  builtin,
  expectedBy,
  indexed,
  instance,
  library,
  member,
  NOTHING,
  specialize,
  Term,
  UNKNOWN,
  union,
} from "../../facts/terms.js";
import { defineClass } from "./classes.js";
import { defineFunction, isFunction, readFunction } from "./functions.js";
import { required } from "./modules.js";
import { keyName, type ScriptReader } from "./reader.js";
import { arrayOf, awaited, readName, readType, readTypeArguments } from "./types.js";
import { readAssignment } from "./variables.js";

const STRING = library("string");
const PRIMITIVES: Record<string, Term> = { string: STRING, number: library("number"), boolean: library("boolean") };

/** Records the calls and references in an expression, and returns its value. `expected` types its callbacks. */
export function readExpression(reader: ScriptReader, node: Node | null | undefined, expected: Term = UNKNOWN): Term {
  if (!node) return UNKNOWN;
  reader.descend();
  const value = readValue(reader, node, expected);
  reader.ascend();
  return value;
}

function readValue(reader: ScriptReader, node: Node, expected: Term): Term {
  const { facts } = reader;
  switch (node.type) {
    case "Identifier":
      return node.name === "undefined" ? NOTHING : facts.reference(facts.name(node.name, node.start), node.start);
    case "Literal":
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
      if (node.id) {
        const { name } = node.id;
        return facts.block(() => {
          const named = defineFunction(reader, "function", name, node, node, { expected });
          reader.bindLocal(named, name);
          return named.term;
        });
      }
      const lambda = facts.declare("function");
      readFunction(reader, lambda, node, { expected });
      return lambda.term;
    }
    case "ClassExpression":
      return facts.block(() => defineClass(reader, node.id?.name ?? "<class>", node, node).term);
    case "ObjectExpression":
      return readObject(reader, node, expected);
    case "ArrayExpression": {
      const element = member(expected, ELEMENT);
      const elements = node.elements.map((each) => readExpression(reader, each, element));
      return arrayOf(union(elements));
    }
    case "SpreadElement":
      return member(readExpression(reader, node.argument), ELEMENT);
    case "AwaitExpression":
      return awaited(readExpression(reader, node.argument, expected));
    case "YieldExpression": {
      const value = readExpression(reader, node.argument);
      reader.function?.yields.push(node.delegate ? member(value, ELEMENT) : value);
      return UNKNOWN;
    }
    case "ChainExpression":
    case "TSNonNullExpression":
    case "JSXExpressionContainer":
    case "JSXSpreadChild":
      return readExpression(reader, node.expression, expected);
    case "TSAsExpression":
    case "TSTypeAssertion":
    case "TSSatisfiesExpression": {
      if (reader.text.excerpt(node.typeAnnotation) === "const")
        return readExpression(reader, node.expression, expected);
      const type = readType(reader, node.typeAnnotation);
      const value = readExpression(reader, node.expression, type);
      return node.type === "TSSatisfiesExpression" ? value : type;
    }
    case "TSInstantiationExpression":
      return specialize(readExpression(reader, node.expression), readTypeArguments(reader, node.typeArguments));
    case "ConditionalExpression":
      readExpression(reader, node.test);
      narrowBy(reader, node.test, node.consequent);
      return union([node.consequent, node.alternate].map((branch) => readExpression(reader, branch, expected)));
    case "LogicalExpression": {
      const left = readExpression(reader, node.left, expected);
      if (node.operator === "&&") narrowBy(reader, node.left, node.right);
      const right = facts.branch(node.right, () => readExpression(reader, node.right, expected));
      return node.operator === "&&" ? right : union([left, right]);
    }
    case "AssignmentExpression":
      return readAssignment(reader, node);
    case "SequenceExpression":
      return node.expressions.map((each) => readExpression(reader, each)).at(-1) ?? UNKNOWN;
    case "BinaryExpression":
      readExpression(reader, node.left);
      readExpression(reader, node.right);
      return library("");
    case "UnaryExpression":
    case "UpdateExpression":
    case "JSXSpreadAttribute":
      readExpression(reader, node.argument);
      return library("");
    case "TemplateLiteral":
      for (const each of node.expressions) readExpression(reader, each);
      return STRING;
    case "TaggedTemplateExpression":
      return recordCall(reader, node.tag, [node.quasi]);
    case "ImportExpression": {
      const specifier = node.source.type === "Literal" ? node.source.value : undefined;
      readExpression(reader, node.source);
      if (typeof specifier !== "string") return UNKNOWN;
      return instance(builtin("Promise"), facts.import(specifier, [], node.start));
    }
    case "JSXElement":
    case "JSXFragment":
      if (node.type === "JSXElement") readTag(reader, node.openingElement.name, node.openingElement.attributes);
      for (const child of node.children) readExpression(reader, child);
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
      return member(readCallee(reader, node.object), node.property.name);
    case "MemberExpression": {
      const object = readExpression(reader, node.object);
      const name = keyName(node.property, node.computed);
      if (name !== undefined && !/^\d/.test(name)) return member(object, name);
      return indexed(object, name === undefined ? readExpression(reader, node.property) : new Term("text", name));
    }
    default:
      return readExpression(reader, node);
  }
}

function withoutAssertions(node: Node): Node {
  const isWrapped = node.type === "TSNonNullExpression" || node.type === "ChainExpression";
  return isWrapped ? withoutAssertions(node.expression) : node;
}

/** Records a call and reads its arguments, each against the type that the callee expects of it. */
export function recordCall(
  reader: ScriptReader,
  written: Node,
  args: Node[],
  node?: CallExpression | NewExpression,
): Term {
  const callee = withoutAssertions(written);
  const isSuper = callee.type === "Super";
  const target = isSuper ? member(reader.facts.receiver("super"), "constructor") : readCallee(reader, callee);
  const operands = [specialize(target, readTypeArguments(reader, node?.typeArguments))];
  const call = new Term("call", node?.type === "NewExpression" ? "new" : "", operands);
  for (const [index, arg] of args.entries()) {
    operands.push(readExpression(reader, arg, target === UNKNOWN ? UNKNOWN : expectedBy(call, index)));
  }
  const isMember = callee.type === "MemberExpression" || callee.type === "JSXMemberExpression";
  const nameNode = isMember ? callee.property : callee;
  const name = isSuper ? "super" : keyName(nameNode, "computed" in callee && callee.computed);
  if (name !== undefined) reader.facts.recordCall(call, name, nameNode.start);
  return call;
}

function readCall(reader: ScriptReader, node: CallExpression | NewExpression): Term {
  const { callee, arguments: args } = node;
  const first = args[0];
  if (callee.type === "Identifier" && callee.name === "require" && first?.type === "Literal") {
    return required(reader, String(first.value), node.start);
  }
  const call = recordCall(reader, callee, args, node);
  const bound = call.operands[0] as Term;
  return bound.operator === "member" && bound.label === "bind"
    ? new Term("first", "", [call, ...bound.operands])
    : call;
}

/** A component's tag calls it with the attributes. */
function readTag(reader: ScriptReader, name: Node, attributes: Node[]): void {
  const isComponent =
    name.type === "JSXMemberExpression" || (name.type === "JSXIdentifier" && !/^[a-z]/.test(name.name));
  const props = isComponent ? expectedBy(recordCall(reader, name, []), 0) : UNKNOWN;
  for (const attribute of attributes) {
    if (attribute.type !== "JSXAttribute") readExpression(reader, attribute);
    else readExpression(reader, attribute.value, member(props, keyName(attribute.name) ?? ""));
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
      const spread = readExpression(reader, property.argument);
      declared().bases = [spread, ...(declared().bases ?? [])];
      continue;
    }
    if (property.computed) readExpression(reader, property.key);
    const name = keyName(property.key, property.computed);
    const wanted = name === undefined ? UNKNOWN : member(expected, name);
    if (name !== undefined && isFunction(property.value)) {
      const parent = Object.assign(declared(), { asType: expected });
      const isArrow = property.value.type === "ArrowFunctionExpression";
      const is_inline = parent.parent?.kind === "variable" || parent.parent?.kind === "module" ? undefined : true;
      const options = { parent, expected: wanted, is_inline, ...(!isArrow && { receiver: parent.term }) } as const;
      const method = defineFunction(reader, "method", name, property, property.value, options);
      if (property.kind !== "init") method[property.kind === "get" ? "getter" : "setter"] = true;
      continue;
    }
    const value = readExpression(reader, property.value, wanted);
    if (name === undefined || value === UNKNOWN || value === NOTHING || value.operator === "library") continue;
    facts.declare("alias", name, declared()).value = value;
  }
  return object?.term ?? library("object");
}

/** Applies what `instanceof` shows when `test` is `holds`, from `within.start` to its end or that of the branch. */
export function narrowBy(
  reader: ScriptReader,
  test: Node,
  within: Pick<Span, "start"> & Partial<Span>,
  holds = true,
): void {
  if (test.type === "UnaryExpression" && test.operator === "!") {
    narrowBy(reader, test.argument, within, !holds);
  } else if (test.type === "LogicalExpression" && test.operator === (holds ? "&&" : "||")) {
    narrowBy(reader, test.left, within, holds);
    narrowBy(reader, test.right, within, holds);
  } else if (holds && test.type === "BinaryExpression" && test.operator === "instanceof") {
    if (test.left.type !== "Identifier") return;
    reader.facts.narrow(test.left.name, instance(readName(reader, test.right, false)), within.start, within.end);
  }
}
