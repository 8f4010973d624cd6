import { readFileSync } from "node:fs";
import { join } from "node:path";
import { blobId, errorCode } from "@worklore/kernel";
import { sizeLimitKb } from "../extraction/limits.js";
import type { Outline } from "../facts/outline.js";
import type { Semantics } from "../facts/semantics.js";
import type { ModulePlace } from "../languages/language.js";
import { sourceKind } from "../languages/registry.js";
import { factsKey } from "../store/facts-cache.js";
import type { FileRow } from "../store/graph-schema.js";
import { type FactsRequest, syntaxOf } from "./facts-source.js";
import { createPacer } from "./pacer.js";
import type { Scan, ScannedFile } from "./scan-files.js";
import type { Update } from "./update.js";

/** A file whose facts or place differ. One side is absent if it was added or removed. */
export interface FileChange {
  before: FileRow | undefined;
  after: FileRow | undefined;
}

export interface StoredFiles {
  changes: FileChange[];
  parsedCount: number;
  /** Files came or went, or a manifest changed, so imports may lead elsewhere. */
  layoutChanged: boolean;
}

const NO_PLACE: ModulePlace = { module: "", prefix: "", package: "", namespace: null };
const NO_FACTS = { facts: null, line_count: 0, symbol_count: 0, statement_count: 0, skipped: null, parse_errors: null };

/** Brings the files and symbols tables in step with a scan. */
export async function storeFiles(update: Update, scan: Scan, settingsChanged: boolean): Promise<StoredFiles> {
  const { files, writer, settings } = update;
  const result: StoredFiles = { changes: [], parsedCount: 0, layoutChanged: settingsChanged };
  let lastId = [...files.values()].reduce((highest, { id }) => Math.max(highest, id), 0);
  const save = (draft: Omit<FileRow, "id">, isChange: boolean): FileRow => {
    const before = files.get(draft.path);
    const after = { ...draft, id: before?.id ?? ++lastId };
    if (isChange && before) writer.removeSymbols(before.id);
    if (isChange) result.changes.push({ before, after });
    files.set(after.path, after);
    writer.putFile(after);
    return after;
  };

  for (const file of [...files.values()].filter(({ path }) => !scan.files.has(path))) {
    writer.removeFile(file);
    files.delete(file.path);
    result.changes.push({ before: file, after: undefined });
    result.layoutChanged = true;
  }
  const isStale = (path: string, { stamp }: ScannedFile): boolean =>
    settingsChanged || !stamp || files.get(path)?.stamp !== stamp;
  for (const [path, scanned] of scan.files) {
    if (!files.has(path)) result.layoutChanged = true;
    if (sourceKind(path) || !isStale(path, scanned)) continue;
    const { blob } = readFile(update, path, scanned);
    if (files.get(path)?.blob !== blob) result.layoutChanged = true;
    save({ path, stamp: scanned.stamp, blob, language: null, ...NO_PLACE, ...NO_FACTS }, false);
  }

  const stale = [...scan.files].flatMap(([path, scanned]) => {
    const kind = sourceKind(path);
    if (!kind || !(result.layoutChanged || isStale(path, scanned))) return [];
    const { language } = kind;
    const place = update.rulesOf(language).place(path);
    const hasMoved = !isSamePlace(files.get(path), place);
    return hasMoved || isStale(path, scanned)
      ? [{ path, scanned, language, syntax: syntaxOf(kind, path, settings), place, hasMoved }]
      : [];
  });
  const step = createPacer(update.context, "Reading files", stale.length);

  async function* requests(): AsyncGenerator<FactsRequest & (typeof stale)[number] & { row: Omit<FileRow, "id"> }> {
    for (const file of stale) {
      const { path, scanned, language, syntax, place, hasMoved } = file;
      const { bytes, blob, skipped = null } = readFile(update, path, scanned);
      const row = { path, stamp: scanned.stamp, blob, language: language.name, ...place, ...NO_FACTS, skipped };
      const known = files.get(path);
      if (bytes && known?.facts === factsKey(blob, syntax) && !hasMoved) {
        save({ ...known, stamp: row.stamp }, false);
      } else if (bytes) {
        yield { ...file, row, bytes, blob };
        continue;
      } else {
        save(row, true);
      }
      await step();
    }
  }

  for await (const { request, key, facts, wasParsed } of update.facts.answer(requests(), update.context.signal)) {
    if (wasParsed) result.parsedCount++;
    if (facts.outline === null || facts.semantics === null) {
      save({ ...request.row, skipped: facts.skipped }, true);
    } else {
      const outline: Outline = JSON.parse(facts.outline);
      const semantics: Semantics = JSON.parse(facts.semantics);
      update.parsed.set(key, semantics);
      const file = save({ ...request.row, facts: key, ...countsOf(outline, request.bytes) }, true);
      writer.putSymbols(file, request.language, outline, semantics);
    }
    await step();
  }
  writer.flush();
  return result;
}

function countsOf({ symbols, statement_count, parse_errors }: Outline, bytes: Uint8Array): Partial<FileRow> {
  return {
    line_count: bytes.length === 0 ? 0 : (symbols[0]?.end_line ?? 0),
    symbol_count: symbols.length - 1,
    statement_count,
    parse_errors: parse_errors.length > 0 ? JSON.stringify(parse_errors) : null,
  };
}

function isSamePlace(file: FileRow | undefined, place: ModulePlace): boolean {
  return (
    file?.module === place.module &&
    file.prefix === place.prefix &&
    file.package === place.package &&
    file.namespace === place.namespace
  );
}

function readFile(
  { context, settings }: Update,
  path: string,
  { size }: ScannedFile,
): { bytes?: Buffer; blob: string; skipped?: string } {
  const limit = sizeLimitKb(sourceKind(path), settings.max_file_kb);
  if (size > limit * 1024) return { blob: "", skipped: `larger than ${limit} KB (graph.max_file_kb)` };
  try {
    const bytes = readFileSync(join(context.project.root, path));
    return { bytes, blob: blobId(bytes) };
  } catch (error) {
    // If it was deleted since the scan, the next scan drops it.
    if (!/^(ENOENT|ENOTDIR|EISDIR|EACCES|EPERM|ELOOP)$/.test(errorCode(error))) throw error;
    return { blob: "", skipped: `could not be opened (${errorCode(error)})` };
  }
}
