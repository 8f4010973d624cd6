import type { ModulePlace } from "../languages/language.js";
import type { FileRow } from "../store/graph-schema.js";
import type { ScannedFile } from "./scan-files.js";
import type { Update } from "./update.js";

/** A file whose facts or place differ. One side is absent if it was added or removed. */
export interface FileChange {
  before: FileRow | undefined;
  after: FileRow | undefined;
}

export type FileDraft = Omit<FileRow, "id">;

const NO_PLACE: ModulePlace = { module: "", prefix: "", package: "", namespace: null };
const NO_FACTS = {
  facts: null,
  import_spans: null,
  line_count: 0,
  symbol_count: 0,
  statement_count: 0,
  skipped: null,
  parse_errors: null,
};

/** The row of a file of which nothing has been read. */
export function blankRow(path: string, { stamp, role }: ScannedFile): FileDraft {
  return { path, stamp, role, is_searched: 1, blob: "", language: null, ...NO_PLACE, ...NO_FACTS };
}

/** Writes the files table, and keeps the changes of source. */
export class FileRows {
  readonly changes: FileChange[] = [];
  /** Files came or went, or a manifest changed, so imports may lead elsewhere. */
  layoutChanged: boolean;
  readonly #update: Update;
  readonly #settingsChanged: boolean;
  #lastId: number;

  constructor(update: Update, settingsChanged: boolean) {
    this.#update = update;
    this.#settingsChanged = settingsChanged;
    this.layoutChanged = settingsChanged;
    this.#lastId = [...update.files.values()].reduce((highest, { id }) => Math.max(highest, id), 0);
  }

  isStale(path: string, { stamp }: ScannedFile): boolean {
    return this.#settingsChanged || !stamp || this.#update.files.get(path)?.stamp !== stamp;
  }

  /** Writes a row in place of all that was known of its file. */
  replace(draft: FileDraft): FileRow {
    const { files, writer } = this.#update;
    const before = files.get(draft.path);
    const after = { ...draft, id: before?.id ?? ++this.#lastId };
    if (before) writer.removeSymbols(before.id);
    if (after.language) this.changes.push({ before, after });
    this.put(after);
    return after;
  }

  put(file: FileRow): void {
    this.#update.files.set(file.path, file);
    this.#update.writer.putFile(file);
  }

  remove(file: FileRow): void {
    this.#update.writer.removeFile(file);
    this.#update.files.delete(file.path);
    if (file.language) this.changes.push({ before: file, after: undefined });
    if (file.language || file.role === "manifest") this.layoutChanged = true;
  }
}
