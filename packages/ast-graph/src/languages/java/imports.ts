import { intersection, moduleNamed, Term } from "../../facts/terms.js";
import type { SyntaxNode, TreeReader } from "../tree-reader.js";

const ROOT = new Term("namespace");

/** The name under which a module's exported packages are shared. */
const exportsName = (module: string): string => `<module ${module}>`;

function named(parts: string[]): Term {
  return parts[0] === "java" ? moduleNamed("java").path(parts.slice(1)) : ROOT.path(parts);
}

export function readImport({ facts, text }: TreeReader, node: SyntaxNode): void {
  const name = node.children[0] ?? node;
  const written = text.of(name);
  const keywords = text.between(node.start, name.start);
  if (/\bmodule\b/.test(keywords)) {
    return facts.wildcard(facts.import(written, ["*"], node.start, ROOT.member(exportsName(written))));
  }
  const parts = written.split(".");
  const last = parts.at(-1) as string;
  const isWildcard = node.ofType("asterisk") !== undefined;
  const term = facts.import(written, [isWildcard ? "*" : last], node.start, named(parts));
  if (isWildcard) return facts.wildcard(term);
  facts.alias(last, term, 0).private = true;
  if (/\bstatic\b/.test(keywords)) facts.alias(`${last}()`, named(parts.with(-1, `${last}()`)), 0).private = true;
}

/** Reads `module-info.java`: what an import of the module brings, and the services that it names. */
export function readModule({ facts, text }: TreeReader, node: SyntaxNode): void {
  const termOf = (name: SyntaxNode): Term => named(text.of(name).split("."));
  const directives = node.itemsOf("body");
  const exported = directives.flatMap(
    (each) => (each.type === "exports_module_directive" && each.get("package")) || [],
  );
  facts.alias(exportsName(text.of(node.get("name") ?? node)), intersection(exported.map(termOf)), 0);
  for (const { type, children } of directives) {
    if (/^(provides|uses)_/.test(type)) for (const name of children) facts.reference(termOf(name), name.start);
  }
}
