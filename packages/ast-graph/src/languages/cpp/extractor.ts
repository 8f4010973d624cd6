import { loadGrammar } from "../../extraction/grammar.js";
import { ANY_OVERLOAD } from "../../facts/semantics.js";
import type { Extractor } from "../language.js";
import { TreeReader } from "../tree-reader.js";
import { cpp } from "./cpp.js";
import { readExpression } from "./expressions.js";
import { maskConditionals } from "./mask-conditionals.js";
import { maskMacros } from "./mask-macros.js";
import { maskSyntax } from "./mask-syntax.js";
import { readStatement } from "./statements.js";

export async function loadCppExtractor(grammar: "c" | "cpp"): Promise<Extractor> {
  const parse = await loadGrammar(grammar);
  const syntax = { expression: readExpression, statement: readStatement };
  return (source) => {
    const tree = parse(maskMacros(maskSyntax(maskConditionals(source))));
    // A macro that brings its own semicolon is no mistake.
    const errors = tree.errors.filter(({ start, end }) => end > start || source[start - 1] !== ")");
    const reader = new TreeReader(source, { ...tree, errors: [] }, cpp, syntax);
    for (const { start } of errors) reader.facts.error(start, "a syntax error, or a macro that hides the syntax");
    reader.statements(tree.root.children);
    const facts = reader.facts.finish();
    for (const declaration of grammar === "c" ? facts.semantics.declarations : []) {
      if (declaration.overloadKey !== undefined) declaration.overloadKey = ANY_OVERLOAD;
    }
    return facts;
  };
}
