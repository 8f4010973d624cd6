import { existsSync } from "node:fs";
import { join } from "node:path";
import { WorkloreError } from "../errors.js";
import type { Context } from "../operations/operation.js";
import { unrestoredBackups } from "./backup-folder.js";
import { exportStamp, keepExportVerdict, readExportVerdict } from "./export-verdicts.js";
import { databaseUrl, EXPORT_FOLDER, EXPORT_MANIFEST, hasPreciousData } from "./precious-file.js";

type Place = Pick<Context, "project" | "session">;

/** Tells of data that this clone could have and lacks, without which "nothing is on record" would be untrue. */
export async function describeUnimported(place: Place): Promise<string[]> {
  const backups = databaseUrl() ? [] : unrestoredBackups(place.project);
  const notices = backups.map(
    (file) =>
      `This answer leaves out the data of an earlier clone at this path. To restore it: worklore import --from "${file}"`,
  );
  if (await hasUnimportedExport(place)) {
    notices.push(`This answer leaves out records in ${EXPORT_FOLDER} that are not imported yet. Run: worklore import`);
  }
  return notices;
}

async function hasUnimportedExport(place: Place): Promise<boolean> {
  const { project } = place;
  const folder = join(project.root, EXPORT_FOLDER);
  if (!existsSync(join(folder, EXPORT_MANIFEST))) return false;
  const stamp = exportStamp(folder);
  const known = readExportVerdict(project, stamp);
  if (known) return known === "unimported";
  try {
    const { holdsUnimportedRows } = await import("./compare-export.js");
    const isUnimported = await holdsUnimportedRows(place, folder);
    if (hasPreciousData(project)) keepExportVerdict(project, stamp, isUnimported ? "unimported" : "imported");
    return isUnimported;
  } catch (error) {
    // `import` tells what is wrong with it.
    if (error instanceof WorkloreError) return true;
    throw error;
  }
}
