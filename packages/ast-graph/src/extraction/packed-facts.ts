/** How a file is to be read, by names, which can cross threads. */
export interface Syntax {
  language: string;
  dialect: string;
  /** Absent for the language's usual one. */
  parser?: string;
  /** What a framework makes of the file because of its place, such as a page. */
  role?: string;
}

export interface ExtractionTask {
  bytes: Uint8Array;
  syntax: Syntax;
}

/** A file's facts as they cross threads and lie in the cache: in three parts, each parsed only when needed. */
export interface PackedFacts {
  /** Why there are none. */
  skipped: string | null;
  outline: string | null;
  semantics: string | null;
  /** Deflated JSON. */
  statements: Uint8Array | null;
}
