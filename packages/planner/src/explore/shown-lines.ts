import { isSourceFile } from "@worklore/ast-graph";
import { decodeFile, decodeText } from "@worklore/ast-graph/engine";
import { type Project, redact, shorten } from "@worklore/kernel";
import { readTextBytes } from "../search/read-text.js";

const MAX_LINE_CHARACTERS = 240;
const BEFORE_TEXT = 80;

/** A file's lines as a reply has them. A long line is cut to its start, or to the part that has one of the texts. */
export async function readShownLines(project: Project, file: string, texts: readonly string[]): Promise<string[]> {
  const bytes = readTextBytes(project, file);
  // Config files hold credentials. A source file that declares an unknown encoding is still worth a look.
  const text = isSourceFile(file)
    ? await Promise.resolve(decodeFile(file, bytes)).catch(() => decodeText(bytes))
    : redact(decodeText(bytes), { keepsLines: true });
  const lines = text === "" ? [] : text.replace(/\n$/, "").split("\n");
  return lines.map((line) => (line.length > MAX_LINE_CHARACTERS ? cutAround(line, texts) : line));
}

function cutAround(line: string, texts: readonly string[]): string {
  const at = texts.map((text) => line.indexOf(text)).find((index) => index >= 0) ?? 0;
  const rest =
    at < MAX_LINE_CHARACTERS - BEFORE_TEXT ? line : `…${line.slice(at - BEFORE_TEXT).replace(/^[\udc00-\udfff]/, "")}`;
  return shorten(rest, MAX_LINE_CHARACTERS);
}
