import type { Outline } from "../facts/outline.js";
import { languageNamed } from "../languages/registry.js";
import type { FileRow } from "../store/graph-schema.js";
import type { FileRows } from "./file-rows.js";
import { createPacer } from "./pacer.js";
import type { Scan } from "./scan-files.js";
import type { Update } from "./update.js";

/** Writes the symbols, words and counts of the source files that have changed. */
export async function storeOutlines({ context, facts, writer }: Update, rows: FileRows, scan: Scan): Promise<void> {
  const step = createPacer(context, "Storing symbols", rows.changes.length);
  for (const { after: file } of rows.changes) {
    if (file?.facts && file.language) {
      const outline = facts.cache.outline(file.facts);
      rows.put({ ...file, ...countsOf(outline, scan.files.get(file.path)?.size === 0) });
      writer.putSymbols(file, languageNamed(file.language), outline);
      writer.putWords(file.id, outline.loose);
    }
    await step();
  }
}

function countsOf(
  { symbols, statement_count, parse_errors, import_spans }: Outline,
  isEmpty: boolean,
): Partial<FileRow> {
  return {
    line_count: isEmpty ? 0 : (symbols[0]?.end_line ?? 0),
    symbol_count: symbols.length - 1,
    statement_count,
    import_spans: import_spans.length > 0 ? JSON.stringify(import_spans) : null,
    parse_errors: parse_errors.length > 0 ? JSON.stringify(parse_errors) : null,
  };
}
