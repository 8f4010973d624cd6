import { isCommentLine, type StoredSymbol } from "@worklore/ast-graph/engine";
import { addAt } from "../arithmetic.js";
import { type Term, termsOf, termsOfWord, WORDS } from "./terms.js";

export type Span = Pick<StoredSymbol, "id" | "parent_id" | "ordinal" | "name" | "kind" | "line" | "end_line">;

/** A file's text, counted by passage: each function, method and type is one, and passage 0 is the rest. */
export interface Passages {
  /** Sorted. A term is repeated for each passage that has it. */
  terms: Uint32Array;
  /** Beside each term: its passage, whether the passage's name has it, and how often its text does. */
  postings: Uint32Array;
  /** For each passage, its symbol's place in the file's outline. */
  ordinals: Uint32Array;
  /** For each passage, how many terms it has. */
  lengths: Uint32Array;
  /** For each passage, how many of its words open a branch. */
  branches: Uint32Array;
}

export const REPEATS = 0xff;
export const IN_NAME = 0x100;
export const PASSAGE_SHIFT = 9;

export const CALLABLE = ["function", "method", "constructor"];
const BRANCHING = new Set(["if", "elif", "case", "match", "except", "catch"]);
const MINOR = ["variable", "field"];

/** The symbols that are ranked on their own. What a function holds is part of it, and so are one-line values. */
export function passageSymbols<Item extends Span>(outline: readonly Item[]): Item[] {
  const enclosing = new Set<number | null>();
  return outline.filter(({ id, parent_id, kind, line, end_line }) => {
    const isEnclosed = enclosing.has(parent_id);
    if (isEnclosed || CALLABLE.includes(kind)) enclosing.add(id);
    if (isEnclosed || kind === "module" || kind === "namespace") return false;
    return !MINOR.includes(kind) || end_line - line > 2;
  });
}

/** The first of the comments and decorators that stand right above a definition's line, or else that line. */
export function startOfPreface(lines: readonly string[], line: number): number {
  let start = line;
  while (start > 1 && isPreface(lines[start - 2] ?? "")) start--;
  return start;
}

function isPreface(line: string): boolean {
  return isCommentLine(line) || /^\s*(?:@[A-Za-z]|#\[)/.test(line);
}

export function countPassages(text: string, outline: readonly Span[]): Passages {
  const symbols = passageSymbols(outline);
  const lines = text.split("\n");
  const owners = new Uint32Array(lines.length);
  for (const [index, { line, end_line }] of symbols.entries()) {
    owners.fill(index + 1, startOfPreface(lines, line) - 1, end_line);
  }
  const texts: string[][] = [[], ...symbols.map(() => [])];
  for (const [index, line] of lines.entries()) texts[owners[index] as number]?.push(line);

  const lengths = new Uint32Array(texts.length);
  const branches = new Uint32Array(texts.length);
  const byTerm = new Map<Term, number[]>();
  let total = 0;
  const note = (term: Term, passage: number, flag: number): void => {
    const list = byTerm.get(term) ?? [];
    if (list.length === 0) byTerm.set(term, list);
    const last = list[list.length - 1];
    if (last === undefined || last >>> PASSAGE_SHIFT !== passage) {
      list.push((passage << PASSAGE_SHIFT) | flag | 1);
      total++;
    } else list[list.length - 1] = ((last & REPEATS) === REPEATS ? last : last + 1) | flag;
  };
  for (const [passage, passageLines] of texts.entries()) {
    let length = 0;
    for (const word of passageLines.join("\n").match(WORDS) ?? []) {
      if (BRANCHING.has(word)) addAt(branches, passage, 1);
      for (const term of termsOfWord(word)) {
        note(term, passage, 0);
        length++;
      }
    }
    lengths[passage] = length;
    for (const term of termsOf(symbols[passage - 1]?.name ?? "")) note(term, passage, IN_NAME);
  }

  const terms = new Uint32Array(total);
  const postings = new Uint32Array(total);
  let next = 0;
  for (const term of Uint32Array.from(byTerm.keys()).sort()) {
    for (const posting of byTerm.get(term) as number[]) {
      terms[next] = term;
      postings[next++] = posting;
    }
  }
  return {
    terms,
    postings,
    lengths,
    branches,
    ordinals: Uint32Array.from([0, ...symbols.map(({ ordinal }) => ordinal)]),
  };
}

/** Where a term's postings start, or -1. */
export function findTerm({ terms }: Passages, term: Term): number {
  let low = 0;
  let high = terms.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((terms[middle] as number) < term) low = middle + 1;
    else high = middle;
  }
  return terms[low] === term ? low : -1;
}

export function packPassages({ terms, postings, ordinals, lengths, branches }: Passages): Buffer {
  const parts = [Uint32Array.of(terms.length), terms, postings, ordinals, lengths, branches];
  return Buffer.concat(parts.map((part) => new Uint8Array(part.buffer, part.byteOffset, part.byteLength)));
}

export function unpackPassages(packed: Buffer): Passages {
  const all = new Uint32Array(new Uint8Array(packed).buffer);
  const count = all[0] as number;
  const rest = all.subarray(1 + 2 * count);
  const passages = rest.length / 3;
  return {
    terms: all.subarray(1, 1 + count),
    postings: all.subarray(1 + count, 1 + 2 * count),
    ordinals: rest.subarray(0, passages),
    lengths: rest.subarray(passages, 2 * passages),
    branches: rest.subarray(2 * passages),
  };
}
