import { compileGlob } from "@worklore/kernel";
import { tagKey } from "../../languages/components/tag-names.js";
import { folderOf, joinPath } from "../../languages/paths.js";
import type { Checkout } from "./tool-configs.js";

/** The file that each name is imported from with no import written. A component is under its `tagKey`. */
export type AutoImports = Map<string, string>;

const SCRIPT = /(?<!\.(?:test|spec))\.[cm]?[jt]sx?$/;
const DECLARED_EXPORT =
  /^export[ \t]+(?:(?:declare|async|abstract|const(?= enum))[ \t]+){0,3}(?:function[ \t*]+|(?:const|let|var|class|enum|interface|type)[ \t]+)([\w$]+)/gm;
const LISTED_EXPORTS = /^export[ \t]+(?:(?:const|let|var|type)[ \t]*)?[{[]([^{}[\]]{0,20000})/gm;
const STAR_EXPORT = /^export[ \t]*\*[ \t]*(?:as[ \t]+([\w$]+)|from[ \t]*["'](\.[^"'\n]*))/gm;

/** The files in a folder, or those that a glob or a file's own path matches. */
export function filesAt(
  { paths, fileAt }: Pick<Checkout, "paths" | "fileAt">,
  place: string,
  isDeep = false,
): string[] {
  const wildcard = place.search(/[*{]/);
  const folder = wildcard === -1 ? place : folderOf(place.slice(0, wildcard));
  const below = [...paths].filter((path) => folder === "" || path.startsWith(`${folder}/`));
  if (wildcard !== -1) return below.filter(matcher(place));
  if (below.length === 0) return [fileAt(place) ?? []].flat();
  return below.filter(
    (path) => isDeep || folderOf(path.replace(/\/index\.\w+$/, "")) === folder || folderOf(path) === folder,
  );
}

/** A glob with too many alternatives matches nothing: a config must not stop the graph. */
export function matcher(glob: string): (path: string) => boolean {
  try {
    return compileGlob(glob);
  } catch {
    return () => false;
  }
}

/** Adds what the scripts at these places export. The first file to offer a name keeps it. */
export function addExports(into: AutoImports, checkout: Checkout, places: string[], isDeep = false): void {
  // A glob may stand for folders as well as files.
  const spelled = places.flatMap((place) => (place.endsWith("/*") ? [place, `${place}/*`] : [place]));
  for (const path of spelled.flatMap((place) => filesAt(checkout, place, isDeep))) {
    for (const name of SCRIPT.test(path) ? exportedNames(path, checkout) : []) addName(into, name, path);
  }
}

export function addName(into: AutoImports, name: string, path: string | undefined): void {
  if (path && !into.has(name)) into.set(name, path);
}

export function addComponent(into: AutoImports, name: string, path: string): void {
  addName(into, tagKey(name), path);
}

/** The name of a file less its extensions, or its folder's if it is an `index`. */
export function stemOf(path: string): string {
  return path
    .replace(/\/index(\.\w+)+$/i, "")
    .replace(/^.*\//, "")
    .replace(/(\.(client|server|global|island))*\.\w+$/, "");
}

/** Found in the text, as the tools themselves do. What each name means is left to the resolver. */
function exportedNames(file: string, { read, fileAt }: Checkout): string[] {
  const names: string[] = [];
  const files = new Set([file]);
  for (const path of files) {
    const text = read(path);
    for (const [, name = ""] of text.matchAll(DECLARED_EXPORT)) names.push(name);
    for (const [, list = ""] of text.matchAll(LISTED_EXPORTS)) {
      for (const item of list.replace(/\/\/.*|=[^,]*/g, "").split(","))
        names.push(
          item
            .trim()
            .split(/[\s:]+/)
            .at(-1) ?? "",
        );
    }
    for (const [, name, specifier] of text.matchAll(STAR_EXPORT)) {
      const source = specifier && fileAt(joinPath(folderOf(path), specifier));
      if (source) files.add(source);
      else if (name) names.push(name);
    }
    if (path === file && /^export[ \t]+default\b/m.test(text)) {
      names.push(stemOf(file).replace(/[-_.](\w)/g, (_, letter: string) => letter.toUpperCase()));
    }
  }
  return names;
}
