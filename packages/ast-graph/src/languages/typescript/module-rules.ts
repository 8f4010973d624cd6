import { type FolderRole, liesIn } from "../folder-roles.js";
import type { Layout, ModuleRules, ModuleTarget } from "../language.js";
import { folderOf, foldersAbove, inFolder, nameOf, nearest } from "../paths.js";
import {
  asObject,
  type CompilerPaths,
  type Json,
  joinPath,
  matchPatterns,
  readCompilerPaths,
  readJson,
  stringsIn,
} from "./manifests.js";

const EXTENSIONS = [".ts", ".tsx", ".js", ".jsx", ".mts", ".cts", ".mjs", ".cjs", ".d.ts"];
const SOURCE_EXTENSION = /(\.d)?\.[cm]?[jt]sx?$/;
const OUTPUT_FOLDER = /^(\.\/)?(dist|lib|build|out)\/((esm?|cjs|types|src)\/)?/;

/**
 * Node's and TypeScript's rules, applied to the checkout's own files. A fresh clone has no node_modules and no build
 * output, so a workspace package's entry points are traced back to their sources.
 */
export function scriptModuleRules(layout: Layout): ModuleRules {
  const manifests = new Map<string, Json>();
  const packageFolders = new Map<string, string[]>();
  const configs: string[] = [];
  for (const path of layout.paths) {
    if (/^tsconfig.*\.json$/.test(nameOf(path))) configs.push(path);
    if (nameOf(path) !== "package.json") continue;
    const manifest = readJson(layout, path);
    manifests.set(folderOf(path), manifest);
    const { name } = manifest;
    if (typeof name === "string") packageFolders.set(name, [...(packageFolders.get(name) ?? []), folderOf(path)]);
  }
  const compilerPaths = new Map<string, CompilerPaths>();

  function fileAt(path: string): string | undefined {
    // `./a.js` means a.ts where there is one.
    const typed = /\.[cm]?jsx?$/.test(path) ? [path.replace(/js(x?)$/, "ts$1"), path.replace(/\.js$/, ".tsx")] : [];
    const stems = [path, inFolder(path, "index"), path.replace(SOURCE_EXTENSION, "")];
    return (
      [...typed, path].find((file) => SOURCE_EXTENSION.test(file) && layout.paths.has(file)) ??
      firstOf(stems, (stem) => EXTENSIONS.map((extension) => stem + extension).find((file) => layout.paths.has(file)))
    );
  }

  function sourceOf(folder: string, targets: string[]): string | undefined {
    const sources = targets
      .filter((target) => OUTPUT_FOLDER.test(target))
      .map((target) => target.replace(OUTPUT_FOLDER, "src/"));
    const candidates = [...sources, ...targets].map((target) => joinPath(folder, target));
    const files = candidates.flatMap((candidate) => fileAt(candidate) ?? []);
    return files.find((file) => !/\.d\.[cm]?ts$/.test(file)) ?? files[0];
  }

  function inPackage(folder: string, subpath: string): string | undefined {
    const manifest = manifests.get(folder) ?? {};
    const exports = asObject(manifest.exports);
    const bySubpath = Object.keys(exports).some((key) => key.startsWith(".")) ? exports : { ".": manifest.exports };
    const entries = subpath === "." ? stringsIn([manifest.source, manifest.types, manifest.module, manifest.main]) : [];
    return (
      sourceOf(folder, [...matchPatterns(bySubpath, subpath), ...entries]) ??
      sourceOf(folder, [subpath, `src/${subpath}`])
    );
  }

  function workspacePackage(specifier: string, from: string): { folder: string; subpath: string } | undefined {
    const [, name = "", rest = ""] = /^((?:@[^/]+\/)?[^/]+)(.*)$/.exec(specifier) ?? [];
    const named = packageFolders.get(name) ?? [];
    // A test's stand-in for a library is that library only to the files around it.
    const standIns: FolderRole[] = named.length > 1 ? ["fixtures", "tests", "samples"] : ["fixtures"];
    const visible = named.filter((each) => !liesIn(`${each}/`, ...standIns) || from.startsWith(folderOf(each)));
    const folder = nearest(visible, from);
    return folder === undefined ? undefined : { folder, subpath: `.${rest}` };
  }

  function locateConfig(specifier: string, folder: string): string | undefined {
    const inWorkspace = specifier.startsWith(".") ? undefined : workspacePackage(specifier, folder);
    const path = joinPath(inWorkspace?.folder ?? folder, inWorkspace?.subpath ?? specifier);
    return [path, `${path}.json`, inFolder(path, "tsconfig.json")].find((file) => layout.paths.has(file));
  }

  function compilerPathsOf(fromPath: string): CompilerPaths {
    const config = foldersAbove(fromPath)
      .flatMap((folder) => [inFolder(folder, "tsconfig.json"), inFolder(folder, "jsconfig.json")])
      .find((path) => layout.paths.has(path));
    return config ? pathsIn(config) : {};
  }

  function pathsIn(config: string): CompilerPaths {
    const paths = compilerPaths.get(config) ?? readCompilerPaths(layout, config, locateConfig);
    compilerPaths.set(config, paths);
    return paths;
  }

  function mappedBy(paths: CompilerPaths, specifier: string): string | undefined {
    const { baseUrl, patterns = {}, patternsFolder = "" } = paths;
    const mapped = matchPatterns(patterns, specifier).map((target) => joinPath(baseUrl ?? patternsFolder, target));
    return firstOf(baseUrl === undefined ? mapped : [...mapped, joinPath(baseUrl, specifier)], fileAt);
  }

  /** A monorepo's shared configs often say where the sources of its packages' entry points are. */
  function mappedByWorkspace(specifier: string, folder: string): string | undefined {
    const above = foldersAbove(inFolder(folder, "package.json"));
    return firstOf(configs, (config) => {
      const file = above.includes(folderOf(config)) ? mappedBy(pathsIn(config), specifier) : undefined;
      return file?.startsWith(folder) ? file : undefined;
    });
  }

  function resolve(written: string, fromPath: string): ModuleTarget {
    const specifier = written.replace(/\?.*$/, "");
    const found = (file: string | undefined): ModuleTarget => (file ? `file:${file}` : "missing");
    if (/^\.\.?(\/|$)/.test(specifier)) {
      const path = joinPath(folderOf(fromPath), specifier);
      return found(fileAt(path) ?? (manifests.has(path) ? inPackage(path, ".") : undefined));
    }
    const file = mappedBy(compilerPathsOf(fromPath), specifier);
    if (file) return found(file);
    if (specifier.startsWith("#")) {
      const folder = foldersAbove(fromPath).find((above) => manifests.has(above)) ?? "";
      return found(sourceOf(folder, matchPatterns(asObject(manifests.get(folder)?.imports), specifier)));
    }
    const inWorkspace = workspacePackage(specifier, fromPath);
    if (inWorkspace) {
      const { folder, subpath } = inWorkspace;
      return found(mappedByWorkspace(specifier, folder) ?? inPackage(folder, subpath));
    }
    // No package can have such a name: it is an alias from a bundler's config.
    return /^[@~$]\/|^\//.test(specifier) ? "missing" : "library";
  }

  const resolved = new Map<string, ModuleTarget>();
  return {
    resolve(specifier, fromPath) {
      const key = `${folderOf(fromPath)}\0${specifier}`;
      const target = resolved.get(key) ?? resolve(specifier, fromPath);
      resolved.set(key, target);
      return target;
    },
    place(path) {
      const module = path.replace(/\.[cm]?[jt]sx?$/, "").replaceAll("/", ".");
      const name = firstOf(foldersAbove(path), (folder) => manifests.get(folder)?.name);
      return { module, prefix: module, package: typeof name === "string" ? name : layout.rootName, namespace: null };
    },
  };
}

function firstOf<Item, Result>(items: Item[], find: (item: Item) => Result | undefined): Result | undefined {
  for (const item of items) {
    const found = find(item);
    if (found !== undefined) return found;
  }
  return undefined;
}
