import { loadGrammar } from "../../extraction/grammar.js";
import type { SyntaxNode } from "../../extraction/syntax-node.js";
import { member, moduleNamed, Term } from "../../facts/terms.js";
import type { Extractor } from "../language.js";
import { TreeReader } from "../tree-reader.js";
import { readExpression } from "./expressions.js";
import { java } from "./java.js";
import { readStatement } from "./statements.js";

export async function loadJavaExtractor(): Promise<Extractor> {
  const parse = await loadGrammar("java");
  const syntax = {
    expression: readExpression,
    statement: readStatement,
    calls: /^(method_invocation|object_creation_expression)$/,
  };
  return (source) => {
    const tree = parse(source);
    const reader = new TreeReader(source, tree, java, syntax);
    const { facts, text } = reader;
    const read = (): void => {
      for (const node of tree.root.children) if (node.type === "import_declaration") readImport(reader, node);
      reader.statements(tree.root.children);
    };
    const name = text.excerpt(tree.root.ofType("package_declaration")?.children.at(-1));
    if (name === undefined) {
      read();
    } else {
      // The chain makes `a.b.C` resolve. The code lies beside it, since a package does not see those around it.
      const parts = name.split(".");
      parts.reduce((outer, part) => facts.declare("namespace", part, outer), facts.module);
      facts.inside(Object.assign(facts.declare("namespace", name), { memberName: parts.join("::") }), "members", read);
    }
    return facts.finish();
  };
}

function readImport({ facts, text }: TreeReader, node: SyntaxNode): void {
  const written = text.of(node.children[0] ?? node);
  const parts = written.split(".");
  const last = parts.at(-1) as string;
  const root = parts[0] === "java" ? moduleNamed("java") : member(new Term("namespace"), parts[0] as string);
  const scope = parts.slice(1, -1).reduce(member, root);
  const isWildcard = node.ofType("asterisk") !== undefined;
  const term = facts.import(written, [isWildcard ? "*" : last], node.start, member(scope, last));
  if (isWildcard) {
    facts.wildcard(term);
    return;
  }
  facts.alias(last, term, 0).private = true;
  if (/^import\s+static\b/.test(text.of(node))) facts.alias(`${last}()`, member(scope, `${last}()`), 0).private = true;
}
