import { nameOf } from "./paths.js";
import { type SourceKind, sourceKindOfScript } from "./registry.js";

const SCRIPT_NAME = /^[^.]+(?:\.(?:cgi|fcgi|wsgi))?$/;
const LONGEST_SHEBANG = 256;

/** Whether the file's name leaves its language to its first line. */
export function mayBeScript(path: string): boolean {
  return SCRIPT_NAME.test(nameOf(path));
}

export function kindOfScript(bytes: Uint8Array): SourceKind | undefined {
  return sourceKindOfScript(new TextDecoder().decode(bytes.subarray(0, LONGEST_SHEBANG)));
}
