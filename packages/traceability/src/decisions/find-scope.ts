import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { classifyFile } from "@worklore/ast-graph";
import { getOrInsert, statPath } from "@worklore/kernel";

/** Folders that hold a project's documents. One that builds a site has a manifest, but is no project of its own. */
const DOCUMENTS_FOLDER =
  /(?:^|\/)(?:\.\w+|src|docs?|documentation|(?:web|docs?[-_]?)?site|www|wiki|adrs?|rfcs?|keps?|designs?|tickets|proposals|specs?|architecture|[\w-]*decision[\w-]*)(?:\/|$)/i;

/** Gives the folder of the project that a document belongs to: the nearest with code above its folder of documents. */
export function scopeFinder(root: string): (path: string) => string {
  const scopes = new Map<string, string>();
  const nearestProject = (folder: string): string => {
    if (folder === "" || folder === ".") return "";
    return getOrInsert(scopes, folder, () =>
      isProject(root, folder) ? folder : nearestProject(posix.dirname(folder)),
    );
  };
  return (path) => {
    const folder = posix.dirname(path);
    return nearestProject(folder.slice(0, DOCUMENTS_FOLDER.exec(folder)?.index));
  };
}

function isProject(root: string, folder: string): boolean {
  const names = statPath(root, folder)?.isDirectory() ? readdirSync(join(root, folder)) : [];
  return names.some((name) => {
    const { content, isManifest } = classifyFile(name);
    return name === "src" || isManifest || content === "code";
  });
}
