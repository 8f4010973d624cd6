import { sourceKind } from "../languages/registry.js";
import { decodeSource, decodeText } from "./decode-source.js";

/** Any file's text as its author sees it, with the lines that the graph counts. */
export function decodeFile(path: string, bytes: Uint8Array): Promise<string> | string {
  const kind = sourceKind(path);
  return kind ? decodeSource(bytes, kind.language) : decodeText(bytes);
}
