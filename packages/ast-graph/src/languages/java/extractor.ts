import { loadGrammar } from "../../extraction/grammar.js";
import { moduleNamed, Term } from "../../facts/terms.js";
import type { Extractor } from "../language.js";
import { type Draft, type SyntaxNode, TreeReader } from "../tree-reader.js";
import { readExpression } from "./expressions.js";
import { java } from "./java.js";
import { readStatement } from "./statements.js";

export async function loadJavaExtractor(): Promise<Extractor> {
  const parse = await loadGrammar("java");
  return (source) => {
    const tree = parse(source);
    const reader = new TreeReader(source, tree, java, { expression: readExpression, statement: readStatement });
    const { facts, text } = reader;
    const read = (): void => {
      for (const node of tree.root.allOfType("import_declaration")) readImport(reader, node);
      reader.statements(tree.root.children);
    };
    const name = text.excerpt(tree.root.ofType("package_declaration")?.children.at(-1));
    if (name === undefined) {
      read();
    } else {
      // The chain makes `a.b.C` resolve. The code lies beside it, since a package does not see those around it.
      const parts = name.split(".");
      parts.reduce<Draft>((outer, part) => facts.declare("namespace", part, outer), facts.module);
      facts.inside(Object.assign(facts.declare("namespace", name), { memberName: parts.join("::") }), "members", read);
    }
    return facts.finish();
  };
}

function readImport({ facts, text }: TreeReader, node: SyntaxNode): void {
  const written = text.of(node.children[0] ?? node);
  const parts = written.split(".");
  const last = parts.at(-1) as string;
  const root = parts[0] === "java" ? moduleNamed("java") : new Term("namespace").member(parts[0] as string);
  const scope = root.path(parts.slice(1, -1));
  const isWildcard = node.ofType("asterisk") !== undefined;
  const term = facts.import(written, [isWildcard ? "*" : last], node.start, scope.member(last));
  if (isWildcard) return facts.wildcard(term);
  facts.alias(last, term, 0).private = true;
  if (/^import\s+static\b/.test(text.of(node))) facts.alias(`${last}()`, scope.member(`${last}()`), 0).private = true;
}
