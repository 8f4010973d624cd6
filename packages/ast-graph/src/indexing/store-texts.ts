import { blobId, readSparseBlobs } from "@worklore/kernel";
import { classifyFile } from "../languages/classify-file.js";
import { contentOf } from "./file-content.js";
import { blankRow, type FileDraft, type FileRows } from "./file-rows.js";
import { createPacer } from "./pacer.js";
import type { ScannedFile } from "./scan-files.js";
import { mustBeSearched, wordsOfText } from "./text-words.js";
import type { Update } from "./update.js";

/** Code and config are searched up to this many times `max_file_kb`. Any other file past that setting is data. */
const SEARCH_FACTOR = 16;

/** Stores files that are not parsed, with their words. */
export async function storeTexts(update: Update, rows: FileRows, texts: [string, ScannedFile][]): Promise<void> {
  const step = createPacer(update.context, "Reading other files", texts.length);
  const sparse = texts.filter(([, { role }]) => role === "sparse");
  for (const [path, scanned] of texts) {
    if (scanned.role === "submodule") rows.replace({ ...blankRow(path, scanned), is_searched: 0 });
    else if (scanned.role !== "sparse") storeText(update, rows, blankRow(path, scanned), scanned);
    await step();
  }
  if (sparse.length === 0) return;
  const options = { cwd: update.context.project.root, signal: update.context.signal };
  const blobs = readSparseBlobs(
    sparse.map(([, { blob }]) => blob ?? ""),
    options,
  );
  for (const [path, scanned] of sparse) {
    const bytes: Buffer | undefined = (await blobs.next()).value;
    if (bytes) storeText(update, rows, blankRow(path, scanned), { ...scanned, bytes, size: bytes.length });
    else rows.replace({ ...blankRow(path, scanned), is_searched: Number(classifyFile(path).content === "document") });
    await step();
  }
  await blobs.return(undefined);
}

/** Also for source that could not be parsed, whose `row` says why. */
export function storeText(
  { context, settings, writer }: Update,
  rows: FileRows,
  row: FileDraft,
  scanned: ScannedFile,
): void {
  const isNeeded = mustBeSearched(row.path);
  const bytes = contentOf(context.project, row.path, scanned, settings.max_file_kb * (isNeeded ? SEARCH_FACTOR : 1));
  const words = typeof bytes === "string" ? undefined : wordsOfText(row.path, bytes);
  const file = rows.replace({
    ...row,
    blob: typeof bytes === "string" ? "" : blobId(bytes),
    is_searched: Number(words !== undefined || !isNeeded),
    line_count: words?.lineCount ?? 0,
  });
  if (words) writer.putWords(file.id, words.loose);
}
