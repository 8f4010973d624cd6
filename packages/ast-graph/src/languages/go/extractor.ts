import { loadGrammar } from "../../extraction/grammar.js";
import type { Extractor } from "../language.js";
import { TreeReader } from "../tree-reader.js";
import { isBuiltByDefault } from "./build-constraint.js";
import { readExpression } from "./expressions.js";
import { go } from "./go.js";
import { readStatement } from "./statements.js";

export async function loadGoExtractor(): Promise<Extractor> {
  const parse = await loadGrammar("go");
  return (source) => {
    const tree = parse(source);
    const reader = new TreeReader(source, tree, go, { expression: readExpression, statement: readStatement });
    const { module } = reader.facts;
    const clause = tree.root.ofType("package_clause");
    if (clause) module.symbol.docstring = reader.docs.above(clause.start);
    if (!isBuiltByDefault(source.slice(0, clause?.start))) module.variant = true;
    reader.statements(tree.root.children);
    return reader.facts.finish();
  };
}
