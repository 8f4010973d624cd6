import { type Context, getOrInsert } from "@worklore/kernel";
import { readText, stampOf, statFile } from "../documents/working-files.js";
import { LETTER, namesIn, recordKey } from "./record-shape.js";

const TYPE_NAME = new RegExp(
  String.raw`\b(?:struct|class|interface|type)\s+(?:[A-Z_]+\s+)?(${LETTER}+)(?:\s*\(([^()]*)\))?`,
  "g",
);

/** For each file, the record keys of the types that it may define. A session reads a file again only once it has changed. */
export async function typeKeysOf(context: Context, paths: string[]): Promise<Map<string, string[]>> {
  const { files } = await context.session.resource(`type keys ${context.project.root}`, () => ({
    files: new Map<string, { stamp: string; keys: string[] }>(),
    close() {},
  }));
  const keys = new Map<string, string>();
  const keysOf = (path: string): string[] => {
    const stats = statFile(context, path);
    const stamp = stats ? stampOf(stats) : "";
    const known = files.get(path);
    if (known?.stamp === stamp) return known.keys;
    const found = typeNamesIn(readText(context, path)).map((name) => getOrInsert(keys, name, recordKey));
    files.set(path, { stamp, keys: found });
    return found;
  };
  return new Map(paths.map((path) => [path, keysOf(path)]));
}

/** With their bases, since a Python class is also of interest when it extends a model. */
function typeNamesIn(source: string): string[] {
  return [...source.matchAll(TYPE_NAME)].flatMap(([, name = "", bases]) => [name, ...namesIn(bases ?? "")]);
}
