import type { Class, ClassElement, Decorator } from "oxc-parser";
import { typeKey } from "../../facts/lexical-scope.js";
import type { Draft, Span, SymbolDraft } from "../reader.js";
import { recordCall } from "./expressions.js";
import { defineFunction, defineMethod, isFunction, showAs } from "./functions.js";
import type { ScriptReader } from "./reader.js";
import { readTypeArguments, readTypeParameters } from "./types.js";
import { readInitial } from "./variables.js";

export function readDecorators(reader: ScriptReader, decorators: Decorator[] | undefined): string[] | undefined {
  if (!decorators?.length) return undefined;
  return decorators.map(({ expression }) => {
    if (expression.type === "CallExpression") reader.expression(expression);
    else recordCall(reader, expression, []);
    return reader.text.excerpt(expression);
  });
}

export function defineClass(reader: ScriptReader, name: string, outer: Span, node: Class): Draft {
  const { facts, text } = reader;
  const start = Math.min(outer.start, node.decorators[0]?.start ?? outer.start);
  const headStart = Math.max(start, node.decorators.at(-1)?.end ?? 0);
  const heritage = node.implements ?? [];
  const { superClass, superTypeArguments, body } = node;
  const extended = superClass ? [{ start: superClass.start, end: (superTypeArguments ?? superClass).end }] : [];
  const signature = text.signature(headStart, body.start).trim();
  const bases = text.excerpts([...extended, ...heritage]);
  const draft = reader.define("class", name, { start, end: outer.end }, body, { signature, bases });
  const { receiver } = reader;
  facts.inside(draft, "block", () => {
    if (node.id)
      for (const key of [node.id.name, typeKey(node.id.name)]) facts.bind(key, draft.term, 0, { kind: "alias" });
    draft.symbol.decorators = readDecorators(reader, node.decorators);
    draft.typeParameters = readTypeParameters(reader, node.typeParameters);
    draft.bases = heritage.map((base) => reader.type(base));
    if (superClass) {
      draft.bases.unshift(reader.expression(superClass).instance(...readTypeArguments(reader, superTypeArguments)));
    }
    reader.members(draft, () => {
      for (const element of body.body) readElement(reader, draft, element);
    });
  });
  reader.receiver = receiver;
  return draft;
}

function readElement(reader: ScriptReader, owner: Draft, node: ClassElement): void {
  const { facts } = reader;
  if (node.type === "TSIndexSignature") return;
  const isStatic = node.type === "StaticBlock" || node.static;
  const receiver = isStatic ? facts.receiver().asClass() : facts.receiver();
  reader.receiver = receiver;
  reader.current = -1;
  if (node.type === "StaticBlock") return facts.block(() => reader.statements(node.body));
  if (node.computed) reader.expression(node.key);
  const name = reader.memberName(node);
  let draft: SymbolDraft;
  if ("kind" in node) {
    draft = defineMethod(reader, name, node, node.value, { receiver });
  } else if (isFunction(node.value)) {
    const expected = reader.type(node.typeAnnotation?.typeAnnotation);
    draft = defineFunction(reader, "method", name, node, node.value, { receiver, expected });
    showAs(draft, expected);
  } else {
    const annotation = node.typeAnnotation?.typeAnnotation;
    reader.addAssignment(node, node.key, node.value, Boolean(annotation));
    draft = reader.defineValue("field", name, node, annotation, node.value);
    if (annotation) draft.typed = true;
    if (annotation || node.value)
      draft.value = facts.inside(draft, "block", () => readInitial(reader, annotation, node.value));
  }
  if (isStatic) draft.static = true;
  draft.symbol.decorators = facts.attributedTo(draft, () => readDecorators(reader, node.decorators));
  reader.variables.set(`${owner.index} ${name}`, draft);
}
