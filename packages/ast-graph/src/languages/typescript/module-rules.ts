import { stemOf } from "../../frameworks/bundlers/auto-imports.js";
import { BuildTools } from "../../frameworks/bundlers/build-tools.js";
import { autoImportedName, globsIn } from "../../frameworks/bundlers/specifiers.js";
import { isTestOrSupport } from "../classify-file.js";
import { tagKey } from "../components/tag-names.js";
import { type FolderRole, liesIn } from "../folder-roles.js";
import type { Layout, ModuleRules, ModuleTarget } from "../language.js";
import { folderOf, foldersAbove, inFolder, joinPath, nameOf, nearest } from "../paths.js";
import {
  asObject,
  type CompilerPaths,
  type Json,
  mapSpecifier,
  matchPatterns,
  readCompilerPaths,
  readJson,
  stringsIn,
} from "./manifests.js";
import { DESCRIBED_LIBRARIES } from "./prelude.js";

const EXTENSIONS = [".ts", ".tsx", ".js", ".jsx", ".mts", ".cts", ".mjs", ".cjs", ".d.ts", ".vue", ".svelte"];
const COMPONENT_EXTENSION = /\.(vue|svelte|astro)$/;
const SOURCE_EXTENSION = /(\.d)?\.[cm]?[jt]sx?$/;
const NO_PACKAGE_NAME = /^(@@?|~~?|\$|\$lib)?\//;
const SOURCE_FOLDERS = ["src/", "src/lib/"];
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
    if (COMPONENT_EXTENSION.test(path) && layout.paths.has(path)) return path;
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
      .flatMap((target) => SOURCE_FOLDERS.map((source) => target.replace(OUTPUT_FOLDER, source)));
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

  const mappedBy = (paths: CompilerPaths, specifier: string): string | undefined =>
    firstOf(mapSpecifier(paths, specifier), fileAt);

  /** A monorepo's shared configs often say where the sources of its packages' entry points are. */
  function mappedByWorkspace(specifier: string, folder: string): string | undefined {
    const above = foldersAbove(inFolder(folder, "package.json"));
    return firstOf(configs, (config) => {
      const file = above.includes(folderOf(config)) ? mappedBy(pathsIn(config), specifier) : undefined;
      return file?.startsWith(folder) ? file : undefined;
    });
  }

  let buildTools: BuildTools | undefined;
  function tools(): BuildTools {
    const packageFolder = (specifier: string, from: string): string | undefined => {
      const inWorkspace = specifier.startsWith(".") ? undefined : workspacePackage(specifier, from);
      return inWorkspace && joinPath(inWorkspace.folder, inWorkspace.subpath);
    };
    const dependenciesIn = (folder: string): string[] => {
      const { dependencies, devDependencies } = manifests.get(folder) ?? {};
      return [dependencies, devDependencies].flatMap((each) => Object.keys(asObject(each)));
    };
    buildTools ??= new BuildTools({ ...layout, fileAt, packageFolder, dependenciesIn });
    return buildTools;
  }

  function autoImported(name: string, fromPath: string): string | undefined {
    // A Vue component can use itself by the name of its file.
    const isItself = fromPath.endsWith(".vue") && name === tagKey(stemOf(fromPath));
    const file = tools().autoImported(name, fromPath);
    return file ?? (isItself ? fromPath : undefined);
  }

  function globbed(globs: string[], fromPath: string): ModuleTarget {
    const matches = tools().globbed(globs, fromPath, (glob) => mapSpecifier(compilerPathsOf(fromPath), glob));
    const files = matches.filter((file) => fileAt(file) !== undefined);
    return files.length > 0 ? `files:${files.join("\n")}` : "missing";
  }

  function resolve(written: string, fromPath: string): ModuleTarget {
    const specifier = written.replace(/\?.*$/, "");
    if (/^\.\.?(\/|$)/.test(specifier)) {
      const path = joinPath(folderOf(fromPath), specifier);
      return found(fileAt(path) ?? (manifests.has(path) ? inPackage(path, ".") : undefined));
    }
    const file = mappedBy(compilerPathsOf(fromPath), specifier);
    if (file) return found(file);
    const aliased = (): string | undefined => tools().aliased(specifier, fromPath);
    if (specifier.startsWith("#")) {
      const folder = foldersAbove(fromPath).find((above) => manifests.has(above)) ?? "";
      return found(sourceOf(folder, matchPatterns(asObject(manifests.get(folder)?.imports), specifier)) ?? aliased());
    }
    const inWorkspace = workspacePackage(specifier, fromPath);
    if (inWorkspace) {
      const { folder, subpath } = inWorkspace;
      return found(mappedByWorkspace(specifier, folder) ?? inPackage(folder, subpath) ?? aliased());
    }
    const target = found(aliased());
    if (target !== "missing" || NO_PACKAGE_NAME.test(specifier)) return target;
    return DESCRIBED_LIBRARIES.test(specifier) ? "standard" : "library";
  }

  const resolved = new Map<string, ModuleTarget>();
  return {
    reads: (path) => tools().reads(path),
    resolve(specifier, fromPath) {
      const name = autoImportedName(specifier);
      if (name !== undefined) return found(autoImported(name, fromPath));
      const globs = globsIn(specifier);
      if (globs) return globbed(globs, fromPath);
      const key = `${folderOf(fromPath)}\0${isTestOrSupport(nameOf(fromPath))}${specifier}`;
      const target = resolved.get(key) ?? resolve(specifier, fromPath);
      resolved.set(key, target);
      return target;
    },
    place(path) {
      const stem = path.replace(COMPONENT_EXTENSION, "");
      // A component keeps its extension only beside a script of its name, as `+page.svelte` does beside `+page.ts`.
      const isTaken =
        stem !== path && [".ts", ".js", ".tsx", ".jsx"].some((extension) => layout.paths.has(stem + extension));
      const module = (isTaken ? path : stem).replace(/\.[cm]?[jt]sx?$/, "").replaceAll("/", ".");
      const name = firstOf(foldersAbove(path), (folder) => manifests.get(folder)?.name);
      return { module, prefix: module, package: typeof name === "string" ? name : layout.rootName, namespace: null };
    },
  };
}

const found = (file: string | undefined): ModuleTarget => (file ? `file:${file}` : "missing");

function firstOf<Item, Result>(items: Item[], find: (item: Item) => Result | undefined): Result | undefined {
  for (const item of items) {
    const found = find(item);
    if (found !== undefined) return found;
  }
  return undefined;
}
