import { closeSync, fdatasyncSync, openSync } from "node:fs";

/** Waits until what was written is on the disk. Handing this to a thread takes longer than an SSD does. */
export function flushAndClose(descriptor: number): void {
  try {
    fdatasyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Not for an open SQLite database, whose locks closing it would drop. */
export function flushFile(file: string): void {
  flushAndClose(openSync(file, "r+"));
}

/** Waits until a folder's entries are on the disk, so that a file made or renamed there outlasts a power cut. */
export function flushFolder(folder: string): void {
  // Windows cannot flush a folder.
  if (process.platform !== "win32") flushAndClose(openSync(folder, "r"));
}
