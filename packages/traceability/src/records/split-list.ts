import { depthChange, matchesFrom } from "../documents/scan-text.js";

interface ListItem {
  text: string;
  offset: number;
}

const PIECE = /(?<!\\)(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|[()[\]{},]/g;
/** Ends the search early where many brackets are left open. */
const MAX_DEPTH = 32;

/** The comma-separated items of the bracket that opens at `open`, and the offset after its closing one. */
export function splitList(source: string, open: number): { items: ListItem[]; end: number } {
  const items: ListItem[] = [];
  let depth = 0;
  let start = open + 1;
  for (const piece of matchesFrom(PIECE, source, open)) {
    depth += depthChange(piece[0]);
    if (depth >= MAX_DEPTH) break;
    if (depth > 1 || (depth === 1 && piece[0] !== ",")) continue;
    const text = source.slice(start, piece.index);
    if (text.trim() !== "") items.push({ text: text.trim(), offset: start + text.search(/\S/) });
    start = piece.index + 1;
    if (depth === 0) return { items, end: start };
  }
  return { items: [], end: source.length };
}

/** Replaces the matches with spaces, so that offsets and lines stay. A match that starts with a quote is kept. */
export function blankOut(source: string, comments: RegExp): string {
  return source.replace(comments, (match) => (/^["']/.test(match) ? match : toSpaces(match)));
}

export function toSpaces(text: string): string {
  return text.replace(/[^\n]/g, " ");
}
