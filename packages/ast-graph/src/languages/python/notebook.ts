import { SkippedFile } from "../../extraction/limits.js";
import { SOFT_BREAK } from "../../facts/source-text.js";
import { RUNS_CODE } from "./magics.js";

const MAX_CODE_CHARACTERS = 4 * 1024 ** 2;
const CELL_MAGIC = /^\s*%%(\w+)/;

interface Notebook {
  cells?: { cell_type?: unknown; source?: unknown }[];
  metadata?: { kernelspec?: { language?: unknown }; language_info?: { name?: unknown } };
}

/** The Python in a notebook's code cells, each line on the line of the file on which it is saved. */
export function notebookCode(text: string): string {
  const { cells, metadata } = parseNotebook(text);
  const language = metadata?.kernelspec?.language ?? metadata?.language_info?.name ?? "python";
  if (!/python/i.test(String(language))) throw new SkippedFile("a notebook in a language other than Python");
  if (!Array.isArray(cells)) throw new SkippedFile("not a notebook of format 4");

  const savedOn = linesOfSources(text);
  let code = "";
  let line = 1;
  for (const [index, cell] of cells.entries()) {
    if (cell?.cell_type !== "code") continue;
    const parts = [cell.source].flat().filter((part) => typeof part === "string");
    const magic = CELL_MAGIC.exec(parts.join(""))?.[1];
    // The lines of a cell in another language are kept as shell commands, so that the names in them can be found.
    const lead = magic === undefined || RUNS_CODE.test(magic) ? "" : "!";
    for (const [position, part] of parts.entries()) {
      const saved = savedOn.get(index)?.[position] ?? line;
      if (saved > line) code += "\n".repeat(saved - line);
      else if (code) code += SOFT_BREAK;
      line = Math.max(line, saved);
      code += part
        .replace(/\r?\n$/, "")
        .split(/\r\n?|\n/)
        .map((each) => lead + each)
        .join(SOFT_BREAK);
    }
    if (code.length > MAX_CODE_CHARACTERS) throw new SkippedFile("its cells hold more than 4 MB of code");
  }
  return `${code}\n`;
}

function parseNotebook(text: string): Notebook {
  try {
    return text.trim() === "" ? { cells: [] } : (JSON.parse(text) ?? {});
  } catch {
    throw new SkippedFile("a notebook that is not valid JSON");
  }
}

/** For each cell by its index, the line of every string of its `source`. The text must be valid JSON. */
function linesOfSources(text: string): Map<number, number[]> {
  const lines = new Map<number, number[]>();
  // The last key of each open object; null for an array.
  const keys: (string | null)[] = [];
  const marks = /["{}[\]:,\n]|\r(?!\n)/g;
  let line = 1;
  let cell = -1;
  let lastString = "";
  for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
    const [character] = mark;
    if (character === '"') {
      marks.lastIndex = endOfString(text, mark.index);
      lastString = text.slice(mark.index + 1, marks.lastIndex - 1);
      if (keys[0] === "cells" && keys[2] === "source") lines.get(cell)?.push(line);
    } else if (character === "{" || character === "[") {
      if (keys[0] === "cells" && keys.length === 2) lines.set(++cell, []);
      keys.push(character === "{" ? "" : null);
    } else if (character === "}" || character === "]") {
      keys.pop();
    } else if (character === ":" || character === ",") {
      if (keys.at(-1) !== null) keys[keys.length - 1] = character === ":" ? lastString : "";
    } else {
      line++;
    }
  }
  return lines;
}

function endOfString(text: string, start: number): number {
  for (let quote = text.indexOf('"', start + 1); ; quote = text.indexOf('"', quote + 1)) {
    let slashes = 0;
    while (text[quote - 1 - slashes] === "\\") slashes++;
    if (slashes % 2 === 0) return quote + 1;
  }
}
