import type { Class, ClassElement, Decorator } from "oxc-parser";
import type { Draft } from "../../facts/draft.js";
import type { Span } from "../../facts/source-text.js";
import { classOf, instance, UNKNOWN } from "../../facts/terms.js";
import { readExpression, recordCall } from "./expressions.js";
import { defineFunction, isFunction } from "./functions.js";
import { keyName, type ScriptReader, typeKey } from "./reader.js";
import { addAssignment, readStatements } from "./statements.js";
import { readType, readTypeArguments, readTypeParameters } from "./types.js";

export function readDecorators(reader: ScriptReader, decorators: Decorator[] | undefined): string[] | undefined {
  if (!decorators?.length) return undefined;
  return decorators.map(({ expression }) => {
    if (expression.type === "CallExpression") readExpression(reader, expression);
    else recordCall(reader, expression, []);
    return reader.text.excerpt(expression);
  });
}

export function defineClass(reader: ScriptReader, name: string, outer: Span, node: Class): Draft {
  const { facts, text } = reader;
  const start = Math.min(outer.start, node.decorators[0]?.start ?? outer.start);
  const headStart = Math.max(start, node.decorators.at(-1)?.end ?? 0);
  const heritage = node.implements ?? [];
  const extended = node.superClass && {
    start: node.superClass.start,
    end: (node.superTypeArguments ?? node.superClass).end,
  };
  const bases = [...(extended ? [extended] : []), ...heritage].map((base) => text.excerpt(base));
  const draft = facts.define(
    "class",
    name,
    { start, end: outer.end, bodyStart: node.body.start },
    {
      signature: text.signature(headStart, node.body.start).trim(),
      docstring: reader.docs.above(start),
      bases: bases.length > 0 ? bases : undefined,
    },
  );
  const { receiver, function: outerFunction, statement } = reader;
  facts.inside(draft, "block", () => {
    if (node.id)
      for (const key of [node.id.name, typeKey(node.id.name)]) facts.bind(key, draft.term, 0, { kind: "alias" });
    if (draft.symbol) draft.symbol.decorators = readDecorators(reader, node.decorators);
    draft.typeParameters = readTypeParameters(reader, node.typeParameters);
    draft.bases = heritage.map((base) => readType(reader, base));
    if (node.superClass) {
      const base = readExpression(reader, node.superClass);
      draft.bases.unshift(instance(base, ...readTypeArguments(reader, node.superTypeArguments)));
    }
    reader.function = undefined;
    facts.inside(draft, "members", () =>
      facts.body(draft, () => {
        for (const element of node.body.body) readElement(reader, draft, element);
      }),
    );
  });
  Object.assign(reader, { receiver, function: outerFunction, statement });
  return draft;
}

function readElement(reader: ScriptReader, owner: Draft, node: ClassElement): void {
  const { facts, text } = reader;
  if (node.type === "TSIndexSignature") return;
  const isStatic = node.type === "StaticBlock" || node.static;
  const receiver = isStatic ? classOf(facts.receiver()) : facts.receiver();
  reader.receiver = receiver;
  reader.statement = -1;
  if (node.type === "StaticBlock") {
    facts.block(() => readStatements(reader, node.body));
    return;
  }
  if (node.computed) readExpression(reader, node.key);
  const name = keyName(node.key, node.computed) ?? `[${text.excerpt(node.key)}]`;
  let draft: Draft;
  if ("kind" in node) {
    const kind = node.kind === "constructor" ? "constructor" : "method";
    draft = defineFunction(reader, kind, name, node, node.value, { receiver });
    if (node.kind === "get" || node.kind === "set") draft[node.kind === "get" ? "getter" : "setter"] = true;
  } else {
    const annotation = node.typeAnnotation?.typeAnnotation;
    if (isFunction(node.value)) {
      const expected = readType(reader, annotation);
      draft = defineFunction(reader, "method", name, node, node.value, { receiver, expected });
      if (expected !== UNKNOWN) Object.assign(draft, { parameters: undefined, value: expected, typed: true });
    } else {
      addAssignment(reader, node, node.key, node.value, annotation);
      const details = { type: text.excerpt(annotation), value: text.excerpt(node.value) };
      const field = facts.define("field", name, node, { ...details, docstring: reader.docs.above(node.start) });
      facts.inside(field, "block", () => {
        const type = readType(reader, annotation);
        const value = node.value ? readExpression(reader, node.value, type) : undefined;
        Object.assign(field, annotation ? { value: type, typed: true } : { value });
      });
      draft = field;
    }
  }
  if (isStatic) draft.static = true;
  if (draft.symbol) draft.symbol.decorators = facts.attributedTo(draft, () => readDecorators(reader, node.decorators));
  reader.members.set(`${owner.index} ${name}`, draft);
}
