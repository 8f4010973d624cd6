import { posix } from "node:path";
import type { Layout, ModuleRules } from "../language.js";
import { folderOf, foldersAbove, nameOf, nearest } from "../paths.js";
import { cpp } from "./cpp.js";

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
  return {
    resolve(specifier, fromPath) {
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
      const header = nearest(candidates, fromPath);
      return header ? `file:${header}` : "library";
    },
    place(path) {
      const isBuilt = (folder: string): boolean => folder !== "" && layout.paths.has(`${folder}/CMakeLists.txt`);
      const library = foldersAbove(path).find((folder) => isBuilt(folder) && !PART_OF_LIBRARY.test(folder));
      const name = library ?? (path.includes("/") ? (path.split("/", 1)[0] as string) : layout.rootName);
      return { module: path, prefix: "", package: name, namespace: "" };
    },
  };
}
