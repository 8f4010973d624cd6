import type { Draft } from "../../facts/draft.js";
import { isCallable } from "../../facts/outline.js";
import { UNKNOWN } from "../../facts/terms.js";
import type { CallRule, FrameworkFile } from "../framework.js";
import { argumentOf, receiverOf, spanOf, stringAt, type WrittenCall } from "../written-call.js";
import { HTTP_METHODS, methodsIn } from "./url-path.js";

const DECORATOR_START = /(?:^|\n)[ \t]*@[\w.]*$/;
const LONGEST_RECEIVER = 120;

/** The function or class that a Python call decorates, if it is a decorator. */
export function decoratedBy(call: WrittenCall, { facts }: FrameworkFile): Draft | undefined {
  const before = facts.text.between(Math.max(0, call.start - LONGEST_RECEIVER), call.start);
  return DECORATOR_START.test(before) ? facts.owner : undefined;
}

/** `@router.get("/path")`, and `@router.route("/path", methods=[…])`, which Python's frameworks write alike. */
export const decoratorRoute: CallRule = (call, file, readArguments) => {
  const { text } = file.facts;
  const handler = decoratedBy(call, file);
  const path = argumentOf(call, text, 0, "path", "rule");
  if (!handler || !path || !isPath(stringAt(text, path), call.name)) return;
  const name = stringAt(text, argumentOf(call, text, -1, "endpoint", "name")) ?? handler.name;
  const router = receiverOf(call) ?? UNKNOWN;
  const methods = methodsOf(call, file);
  const route = file.routes.route({ router, methods, path, span: spanOf(call, text), name, handler });
  // A class holds a method for each HTTP method.
  for (const method of isCallable(handler.kind) ? [] : HTTP_METHODS)
    file.facts.implyCall(route, handler.term.member(method), method, call.start);
  readArguments(route);
};

/** `@patch(…)` and `@mock.patch(…)` look the same, but take no path. */
function isPath(literal: string | undefined, decorator: string): boolean {
  return literal === undefined ? decorator !== "patch" : /^(\/|\{|$)/.test(literal);
}

export function methodsOf(call: WrittenCall, { facts: { text } }: FrameworkFile): string[] {
  if (HTTP_METHODS.includes(call.name)) return [call.name.toUpperCase()];
  const listed = methodsIn(text.excerpt(argumentOf(call, text, -1, "methods")) ?? "");
  return listed.length > 0 ? listed : ["GET"];
}
