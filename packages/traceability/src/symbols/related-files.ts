import { memoize } from "@worklore/kernel";
import type { FileRow } from "../commits/file-lineage.js";
import type { History } from "../commits/history.js";
import { MISSING_FILES } from "../commits/search-commits.js";
import { sharedEnds } from "../lines/shared-ends.js";
import { codeText } from "./change-kinds.js";
import type { SymbolVersion } from "./file-version.js";
import { lineEnd, lineStart } from "./margins.js";

const WORD = /[\p{L}\p{N}_$]{2,}/gu;
/** Two symbols are taken for one if half of their code is shared, which is at least a third of either. */
const LEAST_SHARE = 0.3;

/** The files of one commit, with the lines that each lost and gained. No file is parsed for this, or read twice. */
export class ChangedLines {
  readonly #history: History;
  readonly #gained = new Map<FileRow, string>();

  constructor(history: History) {
    this.#history = history;
  }

  /** The files that may have given a symbol up. */
  async donors(rows: FileRow[], symbol: SymbolVersion): Promise<FileRow[]> {
    const donors: FileRow[] = [];
    for await (const { row, old, now } of this.#texts(rows.filter(({ old_blob }) => old_blob))) {
      if (resembles(linesOnlyIn(old, now), symbol)) donors.push(row);
      this.#gained.set(row, linesOnlyIn(now, old));
    }
    return donors;
  }

  /** The files that may have taken code like a symbol. */
  async takers(rows: FileRow[], symbol: SymbolVersion): Promise<FileRow[]> {
    const unread = rows.filter((row) => row.blob && !this.#gained.has(row));
    for await (const { row, old, now } of this.#texts(unread)) this.#gained.set(row, linesOnlyIn(now, old));
    return rows.filter(
      (row) => row.blob && row.blob !== row.old_blob && resembles(this.#gained.get(row) ?? "", symbol),
    );
  }

  async *#texts(rows: FileRow[]): AsyncGenerator<{ row: FileRow; old: string; now: string }> {
    const { blobs, context } = this.#history;
    const changed = rows.filter(({ blob, old_blob }) => blob !== old_blob);
    const contents = blobs.stream(changed.flatMap(({ blob, old_blob }) => [old_blob ?? [], blob ?? []].flat()));
    const next = async (blob: string | null): Promise<string> => {
      const content = blob ? (await contents.next()).value?.content : "";
      if (content === undefined) context.session.warn(MISSING_FILES);
      return content?.toString() ?? "";
    };
    for (const row of changed) yield { row, old: await next(row.old_blob), now: await next(row.blob) };
  }
}

/** False where the commit wrote the symbol's lines into its file, and took nothing like them out. */
export async function mayComeFromOwnFile({ blobs }: History, row: FileRow, symbol: SymbolVersion): Promise<boolean> {
  if (!row.old_blob || !row.blob) return false;
  const contents = await Promise.all([blobs.read(row.old_blob), blobs.read(row.blob)]);
  const [old = "", now = ""] = contents.map((content) => content?.toString().replaceAll("\r", ""));
  const { file, outline } = symbol;
  const ownLines = file.source.slice(lineStart(file.source, outline.start), lineEnd(file.source, outline.end));
  const kept = linesOnlyIn(ownLines, linesOnlyIn(now, old));
  return resembles(`${kept}\n${linesOnlyIn(old, now)}`, symbol);
}

/** A member may keep little but its name where it moves with what holds it. */
function resembles(text: string, symbol: SymbolVersion): boolean {
  const names = [...(symbol.owner.match(WORD)?.slice(-1) ?? []), symbol.outline.name];
  if (names.length > 1 && names.every((name) => text.includes(name))) return true;
  const wanted = gramsOfSymbol(symbol);
  return gramsOf(text, wanted).size >= LEAST_SHARE * wanted.size;
}

const gramsOfSymbol = memoize((symbol: SymbolVersion) => gramsOf(codeText(symbol)));

/** The words of a text, and each pair of neighbouring ones; with `among`, only those that are there too. */
function gramsOf(text: string, among?: Set<string>): Set<string> {
  const grams = new Set<string>();
  let previous = "";
  for (const word of text.match(WORD) ?? []) {
    const isKept = among?.has(word) ?? true;
    const pair = isKept && previous && `${previous} ${word}`;
    if (isKept) grams.add(word);
    if (pair && (among?.has(pair) ?? true)) grams.add(pair);
    previous = isKept ? word : "";
  }
  return grams;
}

/** The lines that a text has more often than another. */
function linesOnlyIn(text: string, other: string): string {
  if (other === "") return text;
  const { head, tail } = sharedEnds(text, other);
  const differing = (each: string): string[] =>
    each.slice(lineStart(each, head), lineEnd(each, each.length - tail)).split("\n");
  const spare = new Map<string, number>();
  for (const line of differing(other)) spare.set(line, (spare.get(line) ?? 0) + 1);
  const isOwn = (line: string): boolean => {
    const left = spare.get(line) ?? 0;
    spare.set(line, left - 1);
    return left <= 0;
  };
  return differing(text).filter(isOwn).join("\n");
}
