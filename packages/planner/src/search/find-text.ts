import { isBinaryName } from "@worklore/ast-graph";
import { decodeText, type Graph, isInstalled } from "@worklore/ast-graph/engine";
import { statPath } from "@worklore/kernel";
import type { Document } from "./corpus.js";
import { findTerm } from "./passages.js";
import { readTextBytes } from "./read-text.js";
import { type Term, termsOfWord, WORDS } from "./terms.js";

/** A line that holds a text. */
export interface TextHit {
  file: string;
  line: number;
  /** The line up to the text, and from its end on. */
  before: string;
  after: string;
}

export const MAX_SEARCHED_BYTES = 16 * 1024 * 1024;
const MAX_HITS_PER_FILE = 500;
const SURROUNDING_CHARACTERS = 300;

/**
 * For each text, the lines of the checkout that have it as it is written, and not as part of a longer word.
 * A document is read only if it has the text's terms. The other files that git lists are all read.
 */
export function findTexts(
  graph: Graph,
  documents: readonly Document[],
  texts: readonly string[],
  isWantedFile: (file: string) => boolean = () => true,
): TextHit[][] {
  if (texts.length === 0) return [];
  const byPath = new Map(documents.map((document) => [document.path, document.passages]));
  const wanted = texts.map((text) => ({ text, terms: partsOf(text), pattern: asWholeWords(text) }));
  const hits = texts.map((): TextHit[] => []);
  for (const file of graph.paths) {
    const passages = byPath.get(file);
    const possible = wanted.filter(({ terms }) => !passages || terms.every((term) => findTerm(passages, term) >= 0));
    if (possible.length === 0 || !isWantedFile(file) || !(passages || isSearchable(graph, file))) continue;
    const bytes = readTextBytes(graph.project, file);
    const held = possible.filter(({ text }) => bytes.includes(text));
    const content = held.length > 0 ? decodeText(bytes) : "";
    for (const each of held) hits[wanted.indexOf(each)]?.push(...hitsIn(file, content, each.pattern));
  }
  return hits;
}

/** The same in any case, and inside words too. It reads every file. */
export function findTextsLoosely(graph: Graph, texts: readonly string[]): TextHit[][] {
  const patterns = texts.map((text) => new RegExp(escaped(text), "gi"));
  const hits = texts.map((): TextHit[] => []);
  for (const file of texts.length > 0 ? graph.paths.filter((path) => isSearchable(graph, path)) : []) {
    const content = decodeText(readTextBytes(graph.project, file));
    for (const [index, pattern] of patterns.entries()) hits[index]?.push(...hitsIn(file, content, pattern));
  }
  return hits;
}

/** The text files that are too large to be searched. */
export function oversizedFiles({ project, paths }: Graph): string[] {
  return paths.filter((path) => !isBinaryName(path) && (statPath(project.root, path)?.size ?? 0) > MAX_SEARCHED_BYTES);
}

function isSearchable({ project }: Graph, path: string): boolean {
  const stats = isBinaryName(path) || isInstalled(path) ? undefined : statPath(project.root, path);
  return stats?.isFile() === true && stats.size <= MAX_SEARCHED_BYTES;
}

/** Without an identifier's own term, since `SECRET_KEY` is also found in `APP_SECRET_KEY`. */
function partsOf(text: string): Term[] {
  return (text.match(WORDS) ?? []).flatMap((word) => {
    const terms = termsOfWord(word);
    return /^[A-Z]?[a-z]+$|^[A-Z]+$/.test(word) ? terms : terms.slice(0, -1);
  });
}

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

function asWholeWords(text: string): RegExp {
  const start = /^[A-Za-z\d]/.test(text) ? "(?<![A-Za-z\\d])" : "";
  const end = /[A-Za-z\d]$/.test(text) ? "(?![A-Za-z\\d])" : "";
  return new RegExp(start + escaped(text) + end, "g");
}

function hitsIn(file: string, content: string, pattern: RegExp): TextHit[] {
  const hits: TextHit[] = [];
  let line = 0;
  let start = 0;
  let end = -1;
  for (const { 0: found, index } of content.matchAll(pattern)) {
    if (index <= end) continue;
    for (; end < index; line++) {
      start = end + 1;
      end = content.indexOf("\n", start) >>> 0;
    }
    const before = content.slice(Math.max(start, index - SURROUNDING_CHARACTERS), index);
    const after = content.slice(index + found.length, Math.min(end, index + found.length + SURROUNDING_CHARACTERS));
    if (hits.push({ file, line, before, after }) === MAX_HITS_PER_FILE) break;
  }
  return hits;
}
