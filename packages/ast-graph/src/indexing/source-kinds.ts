import { type SourceKind, sourceKind } from "../languages/registry.js";
import { kindOfScript, mayBeScript } from "../languages/scripts.js";
import type { FileRow } from "../store/graph-schema.js";
import { contentOf } from "./file-content.js";
import type { Scan } from "./scan-files.js";
import type { UpdateInputs } from "./update.js";

/** The language of each file that is to be parsed: by its name, or by its shebang. */
export function sourceKinds(
  { context, settings }: UpdateInputs,
  scan: Scan,
  stored: Map<string, FileRow>,
): Map<string, SourceKind> {
  const kinds = new Map<string, SourceKind>();
  for (const [path, scanned] of scan.files) {
    let kind = scanned.role === "source" ? sourceKind(path) : undefined;
    const known = stored.get(path);
    const isKnownText = scanned.stamp !== "" && known?.stamp === scanned.stamp && known.language === null;
    if (scanned.role === "text" && !isKnownText && mayBeScript(path)) {
      const content = contentOf(context.project, path, scanned, settings.max_file_kb);
      kind = typeof content === "string" ? undefined : kindOfScript(content);
    }
    if (kind) kinds.set(path, kind);
  }
  return kinds;
}
