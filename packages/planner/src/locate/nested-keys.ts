import { classifyFile } from "@worklore/ast-graph";
import { getOrInsert, type Project } from "@worklore/kernel";
import { enclosingLines } from "../search/blocks.js";
import type { TextHit } from "../search/find-text.js";
import { readText } from "../search/read-text.js";

const KEY = /^\s*(?:- )?["']?(?<key>[\w$][\w.$-]{0,80})["']?\s*[:=]/;
const SECTION = /^\[{1,2}(?<key>[\w.:-]+)\]/;

/** Whether the file holds settings or translations. */
export function isData(file: string): boolean {
  const { content } = classifyFile(file);
  return content === "config" || content === "other";
}

/** Gives the key that a line of YAML, JSON, TOML or the like sets, with those above it, as in `server.http.port`. */
export function keyReader(project: Project): (hit: Pick<TextHit, "file" | "line">) => string | undefined {
  const texts = new Map<string, string[]>();
  return ({ file, line }) => {
    const lines = getOrInsert(texts, file, () => readText(project, file).split("\n"));
    const keyAt = (at: number): string | undefined => KEY.exec(lines[at - 1] ?? "")?.groups?.key;
    const own = keyAt(line);
    if (own === undefined) return undefined;
    const section = SECTION.exec(lines.findLast((text, index) => index < line && SECTION.test(text)) ?? "")?.groups
      ?.key;
    return [section, ...enclosingLines(line, 1, lines).map(keyAt), own].filter(Boolean).join(".");
  };
}
