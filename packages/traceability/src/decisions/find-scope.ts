import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { classifyFile } from "@worklore/ast-graph";
import { getOrInsert, statPath } from "@worklore/kernel";

/** Folders that hold a project's documents. One that builds a site has a manifest, but is no project of its own. */
const DOCUMENTS_FOLDER =
  /(?:^|\/)(?:\.\w+|src|docs?|documentation|(?:web|docs?[-_]?)?site|www|wiki|adrs?|rfcs?|keps?|designs?|tickets|proposals|specs?|architecture|[\w-]*decision[\w-]*)(?:\/|$)/i;

/**
 * Gives the folder of the project that a document belongs to: the nearest with code above its folder of documents.
 * `sparse` are the files that git has and the disk lacks.
 */
export function scopeFinder(root: string, sparse: readonly string[]): (path: string) => string {
  const scopes = new Map<string, string>();
  const nearestProject = (folder: string): string => {
    if (folder === "" || folder === ".") return "";
    return getOrInsert(scopes, folder, () =>
      isProject(namesIn(root, folder, sparse)) ? folder : nearestProject(posix.dirname(folder)),
    );
  };
  return (path) => {
    const folder = posix.dirname(path);
    return nearestProject(folder.slice(0, DOCUMENTS_FOLDER.exec(folder)?.index));
  };
}

function namesIn(root: string, folder: string, sparse: readonly string[]): string[] {
  const onDisk = statPath(root, folder)?.isDirectory() ? readdirSync(join(root, folder)) : [];
  const below = sparse.filter((path) => path.startsWith(`${folder}/`));
  return [...onDisk, ...below.map((path) => path.slice(folder.length + 1).replace(/\/.*/s, ""))];
}

function isProject(names: string[]): boolean {
  return names.some((name) => {
    const { content, isManifest } = classifyFile(name);
    return name === "src" || isManifest || content === "code";
  });
}
