import { inFolder, joinPath } from "../../languages/paths.js";
import { type Aliases, folderAliases } from "./aliases.js";
import type { ToolConfig } from "./tool-configs.js";

const QUASAR_FOLDERS = ["components", "layouts", "pages", "assets", "boot", "stores"];

/** The aliases that a framework sets up by itself, in a generated tsconfig that a fresh clone lacks. */
export function frameworkAliases({ tool, scope, data }: ToolConfig): Aliases {
  if (tool === "svelte") {
    const lib = data.valuesOf("files").map((files) => data.path(data.get(files, "lib")))[0];
    return folderAliases({ $lib: joinPath(scope, lib ?? "src/lib") });
  }
  if (tool !== "quasar") return {};
  const folders = QUASAR_FOLDERS.map((name) => [name, inFolder(scope, `src/${name}`)]);
  return folderAliases({ app: scope, src: inFolder(scope, "src"), ...Object.fromEntries(folders) });
}

/**
 * What names that no library can have mean in a package whose config does not tell: Vue CLI's and most templates' `@`,
 * SvelteKit's `$lib`, and the path from the root that Vite serves.
 */
export function customaryAliases(packageFolder: string): Aliases {
  const source = inFolder(packageFolder, "src");
  return {
    ...folderAliases({ "@": source, "~": source, $lib: `${source}/lib` }),
    "/*": [inFolder(packageFolder, "*")],
  };
}
