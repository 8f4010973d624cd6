import type { CallExpression, NewExpression, Node } from "oxc-parser";
import type { Term } from "../../facts/terms.js";
import { readComputedImport, readGlobCall } from "../../frameworks/bundlers/glob-imports.js";
import { recordCall } from "../typescript/expressions.js";
import { keyName, type ScriptReader } from "../typescript/reader.js";
import { addGlobalProperty, addProvided, readGlobalProperty, registerGlobally } from "./global-registrations.js";
import { isLoader, loadedComponent } from "./lazy-components.js";
import { directiveKey, tagKey } from "./tag-names.js";
import { looksLikeOptions, optionsIn, readOptions } from "./vue-options.js";

/** Only a file that matches can hold anything for `readFrameworkExpression`. */
export const FRAMEWORK_SIGNS = new RegExp(
  [
    /\bdefine(?:Store|Async|Nuxt|Component)|\bVue\b/,
    /\b(?:methods|computed)\s*:\s*\{/,
    /\.(?:(?:component|directive|glob|globEager|context)[(<]|globalProperties\.)/,
    /\b(?:(?:lazy|dynamic|loadable|createApp)\(|import\(\s*`)/,
  ]
    .map(({ source }) => source)
    .join("|"),
);
const LAZY = /^(defineAsyncComponent|lazy|dynamic|loadable)$/;

/** Reads an expression to which a user-interface framework or a bundler gives a meaning. Undefined for any other. */
export function readFrameworkExpression(reader: ScriptReader, node: Node): Term | undefined {
  if (node.type === "ObjectExpression") return looksLikeOptions(node) ? readOptions(reader, node) : undefined;
  if (node.type === "ImportExpression") return readComputedImport(reader, node);
  if (node.type === "AssignmentExpression") return readGlobalProperty(reader, node);
  return node.type === "CallExpression" || node.type === "NewExpression" ? readCall(reader, node) : undefined;
}

function readCall(reader: ScriptReader, node: CallExpression | NewExpression): Term | undefined {
  const { facts, text } = reader;
  const { callee, arguments: args } = node;
  const [first, second] = args;
  const name = keyName(callee.type === "MemberExpression" ? callee.property : callee) ?? "";
  const callWithout = (read: Node): Term =>
    recordCall(
      reader,
      callee,
      args.filter((each) => each !== read),
      node,
    );

  const options = optionsIn(node);
  if (options) {
    callWithout(options);
    return readOptions(reader, options);
  }
  const definition = name === "defineStore" ? (second ?? first) : undefined;
  if (definition) {
    callWithout(definition);
    const store =
      definition.type === "ObjectExpression" ? readOptions(reader, definition) : reader.expression(definition).call();
    return facts.functionType([], store);
  }
  if (LAZY.test(name) && first && isLoader(first)) {
    callWithout(first);
    return loadedComponent(first, reader.expression(first));
  }
  if (
    /^(component|directive)$/.test(name) &&
    callee.type === "MemberExpression" &&
    first?.type === "Literal" &&
    second
  ) {
    const call = callWithout(second);
    const key = (name === "component" ? tagKey : directiveKey)(String(first.value));
    registerGlobally(facts, key, loadedComponent(second, reader.expression(second)));
    return call;
  }
  if (name === "filter" && text.excerpt(callee) === "Vue.filter" && first?.type === "Literal" && second) {
    const call = callWithout(second);
    addGlobalProperty(facts, String(first.value), reader.expression(second));
    return call;
  }
  if (name === "defineNuxtPlugin" && first) {
    const call = callWithout(first);
    addProvided(facts, first, reader.expression(first));
    return call;
  }
  return /^(glob|globEager|context)$/.test(name) ? readGlobCall(reader, node) : undefined;
}
