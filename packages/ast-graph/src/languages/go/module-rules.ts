import type { Layout, ModuleRules } from "../language.js";
import { folderOf, inFolder, nameOf, nearest } from "../paths.js";

/** A package is a folder, and its files share one namespace. */
export function goModuleRules(layout: Layout): ModuleRules {
  const modules: { folder: string; name: string }[] = [];
  const packages = new Set<string>();
  for (const path of layout.paths) {
    const name = nameOf(path) === "go.mod" ? /^\s*module\s+"?([^\s"]+)/m.exec(layout.read(path))?.[1] : undefined;
    if (name) modules.push({ folder: folderOf(path), name });
    if (path.endsWith(".go")) packages.add(folderOf(path));
  }
  const rootName = nameOf(modules.find(({ folder }) => folder === "")?.name.replace(/\/v\d+$/, "") ?? layout.rootName);
  return {
    resolve(specifier, fromPath) {
      const owners = modules.filter(({ name }) => `${specifier}/`.startsWith(`${name}/`));
      const folders = owners.map(({ folder, name }) => inFolder(folder, specifier.slice(name.length + 1)));
      folders.push(`vendor/${specifier}`);
      // With no go.mod, the import path's start is not known.
      if (modules.length === 0 && /^[^/]+\.[^/]+\//.test(specifier))
        folders.push(specifier.split("/").slice(3).join("/"));
      const existing = folders.filter((each) => packages.has(each) && (each !== "" || owners.length > 0));
      const folder = nearest(existing, fromPath);
      return folder === undefined ? "library" : `namespace:/${folder}`;
    },
    place(path) {
      const folder = folderOf(path);
      const prefix = folder.replaceAll("/", ".") || rootName;
      return { module: path, prefix, package: folder || rootName, namespace: `/${folder}` };
    },
  };
}
