import { posix } from "node:path";
import { parse } from "smol-toml";
import type { Layout, ModuleRules, ModuleTarget } from "../language.js";
import { folderOf, foldersAbove, inFolder, nameOf, nearest, relativeTo } from "../paths.js";

interface Manifest {
  package?: { name?: string };
  lib?: { name?: string; path?: string };
  bin?: { path?: string }[];
  test?: { path?: string }[];
  dependencies?: Record<string, { package?: string }>;
}

interface Crate {
  folder: string;
  name: string;
  library: string;
  /** Crate roots that the manifest names. */
  roots: string[];
  manifest: Manifest;
}

const CONVENTIONAL_ROOT = /^(src\/(lib|main)|build|(src\/bin|tests|examples|benches)\/([^/]+|[^/]+\/main))\.rs$/;
const identifier = (name: string): string => name.replaceAll("-", "_");

/** Specifiers are `crate`, `super` once or more, `mod a/b` for a declared module, `path p` for one with `#[path]`, or a crate's name. */
export function rustModuleRules(layout: Layout): ModuleRules {
  const crates = new Map<string, Crate>();
  for (const path of layout.paths) {
    const crate = nameOf(path) === "Cargo.toml" ? readCrate(layout, path) : undefined;
    if (crate) crates.set(crate.folder, crate);
  }
  const crateOf = (path: string): Crate | undefined =>
    crates.get(foldersAbove(path).find((folder) => crates.has(folder)) ?? "");
  const existing = (...paths: string[]): string | undefined => paths.find((path) => layout.paths.has(path));

  function isRoot(path: string): boolean {
    const crate = crateOf(path);
    if (!crate) return /(^|\/)(lib|main)\.rs$/.test(path);
    // Where the manifest names a root in a folder, the files beside it are its modules.
    const named = crate.roots.filter((root) => folderOf(root) === folderOf(path) && nameOf(folderOf(root)) !== "src");
    if (named.length > 0) return named.includes(path);
    return crate.roots.includes(path) || CONVENTIONAL_ROOT.test(relativeTo(crate.folder, path));
  }

  function parentOf(path: string): string | undefined {
    if (isRoot(path)) return undefined;
    const folder = nameOf(path) === "mod.rs" ? folderOf(folderOf(path)) : folderOf(path);
    const named = crateOf(path)?.roots.filter((root) => folderOf(root) === folder) ?? [];
    const roots = [inFolder(folder, "lib.rs"), inFolder(folder, "main.rs"), ...named];
    const parent = existing(inFolder(folder, "mod.rs"), `${folder}.rs`, ...roots);
    return parent === path ? undefined : parent;
  }

  function rootOf(path: string): string {
    const parent = parentOf(path);
    return parent ? rootOf(parent) : path;
  }

  function locate(specifier: string, fromPath: string): string | undefined {
    if (specifier === "crate") return rootOf(fromPath);
    if (specifier === "super") return parentOf(fromPath);
    if (specifier.startsWith("super::")) {
      const parent = parentOf(fromPath);
      return parent && locate(specifier.slice("super::".length), parent);
    }
    const written = specifier.slice(specifier.indexOf(" ") + 1);
    if (specifier.startsWith("path ")) return existing(posix.join(folderOf(fromPath), written));
    const ownsFolder = nameOf(fromPath) === "mod.rs" || isRoot(fromPath);
    const stem = inFolder(ownsFolder ? folderOf(fromPath) : fromPath.replace(/\.rs$/, ""), written);
    return existing(`${stem}.rs`, `${stem}/mod.rs`);
  }

  return {
    resolve(specifier, fromPath): ModuleTarget {
      if (/^(std|core|alloc)$/.test(specifier)) return "standard";
      if (/^(crate$|super$|super::|mod |path )/.test(specifier)) {
        const file = locate(specifier, fromPath);
        return file ? `file:${file}` : "missing";
      }
      const dependencies = Object.entries(crateOf(fromPath)?.manifest.dependencies ?? {});
      const renamed = dependencies.find(([name]) => identifier(name) === specifier)?.[1]?.package;
      const named = [...crates.values()].filter(
        ({ name, library }) => name === identifier(String(renamed ?? specifier)) && layout.paths.has(library),
      );
      const crate = nearest(named, fromPath, ({ folder }) => folder);
      return crate ? `file:${crate.library}` : "library";
    },
    place(path) {
      const crate = crateOf(path);
      const name = crate?.name ?? identifier(layout.rootName);
      const home = crate?.roots
        .map(folderOf)
        .find((folder) => path.startsWith(`${folder}/`) && !/(^|\/)tests$/.test(folder));
      const inside = relativeTo(home ?? crate?.folder ?? "", path)
        .replace(/^src\//, "")
        .replace(/(^|\/)(mod|lib)\.rs$|\.rs$/, "");
      const module = [name, ...inside.split("/").filter(Boolean)].join("::");
      return { module, prefix: module, package: name, namespace: null };
    },
  };
}

function readCrate(layout: Layout, path: string): Crate | undefined {
  try {
    const manifest = parse(layout.read(path)) as Manifest;
    const name = manifest.lib?.name ?? manifest.package?.name;
    if (name === undefined) return undefined;
    const folder = folderOf(path);
    const library = posix.join(folder, manifest.lib?.path ?? "src/lib.rs");
    const others = [...(manifest.bin ?? []), ...(manifest.test ?? [])].flatMap((target) =>
      target.path ? [posix.join(folder, target.path)] : [],
    );
    return { folder, name: identifier(name), library, roots: [library, ...others], manifest };
  } catch {
    // One that is broken in mid-edit says nothing.
    return undefined;
  }
}
