import { posix } from "node:path";

/** The folder of a path in the checkout; the root is the empty string. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function inFolder(folder: string, path: string): string {
  return folder && path ? `${folder}/${path}` : folder || path;
}

/** Like `inFolder`, for a path that may hold `.` and `..`. */
export function joinPath(folder: string, path: string): string {
  const joined = posix.join(folder || ".", path).replace(/\/$/, "");
  return joined === "." ? "" : joined;
}

export function relativeTo(folder: string, path: string): string {
  return folder ? path.slice(folder.length + 1) : path;
}

/** The folders around a path, from its own up to the root. */
export function foldersAbove(path: string): string[] {
  const folder = folderOf(path);
  return folder ? [folder, ...foldersAbove(folder)] : [folder];
}

/** The candidate that shares most leading folders with `from`; the first of equals. */
export function nearest<Item>(
  candidates: Item[],
  from: string,
  pathOf: (item: Item) => string = String,
): Item | undefined {
  if (candidates.length <= 1) return candidates[0];
  for (const folder of foldersAbove(from)) {
    const found = candidates.find((item) => folder === "" || `${pathOf(item)}/`.startsWith(`${folder}/`));
    if (found) return found;
  }
  return undefined;
}
