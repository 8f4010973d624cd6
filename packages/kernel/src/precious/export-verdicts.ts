import { createHash } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Project } from "../project/project.js";
import { databaseUrl } from "./precious-file.js";

/** Whether an export holds rows that the store lacks. Comparing is slow, so it is kept for each state of the files. */
export type ExportVerdict = "imported" | "unimported";

const VERDICTS: ExportVerdict[] = ["imported", "unimported"];

/** Changes when a file of the export does. */
export function exportStamp(folder: string): string {
  const hash = createHash("sha1").update(`${folder} ${databaseUrl()}`);
  for (const name of readdirSync(folder)) {
    const stats = lstatSync(join(folder, name), { throwIfNoEntry: false });
    hash.update(` ${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`);
  }
  return hash.digest("hex");
}

export function readExportVerdict(project: Project, stamp: string): ExportVerdict | undefined {
  return VERDICTS.find((verdict) => existsSync(join(verdictFolder(project), `${stamp}.${verdict}`)));
}

export function keepExportVerdict(project: Project, stamp: string, verdict: ExportVerdict): void {
  mkdirSync(verdictFolder(project), { recursive: true });
  writeFileSync(join(verdictFolder(project), `${stamp}.${verdict}`), "");
}

/** For when the store has changed by other means than its own writes. */
export function forgetExportVerdicts(project: Project): void {
  rmSync(verdictFolder(project), { recursive: true, force: true, maxRetries: 3 });
}

function verdictFolder({ sharedDataFolder }: Project): string {
  return join(sharedDataFolder, "exports-seen");
}
