import { readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "@worklore/ast-graph/engine";
import type { Project } from "@worklore/kernel";

/** As many as git looks at. */
const BINARY_SAMPLE_BYTES = 8_000;

/** None for a file that is binary, or has gone since it was listed. */
export function readTextBytes({ root }: Project, path: string): Buffer {
  try {
    const bytes = readFileSync(join(root, path));
    return bytes.subarray(0, BINARY_SAMPLE_BYTES).includes(0) ? Buffer.alloc(0) : bytes;
  } catch {
    return Buffer.alloc(0);
  }
}

export function readText(project: Project, path: string): string {
  return decodeText(readTextBytes(project, path));
}
