import { folderOf, foldersAbove, inFolder, joinPath, relativeTo } from "../../languages/paths.js";
import { type AutoImports, addComponent, addExports, addName, filesAt, stemOf } from "./auto-imports.js";
import type { Expression } from "./config-data.js";
import type { Checkout, ToolConfig } from "./tool-configs.js";

/** The files in which the plugins list what they import, for the type checker. */
export const LISTING_NAME = /(^|\/)(auto-imports?|components|imports)\.d\.ts$/;
const LISTED = /^[ \t]*(const )?'?([\w$]+)'?: \(?typeof import\(["'](\.[^"'\n]*)["']\)\)?(?:\[["']|\.)([\w$]+)/gm;
const PLUGINS = /^unplugin-(auto-import|vue-components)$/;
const COMPONENT = /\.(vue|svelte|[jt]sx)$/;

type Resolve = (specifier: string) => string | undefined;

/** Whether a package at or above a folder depends on one of the plugins. */
export function hasUnplugin(folder: string, { dependenciesIn }: Checkout): boolean {
  return foldersAbove(inFolder(folder, "package.json")).some((each) =>
    dependenciesIn(each).some((name) => PLUGINS.test(name)),
  );
}

/** What unplugin-auto-import and unplugin-vue-components import, as a config sets them up. */
export function unpluginImports(config: ToolConfig, checkout: Checkout, resolve: Resolve): AutoImports {
  const { data, scope, bases } = config;
  const imports: AutoImports = new Map();
  const placesIn = (value: Expression | undefined): string[] =>
    data
      .items(value)
      .flatMap((item) => data.path(data.get(item, "glob") ?? item) ?? [])
      .flatMap((each) => bases.map((base) => joinPath(base, each)));

  for (const options of optionsOf(config, "unplugin-auto-import")) {
    for (const [specifier, names] of data.items(data.get(options, "imports")).flatMap((item) => data.entries(item))) {
      const file = resolve(specifier) ?? checkout.fileAt(joinPath(scope, specifier));
      for (const name of data.items(names)) addName(imports, data.paths(name).at(-1) ?? "", file);
    }
    addExports(imports, checkout, placesIn(data.get(options, "dirs")));
  }
  for (const options of optionsOf(config, "unplugin-vue-components")) {
    const given = placesIn(data.get(options, "globs") ?? data.get(options, "dirs"));
    const isNamespaced = data.get(options, "directoryAsNamespace")?.[0]?.text === "true";
    for (const place of given.length > 0 ? given : [joinPath(scope, "src/components")]) {
      const files = filesAt(checkout, place.replace(/\/\*$/, "/**"), true).filter((path) => COMPONENT.test(path));
      for (const path of files) {
        const inside = relativeTo(place, path).replace(/(\/index)?\.\w+$/, "");
        addComponent(imports, isNamespaced ? inside : stemOf(path), path);
      }
    }
  }
  return imports;
}

/** The options of each call of a plugin, under whatever name it is imported. */
function optionsOf({ text, data }: ToolConfig, plugin: string): Expression[] {
  const importing = new RegExp(
    `\\b(?:import|const)\\s+(\\w+)\\s*(?:from|=\\s*require\\()\\s*["']${plugin}(?:/(?!resolvers)\\w+)?["']`,
    "g",
  );
  const named = [...text.matchAll(importing)].flatMap(([, name = ""]) => data.callsOf(name));
  const required = data.runs.flatMap((run) => {
    const at = run.findIndex((item) => item.type === "group" && item.parts[0]?.[0]?.text.startsWith(`${plugin}/`));
    const call = at === -1 ? undefined : run.slice(at + 1).find((item) => item.type === "group");
    return call?.type === "group" ? [call.parts] : [];
  });
  return [...named, ...required].map(([options = []]) => options);
}

/** What a listing that is checked in says. It also covers what a plugin's custom resolvers add. */
export function listedImports(path: string, { read, fileAt }: Checkout): AutoImports {
  const imports: AutoImports = new Map();
  for (const [, isValue, name = "", specifier = "", exported] of read(path).matchAll(LISTED)) {
    const file = fileAt(joinPath(folderOf(path), specifier));
    if (file && !isValue && exported === "default") addComponent(imports, name, file);
    else if (isValue && (exported === name || exported === "default")) addName(imports, name, file);
  }
  return imports;
}
