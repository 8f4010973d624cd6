import type { SourceKind } from "../languages/registry.js";

// A notebook is mostly pictures and other outputs, which are not parsed.
const CONTAINER_FACTOR = 32;
const LARGEST_FILE_KB = 256 * 1024;

/** The size of the largest file of a kind that is read, given `graph.max_file_kb`. */
export function sizeLimitKb(kind: SourceKind | undefined, maxFileKb: number): number {
  const isContainer = kind?.language.containers?.[kind.dialect] !== undefined;
  return isContainer ? Math.min(maxFileKb * CONTAINER_FACTOR, LARGEST_FILE_KB) : maxFileKb;
}

/** The deepest syntax tree that is read. */
export const MAX_NESTING = 2_500;

/** Thrown for a file that is left out whole; the message is the reason that users see. */
export class SkippedFile extends Error {}

export function nestedTooDeeply(): SkippedFile {
  return new SkippedFile(`nested more than ${MAX_NESTING} levels deep`);
}
