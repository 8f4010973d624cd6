import { getOrInsert } from "@worklore/kernel";
import { languageNamed } from "../languages/registry.js";
import { sharedNames } from "../resolution/shared-names.js";
import { sharedNameRows } from "../store/resolution-rows.js";
import { affectedFiles } from "./affected-files.js";
import { createPacer } from "./pacer.js";
import { unpackSource } from "./packed-source.js";
import { loadPreludes } from "./preludes.js";
import { resolveFiles, type SourceStore } from "./resolve-files.js";
import type { Scan } from "./scan-files.js";
import type { StoredFiles } from "./store-files.js";
import { filesSharing, type Update, unitSourceOf } from "./update.js";

/** Resolves the files that the changes bear on, in this thread, and returns their paths. Others are loaded as needed. */
export async function resolveAffected(update: Update, scan: Scan, stored: StoredFiles): Promise<string[]> {
  const { writer, files } = update;
  for (const { after } of stored.changes) {
    const source = unitSourceOf(update, after);
    if (!source) continue;
    const { fileId, semantics, language, namespace } = source;
    writer.putResolution(sharedNameRows(fileId, sharedNames(semantics.declarations, language.name, namespace)));
  }
  writer.flush();
  const affected = affectedFiles(update, stored).sort((a, b) => a.id - b.id);
  const paths = affected.map(({ path }) => path);
  update.facts.widenJob(paths.reduce((bytes, path) => bytes + (scan.files.get(path)?.size ?? 0), 0));
  const languages = new Set(affected.map(({ language }) => languageNamed(language as string)));
  const preludes = (await loadPreludes(update, languages)).map(unpackSource);
  const sharing = new Map<string, ReturnType<SourceStore["sharing"]>>();
  const store: SourceStore = {
    rulesOf: update.rulesOf,
    preludes: new Map(preludes.map((prelude) => [prelude.language, prelude])),
    file: (path) => unitSourceOf(update, files.get(path)),
    sharing: (name) =>
      getOrInsert(sharing, name, () => ({
        paths: filesSharing(update, name, false).sort(),
        isNamespace: filesSharing(update, name, true, 1).length > 0,
      })),
  };
  // Storing a changed file has already removed all that was known of it.
  const replaced = new Set(stored.changes.map(({ after }) => after?.id));
  for (const { id } of affected) if (!replaced.has(id)) writer.removeResolution(id);
  const step = createPacer(update.context, "Resolving names", paths.length);
  for (const rows of resolveFiles(store, paths)) {
    writer.putResolution(rows);
    await step();
  }
  return paths;
}
