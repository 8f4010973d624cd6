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

/**
 * Of the files that a commit changed, those that may have given a symbol up (`lost`), or may have taken code like it
 * (`gained`), to judge by the lines that went or came. No file is parsed for this.
 */
export async function relatedFiles(
  { blobs, context }: History,
  rows: FileRow[],
  symbol: SymbolVersion,
  side: "lost" | "gained",
) {
  const sides = ({ old_blob, blob }: FileRow) => (side === "lost" ? [old_blob, blob] : [blob, old_blob]);
  const changed = rows.filter((row) => sides(row)[0] && row.blob !== row.old_blob);
  const contents = blobs.stream(changed.flatMap((row) => sides(row).flatMap((blob) => blob ?? [])));
  const next = async (blob?: string | null): Promise<string> => {
    const content = blob ? (await contents.next()).value?.content : "";
    if (content === undefined) context.session.warn(MISSING_FILES);
    return content?.toString() ?? "";
  };
  const related: FileRow[] = [];
  for (const row of changed) {
    const [own, other] = sides(row);
    if (resembles(linesOnlyIn(await next(own), await next(other)), symbol)) related.push(row);
  }
  return related;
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
  const wanted = gramsOfSymbol(symbol);
  const found = gramsOf(text);
  const names = [...(symbol.owner.match(WORD)?.slice(-1) ?? []), symbol.outline.name];
  if (names.length > 1 && names.every((name) => text.includes(name))) return true;
  return wanted.filter((gram) => found.has(gram)).length >= LEAST_SHARE * wanted.length;
}

const gramsOfSymbol = memoize((symbol: SymbolVersion) => [...gramsOf(codeText(symbol))]);

/** The words of a text, and each pair of neighbouring ones. */
function gramsOf(text: string): Set<string> {
  const words = text.match(WORD) ?? [];
  return new Set([...words, ...words.slice(1).map((word, index) => `${words[index]} ${word}`)]);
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
