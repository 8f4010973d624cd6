import type { Node } from "oxc-parser";
import { firstKnown, type Term } from "../../facts/terms.js";
import type { Maybe } from "../reader.js";
import { isFunction } from "../typescript/functions.js";
import { awaited } from "../typescript/types.js";

/** Whether a function does nothing but start from an `import()`. */
export function isLoader(node: Maybe<Node>): boolean {
  let result: Maybe<Node> = isFunction(node) ? node.body : undefined;
  // `import("./a").then((a) => a.Card)`
  while (result?.type === "CallExpression" && result.callee.type === "MemberExpression") result = result.callee.object;
  return result?.type === "ImportExpression";
}

/** The component that a value stands for: itself, or what it loads if it is `() => import("./Card.vue")`. */
export function loadedComponent(node: Maybe<Node>, value: Term): Term {
  if (!isLoader(node)) return value;
  const loaded = awaited(value.call());
  return firstKnown(loaded.member("default"), loaded);
}
