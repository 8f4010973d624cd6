import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Context, type Project, statPath } from "@worklore/kernel";

const MAX_HASHED_BYTES = 16 * 1024 * 1024;

export interface HashedSymbol {
  name: string;
  local_name: string;
  path: string;
  hash: string;
}

/** The same in every checkout, whatever its line ends. Undefined if there is no such file. */
export function hashFile(project: Project, path: string): string | undefined {
  const stats = statPath(project.root, path);
  if (!stats?.isFile()) return undefined;
  if (stats.size > MAX_HASHED_BYTES) return `size ${stats.size}`;
  return hash(readFileSync(join(project.root, path), "latin1").replaceAll("\r\n", "\n"));
}

/** The symbols of working files. A hash leaves out the symbol's name and place, so it outlasts a rename or a move. */
export async function hashSymbols(context: Context, paths: readonly string[]): Promise<HashedSymbol[]> {
  const { outlineVersions } = await import("@worklore/ast-graph/engine");
  const found = new Map<string, HashedSymbol>();
  const versions = paths.map((path) => ({ path }));
  for await (const { path, source, symbols } of outlineVersions(versions, context)) {
    for (const { qualified_name, local_name, name, start, end } of symbols.slice(1)) {
      const text = withoutNameAndLayout(source.slice(start, end), name);
      // Overloads share a name, and count as one.
      const key = `${path}\0${local_name}`;
      found.set(key, { name: qualified_name, local_name, path, hash: hash((found.get(key)?.hash ?? "") + text) });
    }
  }
  return [...found.values()];
}

function withoutNameAndLayout(source: string, name: string): string {
  const lines = source.replace(/[\w$]+|[^\w$]+/g, (word) => (word === name ? "" : word)).split("\n");
  return lines.flatMap((line) => line.trim() || []).join("\n");
}

function hash(text: string): string {
  return createHash("sha1").update(text).digest("hex").slice(0, 16);
}
