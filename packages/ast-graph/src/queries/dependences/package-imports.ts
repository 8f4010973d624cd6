import { posix } from "node:path";
import { groupBy } from "@worklore/kernel";
import type { Graph } from "../../indexing/live-graph.js";
import { classifyFile } from "../../languages/classify-file.js";
import { languageNamed } from "../../languages/registry.js";
import { type SourceFile, sourceFiles } from "../files.js";
import type { Dependence } from "./dependence.js";

const FIELDS = ["path", "language", "facts", "module", "package", "namespace"] as const;
type File = Pick<SourceFile, (typeof FIELDS)[number]>;

const NAMESPACE = "namespace:";

/** Each specifier that leads to a package of the project whose files share a namespace, with the file that has it. */
export function importedNamespaces({ database }: Graph): { from_path: string; specifier: string; namespace: string }[] {
  const rows = database.build.selectFrom("imports").selectAll().where("target", "like", `${NAMESPACE}%`);
  return database.all(rows).map((row) => ({ ...row, namespace: row.target.slice(NAMESPACE.length) }));
}

/**
 * Go and Java import a package, and the graph has an import of each of its files at the first use of that file. This
 * moves those to the import statement, and adds one for a statement of which nothing is used.
 */
export function atImportStatements(
  graph: Graph,
  paths: readonly string[] | undefined,
  all: Dependence[],
): Dependence[] {
  const files = sourceFiles(graph, FIELDS).filter(({ language }) => languageNamed(language).implicitImports);
  if (files.length === 0) return all;
  const byPath = new Map(files.map((file) => [file.path, file]));
  const filesOpenedBy = openedFiles(graph, files);
  const links = groupBy(
    all.filter(({ kind, target }) => kind === "import" && target?.kind === "module"),
    ({ file }) => file,
  );
  const dropped = new Set<Dependence>();
  const added: Dependence[] = [];
  for (const file of paths?.flatMap((path) => byPath.get(path) ?? []) ?? files) {
    const unplaced = new Map(links.get(file.path)?.map((link) => [link.target?.file, link]));
    const linked = new Set(unplaced.keys());
    for (const { module: specifier, line } of graph.cache.outline(file.facts).imports) {
      const opened = filesOpenedBy(file, specifier);
      const statement = { line, ...(opened[0]?.namespace && { package: specifier }) };
      for (const { path } of opened) {
        Object.assign(unplaced.get(path) ?? {}, statement);
        unplaced.delete(path);
      }
      const standIn = opened.find(({ path }) => !classifyFile(path).isTest) ?? opened[0];
      if (!standIn || opened.some(({ path }) => linked.has(path))) continue;
      const target = {
        kind: "module",
        file: standIn.path,
        module: standIn.module,
        qualified_name: standIn.module,
      } as const;
      added.push({ kind: "import", file: file.path, name: specifier, user: file.module, target, ...statement });
    }
    // Without an import of its package, only a method of a value that the file was handed can lead there.
    for (const [path = "", link] of unplaced) if (byPath.get(path)?.namespace !== file.namespace) dropped.add(link);
  }
  return [...all.filter((use) => !dropped.has(use)), ...added];
}

function openedFiles(graph: Graph, files: File[]): (importer: File, specifier: string) => File[] {
  const namespaces = new Map(
    importedNamespaces(graph).map((each) => [`${each.from_path}\0${each.specifier}`, each.namespace]),
  );
  const byNamespace = groupBy(files, ({ namespace }) => namespace);
  const inOneNamespace = byNamespace.get("") ?? [];
  const byPackage = groupBy(inOneNamespace, (file) => file.package);
  const byClass = groupBy(inOneNamespace, (file) => `${file.package}.${posix.parse(file.path).name}`);
  return ({ path, namespace }, specifier) => {
    if (namespace !== "") return byNamespace.get(namespaces.get(`${path}\0${specifier}`) ?? null) ?? [];
    // A static import names a member of the class.
    const owner = specifier.slice(0, specifier.lastIndexOf("."));
    return byPackage.get(specifier) ?? byClass.get(specifier) ?? byClass.get(owner) ?? [];
  };
}
