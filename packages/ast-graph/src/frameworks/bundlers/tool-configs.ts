import type { Layout } from "../../languages/language.js";
import { folderOf, joinPath, nameOf } from "../../languages/paths.js";
import { ConfigData } from "./config-data.js";

/** What the readers of configs need of a checkout. */
export interface Checkout extends Pick<Layout, "paths" | "read"> {
  /** The script that a path means, with its extension or `index` added. */
  fileAt(path: string): string | undefined;
  /** The names of the packages that a folder's package.json depends on. */
  dependenciesIn(folder: string): string[];
  /** The folder of the checkout's own package that a specifier names. */
  packageFolder(specifier: string, fromPath: string): string | undefined;
}

export interface ToolConfig {
  path: string;
  /** Such as `vite` or `nuxt`. */
  tool: string;
  /** The folder for whose files it holds. */
  scope: string;
  /** The folders from which its relative paths may start. */
  bases: string[];
  /** With that of the files into which it is split. */
  text: string;
  data: ConfigData;
}

const TOOLS =
  "vite|vitest|webpack|rollup|rolldown|rspack|rsbuild|jest|babel|svelte|nuxt|nitro|next|astro|quasar|vue|craco|metro";
const CONFIG_NAME = new RegExp(
  `^(?:electron\\.)?(${TOOLS})(?:\\.[\\w-]+){1,3}\\.(?:[cm]?[jt]s|json)$|^\\.(babel)rc\\b|^(package)\\.json$`,
);
const NAMED_CONFIG = /\.conf(?:ig)?\.[^/]*$|webpack\.[^/]*$|\.babelrc|package\.json$/;
/** A config in a folder of this name is for the folder above. */
const CONFIG_FOLDER = /^(build|configs?|webpack|scripts|tools|\.erb|\.config|\.vitepress)$/;
const BEARS_ON_IMPORTS =
  /alias|moduleNameMapper|module-resolver|\bmodule(?:s|Paths|Directories)["']?\s*:|unplugin-|\blib\s*:/i;
const RELATIVE_IMPORT = /(?:\bfrom\s*|\brequire\(\s*)["'](\.[^"'\n]+)/g;
const PART_OF_CONFIG = /alias|plugin|vite|webpack|build|config|shared|base/i;
const LONGEST_CONFIG = 256 * 1024;
const MAX_PARTS = 40;

/** The tool whose config a file is. */
export function toolOf(path: string): string | undefined {
  return NAMED_CONFIG.test(path) ? CONFIG_NAME.exec(nameOf(path))?.slice(1).find(Boolean) : undefined;
}

/** Whether a config that imports the file takes it as a part of itself. */
export function mayBePartOfConfig(path: string): boolean {
  return PART_OF_CONFIG.test(path) && !/(^|\/)src\//.test(path);
}

export function scopeOf(config: string, { paths }: Checkout): string {
  let scope = folderOf(config);
  while (CONFIG_FOLDER.test(nameOf(scope)) && !paths.has(`${scope}/package.json`)) scope = folderOf(scope);
  return scope;
}

/** Undefined for a config that says nothing of imports. */
export function readToolConfig(path: string, checkout: Checkout): ToolConfig | undefined {
  const tool = toolOf(path) ?? "";
  const { text, paths } = withParts(path, checkout);
  if (!/^(nuxt|nitro|svelte|quasar)$/.test(tool) && !BEARS_ON_IMPORTS.test(text)) return undefined;
  const scope = scopeOf(path, checkout);
  const bases = [...new Set([scope, ...paths.map(folderOf)])];
  return { path, tool, scope, bases, text, data: new ConfigData(text) };
}

function withParts(config: string, { read, fileAt }: Checkout): { text: string; paths: string[] } {
  const paths = new Set([config]);
  let whole = "";
  for (const path of paths) {
    const text = read(path);
    if (whole.length + text.length > LONGEST_CONFIG) break;
    whole += `${text};\n`;
    for (const [, specifier = ""] of text.matchAll(RELATIVE_IMPORT)) {
      const part = fileAt(joinPath(folderOf(path), specifier));
      if (part && mayBePartOfConfig(part) && paths.size < MAX_PARTS) paths.add(part);
    }
  }
  return { text: whole, paths: [...paths] };
}
