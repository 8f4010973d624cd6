import type { SyntaxNode } from "../../extraction/syntax-node.js";
import { moduleNamed, type Term } from "../../facts/terms.js";
import type { PythonReader } from "./reader.js";
import { withFolders } from "./search-path.js";

function moduleOf(reader: PythonReader, name: string): Term {
  return moduleNamed(withFolders(name, reader.searchFolders));
}

/** Records an import, and returns the module. */
export function importModule(reader: PythonReader, name: string, names: string[], position: number): Term {
  return reader.facts.import(name, names, position, moduleOf(reader, name));
}

export function readImport(reader: PythonReader, node: SyntaxNode): void {
  const { facts, text } = reader;
  const dotted = (name: SyntaxNode): string => text.of(name).replace(/[\s\\]+/g, "");
  const imported = node.all("name").map((entry) => {
    const alias = entry.get("alias");
    if (alias) facts.words.skip(alias);
    return { name: dotted(entry.get("name") ?? entry), alias: alias && text.of(alias), position: entry.start };
  });
  const bind = (name: string, value: Term): void => {
    const alias = facts.alias(name, value, node.end);
    if (facts.scope.kind === "class-body") facts.bind(name, alias.term, node.end, { kind: "alias" });
  };

  facts.importStatement(node, reader.isTypeCheckingOnly);
  if (node.type === "import_statement") {
    for (const { name, alias } of imported) {
      const module = importModule(reader, name, [], node.start);
      const top = name.split(".", 1)[0] as string;
      bind(alias ?? top, alias ? module : moduleOf(reader, top));
    }
    return;
  }
  const source = node.get("module_name");
  const isWildcard = node.ofType("wildcard_import") !== undefined;
  const names = isWildcard ? ["*"] : imported.map(({ name }) => name);
  const module = importModule(reader, source ? dotted(source) : "__future__", names, node.start);
  if (isWildcard) facts.wildcard(module);
  for (const { name, alias, position } of imported) {
    bind(alias ?? name, module.member(name));
    facts.dependOn(module.member(name), name, position);
  }
}
