import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";

/** Every index of text depends on these. The manifest names the stemmer's version. */
export const ANALYSER = ["../kernel/src/search", "../kernel/package.json"];

/**
 * For a package's build: a positive 31-bit number that changes with these files and folders.
 * Stored data is versioned by the code that produces it, so no change can forget to invalidate it.
 */
export function sourceVersion(paths: string[]): string {
  const hash = createHash("sha1");
  for (const path of paths) {
    const inside = /\.\w+$/.test(path) ? undefined : readdirSync(path, { recursive: true, encoding: "utf8" }).sort();
    const files = inside?.filter((file) => file.endsWith(".ts")).map((file) => `${path}/${file}`) ?? [path];
    for (const file of files) hash.update(readFileSync(file));
  }
  return String((hash.digest().readUInt32BE() >>> 1) | 1);
}
