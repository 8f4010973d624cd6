import { posix } from "node:path";
import { groupValues } from "../../group-values.js";
import type { Graph } from "../../indexing/live-graph.js";
import { importedNamespaces } from "./package-imports.js";

/** What a source file is called, apart from its path. */
export interface ModuleNames {
  /** Its module's name, and those by which other code imports it or its package. */
  names: string[];
  /** What the qualified names of its symbols start with. */
  prefix: string;
}

/** The names of each source file, parsed or not, by path. */
export function moduleNames(graph: Graph): Map<string, ModuleNames> {
  const { database } = graph;
  const sources = database.build.selectFrom("files").where("language", "is not", null).orderBy("path");
  const files = database.all(sources.select(["path", "language", "module", "prefix", "package", "namespace"]));
  const isPresent = (name: string): boolean => files.some(({ language }) => language === name);
  const specifiers = groupValues(isPresent("go") ? importedNamespaces(graph) : [], (each) => [
    each.namespace,
    each.specifier,
  ]);
  const workspaces = isPresent("typescript") ? workspaceFolders(graph) : [];
  const otherNames = ({ path, language, package: name, namespace }: (typeof files)[number]): Iterable<string> => {
    if (language === "java") return [`${name}.${posix.parse(path).name}`];
    // The name of the package at the root would take in every file.
    if (language === "typescript") return workspaces.some((folder) => path.startsWith(folder)) ? [name] : [];
    return specifiers.get(namespace ?? "") ?? [];
  };
  return new Map(files.map((file) => [file.path, { names: [file.module, ...otherNames(file)], prefix: file.prefix }]));
}

function workspaceFolders({ database }: Graph): string[] {
  const manifests = database.build.selectFrom("files").select("path").where("path", "like", "%/package.json");
  return database.all(manifests).map(({ path }) => `${posix.dirname(path)}/`);
}
