import { readExportedRows, readManifest } from "./export-folder.js";
import { byKey, isLater, keyOf } from "./merge-rows.js";
import { type Place, peekPrecious } from "./open-precious.js";
import { hasPreciousData } from "./precious-file.js";
import type { AnyTables } from "./section.js";

/** Whether an export has a row that is missing here, or a later state of one. It takes no lock, so a hook may ask. */
export async function holdsUnimportedRows(place: Place, folder: string): Promise<boolean> {
  const exported = readManifest(folder).tables;
  if (!hasPreciousData(place.project)) return exported.some((name) => readExportedRows(folder, name).length > 0);
  for (const section of await place.session.sections()) {
    for (const table of section.tables.filter(({ name, partOf }) => exported.includes(name) && !partOf)) {
      const rows = readExportedRows(folder, table.name);
      if (rows.length === 0) continue;
      const reader = await peekPrecious<AnyTables>(place, section);
      const local = byKey(table, await reader.read((db) => db.selectFrom(table.name).selectAll().execute()));
      const isNews = rows.some((row) => {
        const ours = local.get(keyOf(table, row));
        return !ours || isLater(table, row, ours);
      });
      if (isNews) return true;
    }
  }
  return false;
}
