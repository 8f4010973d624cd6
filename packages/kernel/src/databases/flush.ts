import { closeSync, fsyncSync, openSync } from "node:fs";

/** Waits until a file's content is on the disk. Not for an open SQLite file, whose locks closing it would drop. */
export function flushFile(file: string, flags = "r+"): void {
  const descriptor = openSync(file, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Waits until a folder's entries are on the disk, so that a file made or renamed there outlasts a power cut. */
export function flushFolder(folder: string): void {
  // Windows cannot flush a folder.
  if (process.platform !== "win32") flushFile(folder, "r");
}
