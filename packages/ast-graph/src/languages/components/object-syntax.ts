import type { Node, ObjectExpression } from "oxc-parser";
import type { Maybe } from "../reader.js";
import { isFunction } from "../typescript/functions.js";
import { keyName } from "../typescript/reader.js";

export type ObjectProperty = Extract<ObjectExpression["properties"][number], { type: "Property" }>;

export function propertyOf(node: Maybe<Node>, name: string): ObjectProperty | undefined {
  const properties = node?.type === "ObjectExpression" ? node.properties : [];
  return properties.find((each): each is ObjectProperty => each.type === "Property" && keyName(each.key) === name);
}

/** What a function returns at its end. Anything else stands for itself. */
export function returnedBy(node: Maybe<Node>): Maybe<Node> {
  const body = isFunction(node) ? node.body : node;
  const last = body?.type === "BlockStatement" ? body.body.at(-1) : undefined;
  return last?.type === "ReturnStatement" ? last.argument : body;
}
