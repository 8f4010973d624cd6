import { loadGrammar } from "../../extraction/syntax-tree.js";
import type { Extractor } from "../language.js";
import { TreeReader } from "../tree-reader.js";
import { cpp } from "./cpp.js";
import { readExpression } from "./expressions.js";
import { maskMacros } from "./mask-macros.js";
import { readStatement } from "./statements.js";

export async function loadCppExtractor(grammar: "c" | "cpp"): Promise<Extractor> {
  const parse = await loadGrammar(grammar);
  const syntax = { expression: readExpression, statement: readStatement, calls: /^(call|new)_expression$/ };
  return (source) => {
    const tree = parse(maskMacros(source));
    // A macro that brings its own semicolon is no mistake.
    tree.errors = tree.errors.filter(({ start, end }) => end > start || source[start - 1] !== ")");
    const reader = new TreeReader(source, tree, cpp, syntax);
    reader.statements(tree.root.children);
    return reader.facts.finish();
  };
}
