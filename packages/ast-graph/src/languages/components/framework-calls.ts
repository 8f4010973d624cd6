import type { AssignmentExpression, CallExpression, NewExpression, Node } from "oxc-parser";
import { moduleNamed, type Term, UNKNOWN } from "../../facts/terms.js";
import { globSpecifier } from "../../frameworks/bundlers/specifiers.js";
import { recordCall } from "../typescript/expressions.js";
import { keyName, type ScriptReader } from "../typescript/reader.js";
import { isLoader, loadedComponent } from "./lazy-components.js";
import { directiveKey, propertyKey, tagKey } from "./tag-names.js";
import { looksLikeOptions, optionsIn, readOptions } from "./vue-options.js";

/** Only a file that matches can hold anything for `readFrameworkExpression`. */
export const FRAMEWORK_SIGNS =
  /\bdefine(?:Store|Async|Nuxt|Component)|\b(?:methods|computed)\s*:\s*\{|\.(?:component|directive|glob|globEager|context)[(<]|\b(?:lazy|dynamic|loadable|createApp)\(|\bVue\b|\.globalProperties\./;
const LAZY = /^(defineAsyncComponent|lazy|dynamic|loadable)$/;
const GLOBAL_PROPERTY = /^(?:Vue\.prototype|[\w.]+\.globalProperties)\.([\w$]+)$/;

/** Reads an expression to which a user-interface framework or a bundler gives a meaning. Undefined for any other. */
export function readFrameworkExpression(reader: ScriptReader, node: Node): Term | undefined {
  if (node.type === "ObjectExpression") return looksLikeOptions(node) ? readOptions(reader, node) : undefined;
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
    registerGlobally(reader, key, loadedComponent(second, reader.expression(second)));
    return call;
  }
  const globs = /^(glob|globEager|context)$/.test(name) ? globsOf(text.excerpt(callee), args) : [];
  if (globs.length === 0) return undefined;
  recordCall(reader, callee, args, node);
  facts.import(globs.join(", "), ["*"], node.start, moduleNamed(globSpecifier(globs)));
  return UNKNOWN;
}

/** The files that `import.meta.glob` or `require.context` takes. Of the latter's pattern, only the extension counts. */
function globsOf(callee: string, [first, second, third]: Node[]): string[] {
  const items = first?.type === "ArrayExpression" ? first.elements : [first];
  const texts = items.flatMap((item) => (item?.type === "Literal" && typeof item.value === "string" ? item.value : []));
  if (callee.startsWith("import.meta.glob")) return texts;
  if (callee !== "require.context") return [];
  const depth = second?.type === "Literal" && second.value === false ? "" : "**/";
  const ending = third?.type === "Literal" ? /((?:\\\.\w+)+)\$\/\w*$/.exec(third.raw ?? "")?.[1] : undefined;
  return texts.map((folder) => `${folder.replace(/\/$/, "")}/${depth}*${ending?.replaceAll("\\", "") ?? ""}`);
}

/** `app.config.globalProperties.$format = format` gives every template that name. */
function readGlobalProperty(reader: ScriptReader, { left, right }: AssignmentExpression): Term | undefined {
  const name = left.type === "MemberExpression" ? GLOBAL_PROPERTY.exec(reader.text.excerpt(left))?.[1] : undefined;
  if (name === undefined || left.type !== "MemberExpression") return undefined;
  reader.expression(left.object);
  const value = reader.expression(right);
  registerGlobally(reader, propertyKey(name), value);
  return value;
}

function registerGlobally({ facts }: ScriptReader, key: string, value: Term): void {
  const everywhere = Object.assign(facts.declare("namespace", "", facts.module), { global: true });
  facts.declare("alias", key, everywhere).value = value;
}
