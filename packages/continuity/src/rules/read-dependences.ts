import { dependencesOf, type Graph } from "@worklore/ast-graph/engine";
import { groupBy } from "@worklore/kernel";
import { type Dependence, isLink, type Link } from "./code.js";
import { partsOf } from "./patterns.js";

/** The dependences of some files or of all, less the imports that only tell where a module is. */
export function readDependences(graph: Graph, paths: readonly string[] | undefined, kinds: Dependence["kind"][]) {
  const all: Dependence[] = dependencesOf(graph, paths, kinds);
  const imports = all.filter(({ kind }) => kind === "import");
  const statements = groupBy(imports, ({ file, line }) => `${line} ${file}`);
  const idle = new Set<Dependence>([...statements.values()].flatMap(idleImports));
  for (const statement of statements.values()) {
    const [link, other] = statement.filter(isLink).filter((use) => !idle.has(use));
    for (const use of link && !other ? statement : []) if (use !== link) use.through = link;
  }
  const libraries = groupBy(imports, ({ file }) => file);
  const imported = new Map(
    [...libraries].map(([file, own]) => [
      file,
      new Set(own.flatMap(({ library }) => (library ? partsOf(library).join("/") : []))),
    ]),
  );
  for (const use of all) if (use.library) use.imported = imported.get(use.file);
  return all.filter((use) => !idle.has(use));
}

/** `from app import models` leans on `app.models` and not on `app`. Rust's `mod models;` leans on nothing. */
function idleImports(statement: Dependence[]): Link[] {
  return statement.filter(isLink).filter((link) => {
    const isSubmodule = (use: Dependence): boolean =>
      use.target?.kind === "module" && use.target.module === `${link.target.module}.${use.name}`;
    const isDeclaration = link.target.module === `${link.user}::${link.name}`;
    return isDeclaration || (statement.length > 1 && statement.every((use) => use === link || isSubmodule(use)));
  });
}
