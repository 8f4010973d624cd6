import { readFileSync } from "node:fs";
import { join } from "node:path";
import { errorCode, type Project } from "@worklore/kernel";
import type { ScannedFile } from "./scan-files.js";

/** A file's bytes, or why they cannot be had. */
export function contentOf({ root }: Project, path: string, scanned: ScannedFile, limitKb: number): Buffer | string {
  if (scanned.size > limitKb * 1024) return `larger than ${limitKb} KB (graph.max_file_kb)`;
  try {
    return scanned.bytes ?? readFileSync(join(root, path));
  } catch (error) {
    // If it was deleted since the scan, the next scan drops it.
    if (!/^(ENOENT|ENOTDIR|EISDIR|EACCES|EPERM|ELOOP)$/.test(errorCode(error))) throw error;
    return `could not be opened (${errorCode(error)})`;
  }
}
