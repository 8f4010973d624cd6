import type { ModuleTarget } from "../languages/language.js";
import { languageNamed } from "../languages/registry.js";
import { changedKeys } from "../resolution/changed-keys.js";
import { fileKey, importKey, sharedKey } from "../resolution/dependency-keys.js";
import type { DependencyKey } from "../resolution/read-log.js";
import { sharedNames } from "../resolution/shared-names.js";
import type { UnitSource } from "../resolution/unit.js";
import type { FileRow } from "../store/graph-schema.js";
import type { FileChange } from "./file-rows.js";
import type { StoredFiles } from "./store-files.js";
import { filesSharing, type Update, unitSourceOf } from "./update.js";

// Past this share of changed files, comparing their versions costs more than it saves.
const RESOLVE_ALL_SHARE = 0.5;

/** The files whose edges may differ after the changes: those that changed, and those that read a fact that did. */
export function affectedFiles(update: Update, { changes, layoutChanged }: StoredFiles): FileRow[] {
  const { database } = update;
  const all = [...update.files.values()].filter(({ facts }) => facts !== null);
  const shapesImports = ({ after }: FileChange): boolean =>
    Boolean(after?.language && update.rulesOf(languageNamed(after.language)).reads?.(after.path));
  const keys = new Set(layoutChanged || changes.some(shapesImports) ? redirectedImports(update) : []);
  if (changes.length > all.length * RESOLVE_ALL_SHARE) return all;

  const namespaceUses = new Map<string, number>();
  for (const { before, after } of changes) {
    const old = unitSourceOf(update, before);
    const current = unitSourceOf(update, after);
    for (const key of changedKeys(old, current)) keys.add(key);
    for (const name of namespacesOf(old)) namespaceUses.set(name, (namespaceUses.get(name) ?? 0) - 1);
    for (const name of namespacesOf(current)) namespaceUses.set(name, (namespaceUses.get(name) ?? 0) + 1);
  }
  for (const [name, added] of namespaceUses) {
    if (added === 0) continue;
    const files = filesSharing(update, name, true);
    if (files.length === 0 || files.length === added) keys.add(sharedKey(name));
  }

  const affected = new Set(changes.map(({ after }) => after?.id));
  if (keys.size > 0) {
    const sorted = new Int32Array([...keys]).sort();
    for (const row of database.prepare(database.build.selectFrom("dependencies").selectAll()).iterate()) {
      if (intersect(sorted, new Int32Array(new Uint8Array(row.keys).buffer))) affected.add(row.file_id);
    }
  }
  return all.filter(({ id }) => affected.has(id));
}

function namespacesOf(version: UnitSource | undefined): Set<string> {
  const names = version ? sharedNames(version.semantics.declarations, version.language.name, version.namespace) : [];
  return new Set(names.filter(({ isNamespace }) => isNamespace).map(({ name }) => name));
}

/** Resolves every stored import again, and returns the keys of those that now lead elsewhere. */
function redirectedImports(update: Update): DependencyKey[] {
  const { database } = update;
  const present = new Set([...update.files.values()].map(({ language }) => language));
  return database.all(database.build.selectFrom("imports").selectAll()).flatMap((row) => {
    const language = languageNamed(row.language);
    const target: ModuleTarget = present.has(row.language)
      ? update.rulesOf(language).resolve(row.specifier, row.from_path)
      : "missing";
    if (target === row.target) return [];
    update.writer.putImport(row.from_path, row.specifier, row.language, target);
    return [importKey(fileKey(row.from_path), row.specifier)];
  });
}

/** Whether two sorted lists have a member in common. */
function intersect(a: Int32Array, b: Int32Array): boolean {
  const [few, many] = a.length < b.length ? [a, b] : [b, a];
  let low = 0;
  for (const key of few) {
    for (let high = many.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if ((many[middle] as number) < key) low = middle + 1;
      else high = middle;
    }
    if (many[low] === key) return true;
  }
  return false;
}
