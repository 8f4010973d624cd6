import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Miss } from "./score.js";

/** One TSV row a miss: kind, site, name, expected location, what the tool gave, source line. */
export function formatMisses(root: string, misses: Miss[]): string {
  const sources = new Map<string, string[]>();
  const sourceLine = (file: string, line: number): string => {
    if (!sources.has(file)) sources.set(file, readFileSync(join(root, file), "utf8").split("\n"));
    return (sources.get(file)?.[line - 1] ?? "").replace(/\s+/g, " ").trim().slice(0, 200);
  };
  return misses
    .toSorted((a, b) => a.site.file.localeCompare(b.site.file) || a.site.line - b.site.line)
    .map(({ kind, site, edges }) => {
      const expected = site.definitions?.map(({ file, line }) => `${file}:${line}`);
      const given = edges.map((edge) => `${edge.target} ${edge.target_file}:${edge.target_line}`);
      const cells = [
        kind,
        `${site.file}:${site.line}`,
        site.name,
        expected?.join(", ") || "outside",
        given.join(", ") || "-",
        sourceLine(site.file, site.line),
      ];
      return `${cells.join("\t")}\n`;
    })
    .join("");
}
