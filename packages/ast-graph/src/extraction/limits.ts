/** The deepest syntax tree that is read. */
export const MAX_NESTING = 2_500;

/** Thrown for a file that is left out whole; the message is the reason that users see. */
export class SkippedFile extends Error {}

export function nestedTooDeeply(): SkippedFile {
  return new SkippedFile(`nested more than ${MAX_NESTING} levels deep`);
}
