import { posix } from "node:path";
import { groupValues } from "../../group-values.js";
import type { Layout, ModuleRules, ModuleTarget } from "../language.js";
import { folderOf, foldersAbove, nameOf, nearest } from "../paths.js";
import { cpp, MODULE_UNITS, NEXT_TAB } from "./cpp.js";
import { MODULE_PREFIX, moduleOfferedBy } from "./mask-modules.js";

const PART_OF_LIBRARY = /(^|\/)(src|include|tests?)(\/|$)/;

/**
 * No build is run, so include paths are not known: a header is the nearest file whose path ends as written.
 * A specifier in angle brackets keeps its opening one.
 */
export function cppModuleRules(layout: Layout): ModuleRules {
  const byName = new Map<string, string[]>();
  for (const path of layout.paths) {
    if (!Object.hasOwn(cpp.dialects, path.slice(path.lastIndexOf(".")))) continue;
    const namesakes = byName.get(nameOf(path));
    if (namesakes) namesakes.push(path);
    else byName.set(nameOf(path), [path]);
  }
  let tabs: Map<string, Set<string>> | undefined;
  let modules: Map<string, Set<string>> | undefined;

  function nextTab(path: string): string | undefined {
    tabs ??= groupValues(
      [...layout.paths].filter((each) => each.endsWith(".ino")),
      (each) => [folderOf(each), each],
    );
    const sketch = [...(tabs.get(folderOf(path)) ?? [])];
    return sketch[(sketch.indexOf(path) + 1) % sketch.length];
  }

  function unitOffering(name: string, fromPath: string): string | undefined {
    modules ??= groupValues([...layout.paths].filter(isModuleUnit), (path) => [
      moduleOfferedBy(layout.read(path)) ?? "",
      path,
    ]);
    return nearest([...(modules.get(name) ?? [])], fromPath);
  }

  const found = (path: string | undefined): ModuleTarget => (path ? `file:${path}` : "library");
  return {
    reads: isModuleUnit,
    resolve(specifier, fromPath) {
      if (specifier === NEXT_TAB) return found(nextTab(fromPath));
      if (specifier.startsWith(MODULE_PREFIX))
        return found(unitOffering(specifier.slice(MODULE_PREFIX.length), fromPath));
      const isAngled = specifier.startsWith("<");
      const written = specifier.replace(/^</, "").replaceAll("\\", "/");
      const beside = posix.join(folderOf(fromPath), written);
      if (!isAngled && layout.paths.has(beside)) return `file:${beside}`;
      const tail = `/${written.replace(/^(\.\.?\/)+/, "")}`;
      const candidates = (byName.get(nameOf(written)) ?? []).filter((path) => {
        if (!`/${path}`.endsWith(tail) || path === fromPath) return false;
        // <time.h> is the system's unless the project's own lies where include paths usually point.
        return !isAngled || written.includes("/") || /(^|\/)(include|inc|src)$|^$/.test(folderOf(path));
      });
      return found(nearest(candidates, fromPath));
    },
    place(path) {
      const isBuilt = (folder: string): boolean => folder !== "" && layout.paths.has(`${folder}/CMakeLists.txt`);
      const library = foldersAbove(path).find((folder) => isBuilt(folder) && !PART_OF_LIBRARY.test(folder));
      const name = library ?? (path.includes("/") ? (path.split("/", 1)[0] as string) : layout.rootName);
      return { module: path, prefix: "", package: name, namespace: "" };
    },
  };
}

const isModuleUnit = (path: string): boolean => MODULE_UNITS.some((extension) => path.endsWith(extension));
