import { loadGrammar } from "../../extraction/grammar.js";
import type { Extractor } from "../language.js";
import { type Draft, type Syntax, TreeReader } from "../tree-reader.js";
import { readExpression } from "./expressions.js";
import { readImport, readModule } from "./imports.js";
import { java } from "./java.js";
import { readPattern } from "./patterns.js";
import { readStatement } from "./statements.js";

const syntax: Syntax = {
  expression: (reader, node, expected) => readPattern(reader, node) ?? readExpression(reader, node, expected),
  statement: readStatement,
};

export async function loadJavaExtractor(): Promise<Extractor> {
  const parse = await loadGrammar("java");
  return (source) => {
    const tree = parse(source);
    const reader = new TreeReader(source, tree, java, syntax);
    const { facts, text } = reader;
    const read = (): void => {
      for (const node of tree.root.allOfType("import_declaration")) readImport(reader, node);
      for (const node of tree.root.allOfType("module_declaration")) readModule(reader, node);
      reader.statements(tree.root.children);
    };
    const name = text.excerpt(tree.root.ofType("package_declaration")?.children.at(-1));
    if (name === undefined) {
      // The members of a compact source file are those of a class that no other file can name.
      if (tree.root.ofType("method_declaration")) facts.privately(read);
      else read();
    } else {
      // The chain makes `a.b.C` resolve. The code lies beside it, since a package does not see those around it.
      const parts = name.split(".");
      parts.reduce<Draft>((outer, part) => facts.declare("namespace", part, outer), facts.module);
      facts.inside(Object.assign(facts.declare("namespace", name), { memberName: parts.join("::") }), "members", read);
    }
    return facts.finish();
  };
}
