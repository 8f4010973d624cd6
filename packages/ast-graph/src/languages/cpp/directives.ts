import { moduleNamed, UNKNOWN } from "../../facts/terms.js";
import type { SyntaxNode, TreeReader } from "../tree-reader.js";

const CALL_IN_TEXT = /(\.|->|::|##\s*)?\b([A-Za-z_]\w*)\s*\(/g;
const KEYWORDS = /^(if|while|for|switch|return|sizeof|defined|decltype|void|int|__\w+)$/;

/** Every branch of a conditional is read. */
export function readDirective(reader: TreeReader, node: SyntaxNode): void {
  const { facts, text } = reader;
  const path = node.get("path");
  if (node.type === "preproc_include" && path && /^["<]/.test(text.of(path))) {
    const specifier = text.of(path).slice(0, -1).replace(/^"/, "");
    facts.includes.push(specifier);
    facts.import(specifier.replace(/^</, ""), [], node.start, moduleNamed(specifier));
  } else if (node.type === "preproc_function_def" || (node.type === "preproc_def" && node.get("value"))) {
    readMacro(reader, node);
  } else if (/^preproc_(if|el)/.test(node.type)) {
    reader.statements(node.children.filter(({ field }) => field !== "name" && field !== "condition"));
  }
}

function readMacro(reader: TreeReader, node: SyntaxNode): void {
  const { facts, text } = reader;
  const name = node.get("name");
  const list = node.get("parameters");
  const body = node.get("value");
  if (!name) return;
  const span = { start: node.start, end: (body ?? list ?? name).end };
  const macro = reader.define("macro", text.of(name), span, body, { value: text.excerpt(body)?.trim() }, facts.module);
  const names = list?.children.map((parameter) => text.of(parameter)) ?? [];
  const parameters = names.map((parameter) => ({ name: parameter, value: UNKNOWN }));
  if (list) reader.setParameters(macro, parameters);
  // Only a macro with parameters hides a function: `#define open _open` is mostly for another platform.
  else macro.memberName = /^[A-Z_\d]+$/.test(macro.name) ? undefined : `#${macro.name}`;
  if (!body) return;
  // What a name in its body means is settled where the macro is used, so a call there is only a possible one.
  facts.attributedTo(macro, () => {
    for (const { 1: access, 2: callee = "", index } of text.of(body).matchAll(CALL_IN_TEXT)) {
      if (names.includes(callee) || KEYWORDS.test(callee) || access?.startsWith("#")) continue;
      const position = body.start + index;
      if (!access) facts.reference(facts.name(callee, position), position);
      facts.recordCall(UNKNOWN, callee, position);
    }
  });
}
