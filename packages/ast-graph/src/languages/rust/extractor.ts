import { loadGrammar } from "../../extraction/grammar.js";
import type { Term } from "../../facts/terms.js";
import type { Extractor } from "../language.js";
import { type SyntaxNode, TreeReader } from "../tree-reader.js";
import { readExpression } from "./expressions.js";
import { MacroReader } from "./macros.js";
import { rust } from "./rust.js";
import { readItems, readStatement } from "./statements.js";

export async function loadRustExtractor(): Promise<Extractor> {
  const parse = await loadGrammar("rust");
  return (source) => {
    const tree = parse(source);
    const macros = new MacroReader(parse);
    const expression = (reader: TreeReader, node: SyntaxNode, expected: Term): Term =>
      node.type === "macro_invocation" ? macros.read(reader, node) : readExpression(reader, node, expected);
    const reader = new TreeReader(source, tree, rust, { expression, statement: readStatement });
    readItems(reader, tree.root.children);
    return reader.facts.finish();
  };
}
