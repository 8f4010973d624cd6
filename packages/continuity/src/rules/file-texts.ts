import { type FileVersion, readVersions } from "@worklore/ast-graph/engine";
import type { Context } from "@worklore/kernel";

/** The lines of some files, by path. A binary file has none. */
export interface FileTexts {
  lines: Map<string, string[]>;
  unread: { path: string; reason: string }[];
}

export async function readTexts(versions: readonly FileVersion[], context: Context): Promise<FileTexts> {
  const texts: FileTexts = { lines: new Map(), unread: [] };
  if (versions.length === 0) return texts;
  for await (const { path, bytes, problem } of readVersions(versions, context)) {
    if (problem) texts.unread.push({ path, reason: problem });
    else if (bytes && !bytes.includes(0)) texts.lines.set(path, new TextDecoder().decode(bytes).split("\n"));
  }
  return texts;
}
