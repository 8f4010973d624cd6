import type { Layout } from "../../languages/language.js";
import { foldersAbove, inFolder, joinPath } from "../../languages/paths.js";
import { addedFolders, placesOf } from "../../languages/python/search-path.js";

export const CONFTEST = "conftest.py";
const CONFIGS = ["pytest.ini", "pytest.toml", "pyproject.toml", "tox.ini", "setup.cfg"];
// A TOML list, or a value that goes on over indented lines.
const PYTHONPATH = /^(?:pythonpath|python_paths)[ \t]*=[ \t]*(\[[^\]]{0,2000}|.*(?:\n[ \t].*){0,50})/m;

/** For a file, the folders that pytest's `pythonpath` and the `conftest.py` files above it put on `sys.path`. */
export function pytestPath(layout: Layout): (path: string) => string[] {
  const byFolder = new Map<string, string[]>();
  const addedIn = (folder: string): string[] => {
    const conftest = inFolder(folder, CONFTEST);
    const edited = addedFolders(layout.read(conftest)).flatMap((added) => placesOf(added, conftest));
    const values = CONFIGS.map((name) => PYTHONPATH.exec(layout.read(inFolder(folder, name)))?.[1] ?? "");
    const configured =
      values
        .join("\n")
        .replace(/#.*/g, "")
        .match(/[^\s"',[]+/g) ?? [];
    return [...edited, ...configured.map((each) => joinPath(folder, each))];
  };
  return (path) =>
    foldersAbove(path).flatMap((folder) => {
      const folders = byFolder.get(folder) ?? addedIn(folder);
      byFolder.set(folder, folders);
      return folders;
    });
}
