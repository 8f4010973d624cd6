import { readFileSync } from "node:fs";
import { join } from "node:path";
import { getOrInsert, redact } from "@worklore/kernel";
import type { Graph } from "../indexing/live-graph.js";
import { fileAt } from "./files.js";

const SHOWN_CHARACTERS = 110;
const BEFORE_NAME = 40;
const MAX_KEPT_LINES = 20_000;

/** By blob, line and name. A server is asked for the same ones again and again. */
const kept = new Map<string, string>();

/** Gives each place its line of source, cut to the part around its name. A file that is not on the disk has none. */
export function withSource<Place extends { file: string; line: number; name: string }>(
  graph: Graph,
  places: Place[],
): (Place & { source?: string })[] {
  if (kept.size > MAX_KEPT_LINES) kept.clear();
  const rows = new Map<string, ReturnType<typeof fileAt>>();
  const texts = new Map<string, string[]>();
  return places.map((place) => {
    const { file, line, name } = place;
    const row = getOrInsert(rows, file, () => fileAt(graph, file));
    if (!row?.blob || row.role === "sparse") return place;
    const source = getOrInsert(kept, `${row.blob} ${line} ${name}`, () => {
      const text = getOrInsert(texts, file, () => linesOf(join(graph.project.root, file)))[line - 1] ?? "";
      // Config files hold credentials.
      return row.facts ? around(text.trim(), name) : around(redact(text.trim()), name);
    });
    return source ? { ...place, source } : place;
  });
}

function linesOf(file: string): string[] {
  try {
    return readFileSync(file, "utf8").split(/\r\n?|\n/);
  } catch {
    // Deleted since the scan.
    return [];
  }
}

function around(text: string, name: string): string {
  if (text.length <= SHOWN_CHARACTERS) return text;
  const at = text.indexOf(name);
  const start = at + name.length > SHOWN_CHARACTERS - BEFORE_NAME / 2 ? Math.max(0, at - BEFORE_NAME) : 0;
  const end = start + SHOWN_CHARACTERS;
  return `${start > 0 ? "…" : ""}${text.slice(start, end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "")}${end < text.length ? "…" : ""}`;
}
