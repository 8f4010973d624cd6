import { blobId } from "@worklore/kernel";
import { sizeLimitKb } from "../extraction/limits.js";
import type { ModulePlace } from "../languages/language.js";
import type { SourceKind } from "../languages/registry.js";
import { factsKey } from "../store/facts-cache.js";
import type { FileRow } from "../store/graph-schema.js";
import { type FactsRequest, syntaxOf } from "./facts-source.js";
import { contentOf } from "./file-content.js";
import { blankRow, type FileChange, type FileDraft, FileRows } from "./file-rows.js";
import { createPacer } from "./pacer.js";
import type { PackedSource } from "./packed-source.js";
import type { Scan, ScannedFile } from "./scan-files.js";
import { storeOutlines } from "./store-outlines.js";
import { storeText, storeTexts } from "./store-texts.js";
import type { Update } from "./update.js";

export interface StoredFiles {
  changes: FileChange[];
  parsedCount: number;
  /** Files came or went, or a manifest changed, so imports may lead elsewhere. */
  layoutChanged: boolean;
  /** Writes what the resolver does not read: symbols, words, and the files that are not source. */
  storeContents(): Promise<void>;
}

/** Hears of each source file that is stored. */
type OnSource = (source: PackedSource) => void;

interface StaleSource {
  row: FileDraft;
  scanned: ScannedFile;
  kind: SourceKind;
  hasMoved: boolean;
}

/** Brings the source files and manifests in step with a scan, and parses those that have changed. */
export async function storeFiles(
  update: Update,
  scan: Scan,
  kinds: Map<string, SourceKind>,
  settingsChanged: boolean,
  onSource?: OnSource,
): Promise<StoredFiles> {
  const { files } = update;
  const rows = new FileRows(update, settingsChanged);
  for (const file of [...files.values()]) {
    const hasSameRole =
      scan.files.get(file.path)?.role === file.role && kinds.has(file.path) === (file.language !== null);
    if (!hasSameRole) rows.remove(file);
  }
  const texts = [...scan.files].filter(([path, scanned]) => !kinds.has(path) && rows.isStale(path, scanned));
  const manifests = texts.filter(([, { role }]) => role === "manifest");
  const blobs = manifests.map(([path]) => files.get(path)?.blob);
  await storeTexts(update, rows, manifests);
  rows.layoutChanged ||= manifests.some(([path], index) => files.get(path)?.blob !== blobs[index]);
  rows.layoutChanged ||= [...kinds.keys()].some((path) => !files.has(path));

  const stale = [...kinds].flatMap(([path, kind]): StaleSource[] => {
    const scanned = scan.files.get(path) as ScannedFile;
    if (!rows.layoutChanged && !rows.isStale(path, scanned)) return [];
    const place = update.rulesOf(kind.language).place(path);
    const hasMoved = !isSamePlace(files.get(path), place);
    const row = { ...blankRow(path, scanned), language: kind.language.name, ...place };
    return hasMoved || rows.isStale(path, scanned) ? [{ row, scanned, kind, hasMoved }] : [];
  });
  const parsedCount = await storeSources(update, rows, stale, onSource);
  const { changes, layoutChanged } = rows;
  const storeContents = async (): Promise<void> => {
    await storeOutlines(update, rows, scan);
    await storeTexts(
      update,
      rows,
      texts.filter(([, { role }]) => role !== "manifest"),
    );
    update.writer.flush();
  };
  return { changes, parsedCount, layoutChanged, storeContents };
}

/** Returns how many had to be parsed. */
async function storeSources(
  update: Update,
  rows: FileRows,
  stale: StaleSource[],
  onSource?: OnSource,
): Promise<number> {
  const { context, files, settings } = update;
  const step = createPacer(context, "Reading files", stale.length);

  async function* requests(): AsyncGenerator<FactsRequest & StaleSource> {
    for (const source of stale) {
      const { row, scanned, kind, hasMoved } = source;
      const bytes = contentOf(context.project, row.path, scanned, sizeLimitKb(kind, settings.max_file_kb));
      const known = files.get(row.path);
      if (typeof bytes === "string") {
        storeText(update, rows, { ...row, skipped: bytes }, scanned);
      } else {
        const request = { ...source, bytes, blob: blobId(bytes), syntax: syntaxOf(kind, row.path, settings) };
        if (hasMoved || known?.facts !== factsKey(request.blob, request.syntax)) {
          yield request;
          continue;
        }
        rows.put({ ...known, stamp: row.stamp });
      }
      await step();
    }
  }

  let parsedCount = 0;
  for await (const { request, key, facts, wasParsed } of update.facts.answer(requests(), context.signal)) {
    if (wasParsed) parsedCount++;
    const { row, scanned, kind, blob } = request;
    if (facts.semantics === null) {
      storeText(update, rows, { ...row, skipped: facts.skipped }, scanned);
    } else {
      const { id: fileId, path, namespace } = rows.replace({ ...row, blob, facts: key });
      onSource?.({ fileId, path, language: kind.language.name, namespace, semantics: facts.semantics });
    }
    await step();
  }
  return parsedCount;
}

function isSamePlace(file: FileRow | undefined, place: ModulePlace): boolean {
  return (
    file?.module === place.module &&
    file.prefix === place.prefix &&
    file.package === place.package &&
    file.namespace === place.namespace
  );
}
