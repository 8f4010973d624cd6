import type { Layout, ModuleRules } from "../language.js";
import { folderOf } from "../paths.js";

/** Java's imports name classes in packages, which the resolver finds among shared names; only `java` is a module. */
export function javaModuleRules(layout: Layout): ModuleRules {
  return {
    resolve: () => "standard",
    place(path) {
      const folder = folderOf(path).replace(/^(.*\/)?(src\/[^/]+\/java\w*|java|src)(\/|$)/, "");
      const module = path.replace(/\.java$/, "").replaceAll("/", ".");
      return { module, prefix: "", package: folder.replaceAll("/", ".") || layout.rootName, namespace: "" };
    },
  };
}
