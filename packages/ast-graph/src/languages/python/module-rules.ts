import { CONFTEST, pytestPath } from "../../frameworks/bundlers/pytest-path.js";
import { liesIn } from "../folder-roles.js";
import type { Layout, ModuleRules, ModuleTarget } from "../language.js";
import { folderOf, foldersAbove, inFolder, nameOf, nearest, relativeTo } from "../paths.js";
import { placesOf, splitFolders } from "./search-path.js";

const DESCRIBED_BY_PRELUDE =
  /^(builtins|typing(_extensions)?|collections|contextlib|contextvars|copy|dataclasses|itertools|queue|weakref|asyncio|concurrent)(\.|$)/;
const PROJECT_MARKERS = new Set(["pyproject.toml", "setup.cfg", "setup.py"]);

export function pythonModuleRules(layout: Layout): ModuleRules {
  const folders = new Set<string>();
  // What an installer would put on sys.path.
  const importRoots = new Set(["", "src"]);
  for (const path of layout.paths) {
    if (/\.pyi?$/.test(path) && !folders.has(folderOf(path)))
      for (const above of foldersAbove(path)) folders.add(above);
    if (PROJECT_MARKERS.has(nameOf(path))) importRoots.add(folderOf(path)).add(inFolder(folderOf(path), "src"));
  }
  const fileAt = (stem: string): string | undefined =>
    [inFolder(stem, "__init__.py"), `${stem}.py`, inFolder(stem, "__init__.pyi"), `${stem}.pyi`].find((path) =>
      layout.paths.has(path),
    );
  const isPackage = (folder: string): boolean =>
    layout.paths.has(inFolder(folder, "__init__.py")) || layout.paths.has(inFolder(folder, "__init__.pyi"));

  // A top-level package is importable by its name wherever it lies, as in `lib/` or a monorepo with no manifests.
  const packageHomes = new Map<string, string[]>();
  for (const folder of folders) {
    if (!folder || !isPackage(folder) || (folderOf(folder) && isPackage(folderOf(folder)))) continue;
    packageHomes.set(nameOf(folder), [...(packageHomes.get(nameOf(folder)) ?? []), folderOf(folder)]);
  }
  const roots = [...importRoots].filter((root) => folders.has(root) && (root === "" || !isPackage(root)));

  function target(stem: string): ModuleTarget {
    // A folder with no __init__.py is a namespace package: a module with nothing but submodules.
    const file = fileAt(stem) ?? (folders.has(stem) ? inFolder(stem, "__init__.py") : undefined);
    return file ? `file:${file}` : "missing";
  }

  const foldersOfPytest = pytestPath(layout);

  function homeOf(specifier: string, fromPath: string, edits: string[]): string | undefined {
    const top = specifier.split(".", 1)[0] as string;
    const holdsTop = (folder: string): boolean => fileAt(inFolder(folder, top)) !== undefined;
    const holdsAll = (folder: string): boolean =>
      target(inFolder(folder, specifier.replaceAll(".", "/"))) !== "missing";
    // A script, or a test outside any package, imports from the folders around it.
    const around = foldersAbove(fromPath).filter((folder) => folder === "" || !isPackage(folder));
    const homes = (packageHomes.get(top) ?? []).filter((home) => !isSampleFolder(home));
    const shared = roots.filter((root) => !isSampleFolder(root) || fromPath.startsWith(folderOf(root)));
    const added = edits.flatMap((edit) => placesOf(edit, fromPath));
    const configured = foldersOfPytest(fromPath);
    return (
      [...around.slice(0, 1), ...added, ...around.slice(1), ...configured].find(holdsTop) ??
      nearest([...shared.filter(holdsTop), ...homes], fromPath) ??
      [...added, ...around, ...configured, ...shared].find(holdsAll)
    );
  }

  return {
    reads: (path) => nameOf(path) === CONFTEST,
    resolve(written, fromPath) {
      const { name: specifier, folders: edits } = splitFolders(written);
      const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
      const rest = specifier.slice(dots).replaceAll(".", "/");
      if (dots > 0) {
        const base = foldersAbove(fromPath)[dots - 1];
        return base === undefined ? "missing" : target(inFolder(base, rest));
      }
      if (DESCRIBED_BY_PRELUDE.test(specifier) && !roots.some((root) => fileAt(inFolder(root, rest))))
        return "standard";
      const home = homeOf(specifier, fromPath, edits);
      return home === undefined ? "library" : target(inFolder(home, rest));
    },
    place(path) {
      const above = foldersAbove(path);
      const top = above.findLast((folder) => folder !== "" && isPackage(folder));
      const source = above.find((folder) => nameOf(folder) === "src" && roots.includes(folder));
      const home = source ?? (top === undefined ? "" : folderOf(top));
      const paired = path.replace(/\.ipynb$/, ".py");
      // A notebook keeps its extension only beside a module of its name.
      const inside = relativeTo(home, layout.paths.has(paired) ? path : paired);
      const module = inside.replace(/(^|\/)__init__\.pyi?$|\.pyi?$/, "").replaceAll("/", ".") || layout.rootName;
      const name = inside.includes("/") ? inside.slice(0, inside.indexOf("/")) : layout.rootName;
      return { module, prefix: module, package: name, namespace: null };
    },
  };
}

/** Tests and examples often hold stand-ins named after real libraries, which the rest of the project does not import. */
function isSampleFolder(folder: string): boolean {
  return liesIn(`${folder}/`, "tests", "fixtures", "samples", "docs");
}
